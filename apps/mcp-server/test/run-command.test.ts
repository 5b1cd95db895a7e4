import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { expect, test, vi } from 'vitest';
import { runKennel, startKennel } from './support/kennel.ts';

async function createApiFixture() {
  const server = await startServer(({ url }) => (url === '/hang' ? undefined : {}));
  const root = createBruCollection({
    pass: { url: `${server.url}/pass`, assert: { 'res.status': 'eq 200' } },
    'deep/one': { url: `${server.url}/one` },
    'deep/er/two': { url: `${server.url}/two` },
    'collection.bru': '',
  });
  return { server, root, takeSentPaths: () => server.received.splice(0).map(({ url }) => url.slice(1)) };
}

test('runs paths from any directory', async () => {
  const { root, takeSentPaths } = await createApiFixture();
  const runAndListPaths = async (cwd, ...args) => [
    (await runKennel(['run', ...args], { cwd })).code,
    ...takeSentPaths(),
  ];
  expect(await runAndListPaths(root)).toEqual([0, 'two', 'one', 'pass']);
  expect(await runAndListPaths(createTemporaryDirectory(), root)).toEqual([0, 'two', 'one', 'pass']);
  expect(await runAndListPaths(root, 'deep', 'collection.bru', 'pass.bru')).toEqual([0, 'one', 'pass']);
  expect(await runAndListPaths(root, '-r', 'deep')).toEqual([0, 'two', 'one']);
  expect(await runAndListPaths(join(root, 'deep'))).toEqual([0, 'two', 'one']);
  expect(await runAndListPaths(root, '--shard', '2/2')).toEqual([0, 'pass']);
});

test.each([
  [['--evn', 'x'], 1, 'Unknown option --evn\n  Did you mean: --env'],
  [['--sandbox', 'Safe'], 1, 'Unknown --sandbox "Safe"'],
  [['--experimental-cache-modules'], 1, '--experimental-cache-modules is not supported'],
  [['--shard', '3/2'], 1, '--shard takes I/N'],
  [['--delay', 'soon'], 1, '--delay takes a number'],
  [['--reporter-json', 'no/r.json'], 2, 'does not exist'],
  [['nope.bru'], 5, 'Path not found'],
  [['--env', 'nope'], 6, 'no environment named "nope"'],
  [['--env-var', 'hunter2'], 8, '--env-var takes name=value\n'],
  [['--format', 'tap'], 9, 'Unknown report format'],
  [['--csv-file-path', 'bruno.json'], 255, 'The data file'],
  [['--global-env', 'g'], 12, 'needs a workspace'],
])('%j exits with %i before it sends', async (args, code, message) => {
  const { root, takeSentPaths } = await createApiFixture();
  expect(await runKennel(['run', ...args], { cwd: root })).toMatchObject({
    code,
    stderr: expect.stringContaining(message),
  });
  expect(takeSentPaths()).toEqual([]);
});

test('an interrupted run still writes its report', async () => {
  const { server } = await createApiFixture();
  const root = createBruCollection({
    a: { url: server.url },
    b: { url: `${server.url}/hang` },
    c: { url: server.url },
  });
  const { child, finished } = startKennel(['run', '--reporter-json', 'r.json'], { cwd: root });
  await vi.waitFor(() => expect(server.received).toHaveLength(2), 30_000);
  child.kill('SIGINT');
  expect((await finished).code).toBe(130);
  const [{ results }] = JSON.parse(readFileSync(join(root, 'r.json'), 'utf8'));
  expect(results.map(({ status }) => status)).toEqual(['pass', 'skipped', 'skipped']);
});

test('prints --help and --version', async () => {
  expect(await runKennel(['--version'])).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
  expect(await runKennel(['-h'])).toMatchObject({ code: 0, stdout: expect.stringContaining('--allow-host HOST') });
  expect(await runKennel(['run', '--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('--shard I/N') });
});
