import { readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { createRpcRequest, toJsonLines } from './support/clients.ts';
import { connectClient, startKennel } from './support/kennel.ts';

test('two servers that make 40 edits to one file at once lose none', async () => {
  const root = createBruCollection({ ping: { url: 'localhost' } });
  const servers = await Promise.all([connectClient([root]), connectClient([root])]);
  const names = Array.from({ length: 40 }, (_, index) => `X-${index}`);
  await Promise.all(
    names.map((name, index) =>
      servers[index % 2].callTool('modify_request', { filePath: 'ping', headers: { [name]: '1' } }),
    ),
  );
  const { headers } = await servers[0].callTool('read_request', { filePath: 'ping' });
  expect(headers.map(({ name }) => name).sort()).toEqual(names.sort());
});

test('a server that is killed while it writes leaves the old file or the new, and no stale lock', async () => {
  const root = createBruCollection({
    ping: { url: 'localhost', 'body:text': `old\n${`${'x'.repeat(99)}\n`.repeat(40_000)}end` },
  });
  const before = readFileSync(join(root, 'ping.bru'), 'utf8');
  const { child, finished } = startKennel([root]);
  const watcher = watch(root, () => child.kill('SIGKILL'));
  const change = { filePath: 'ping', url: 'elsewhere' };
  child.stdin.write(toJsonLines(createRpcRequest(1, 'tools/call', { name: 'modify_request', arguments: change })));
  expect((await finished).code).toBeNull();
  watcher.close();
  expect(
    [before, before.replace('localhost', 'elsewhere')].includes(readFileSync(join(root, 'ping.bru'), 'utf8')),
  ).toBe(true);

  const { callTool } = await connectClient([root]);
  await callTool('modify_request', { ...change, url: 'again' });
  expect((await callTool('list_requests')).requests).toMatchObject([{ url: 'again' }]);
});
