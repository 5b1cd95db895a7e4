import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createBruCollection, startServer } from '@kennel/test-kit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BIN, STATE_ENV } from './support/kennel.ts';

/** Starts a run in its own process group, and resolves when the teardown `script` has requested `holdUrl`. */
async function startTeardown(script) {
  const held = Promise.withResolvers();
  const server = await startServer(({ url }, response) => (url === '/hold' ? held.resolve(response) : {}));
  const cwd = createBruCollection({
    one: { url: `${server.url}/one` },
    cleanup: { url: `${server.url}/cleanup`, 'script:pre-request': `const holdUrl = '${server.url}/hold';\n${script}` },
  });
  const args = [BIN, 'run', '--sandbox', 'developer', '--teardown', 'cleanup.bru'];
  const child = spawn(process.execPath, args, { cwd, env: STATE_ENV, detached: true, stdio: 'ignore' });
  // `process.kill` throws ESRCH if the group is empty.
  const signalGroup = (signal) => Promise.try(() => process.kill(-child.pid, signal)).catch(() => {});
  onTestFinished(() => signalGroup('SIGKILL'));
  return { server, child, exited: once(child, 'exit'), signalGroup, heldResponse: await held.promise };
}

describe.skipIf(process.platform === 'win32')('in developer mode', () => {
  test('SIGINT to the process group does not interrupt a teardown script', async () => {
    const { server, exited, signalGroup, heldResponse } = await startTeardown(
      'await bru.sendRequest({ url: holdUrl });',
    );
    await signalGroup('SIGINT');
    heldResponse.end();
    await exited;
    expect(server.received.map(({ url }) => url)).toEqual(['/one', '/hold', '/cleanup']);
  });

  test.each([
    ['repeated SIGINT to the process group', ({ signalGroup }) => signalGroup('SIGINT'), [130, null]],
    ['SIGKILL to the parent', ({ child }) => child.kill('SIGKILL'), [null, 'SIGKILL']],
  ])('a script in an infinite loop is killed after %s', async (_, sendSignal, expectedExit) => {
    const run = await startTeardown(
      "await new Promise((resolve) => require('http').get(holdUrl).on('finish', resolve)); while (true);",
    );
    // The script's process owns the connection, which closes when that process exits.
    await vi.waitFor(async () => {
      await sendSignal(run);
      expect(run.heldResponse.destroyed).toBe(true);
    }, 10_000);
    expect(await run.exited).toEqual(expectedExit);
  });
});
