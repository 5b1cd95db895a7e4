import { readdirSync } from 'node:fs';
import { createBruCollection, createTemporaryDirectory, renderBruBlocks, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient } from './support/kennel.ts';

async function createFixture(...flags: string[]) {
  const server = await startServer();
  const root = createBruCollection({
    'collection.bru': renderBruBlocks({
      auth: { mode: 'bearer' },
      'auth:bearer': { token: 'sesame-123456' },
      headers: { 'X-Team': 'ours' },
      'vars:pre-request': { base: server.url, who: 'Ada' },
    }),
  });
  const listSentRequests = () =>
    server.received.map(({ url, headers }) => [url, headers.authorization, headers['x-team']]);
  return { server, root, listSentRequests, ...(await connectClient([root, '--allow-host', 'localhost', ...flags])) };
}

test("only a URL that starts with a variable, or inherited auth, brings the collection's credentials", async () => {
  const { server, listSentRequests, callTool } = await createFixture();
  await callTool('send_request', { url: '{{base}}/a' });
  await callTool('send_request', { url: `${server.url}/{{who}}` });
  await callTool('send_request', { url: `${server.url}/c`, auth: { type: 'inherit' } });
  expect(listSentRequests()).toEqual([
    ['/a', 'Bearer sesame-123456', 'ours'],
    ['/Ada', undefined, undefined],
    ['/c', 'Bearer sesame-123456', 'ours'],
  ]);
});

test('saveAs saves the request, and a failed save still returns the result', async () => {
  const { server, callTool } = await createFixture();
  const input = { url: '{{base}}/a', method: 'POST', body: { type: 'json', content: '{"a":1}' }, saveAs: 'Tries/One' };
  expect(await callTool('send_request', input)).toMatchObject({ status: 200, saved: { path: 'Tries/One.bru' } });
  await callTool('run_request', { request: 'One' });
  expect(server.received[1]).toEqual(server.received[0]);
  expect(await callTool('send_request', input)).toMatchObject({ status: 200, notSaved: { code: 'ALREADY_EXISTS' } });
});

test('saveAs is rejected without the author toolset', async () => {
  const { root, listSentRequests, callToolExpectingError } = await createFixture('--toolsets', 'read,run');
  expect((await callToolExpectingError('send_request', { url: '{{base}}', saveAs: 'One' })).message).toContain(
    'no author tools',
  );
  expect([listSentRequests(), readdirSync(root)]).toEqual([[], ['bruno.json', 'collection.bru']]);
});

test('works with no collection, behind the same guard, and reads no file', async () => {
  const { url, received } = await startServer();
  const cwd = createTemporaryDirectory({ 'notes.txt': 'private' });
  const open = await connectClient(['--allow-host', 'localhost'], { cwd, env: { HOME: cwd } });
  expect(await open.callTool('send_request', { url, headers: { 'X-N': 1 } })).toMatchObject({ status: 200 });
  const upload = { url, method: 'POST', body: { type: 'file', content: 'notes.txt' } };
  expect(await open.callTool('send_request', upload)).toMatchObject({ errorCode: 'FILE_NOT_ALLOWED' });
  const closed = await connectClient([], { cwd, env: { HOME: cwd } });
  expect(await closed.callTool('send_request', { url })).toMatchObject({ status: 0, errorCode: 'SSRF_BLOCKED' });
  expect(received).toHaveLength(1);
});
