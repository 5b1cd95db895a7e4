import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, createTemporaryDirectory, renderBruRequest, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient, runKennel } from './support/kennel.ts';

/**
 * Creates a collection whose symlink `shared` targets an external directory, which links to the collection and itself.
 */
async function createLinkedCollection() {
  const { url, received } = await startServer();
  const root = createBruCollection({ own: { url: `${url}/own` } });
  const shared = createTemporaryDirectory({ 'ping.bru': renderBruRequest({ url: `${url}/linked` }) });
  symlinkSync(shared, join(root, 'shared'));
  symlinkSync(root, join(shared, 'back'));
  symlinkSync('.', join(shared, 'self'));
  return { root, shared, getSentPaths: () => received.map((request) => request.url) };
}

test('the command runs a linked directory once, and warns that bru does not', async () => {
  const { root, getSentPaths } = await createLinkedCollection();
  symlinkSync('missing', join(root, 'dangling'));
  const { code, stdout } = await runKennel(['run'], { cwd: root });
  expect([code, getSentPaths()]).toEqual([0, ['/linked', '/own']]);
  expect(stdout).toContain('shared is a symbolic link. Kennel runs the requests in it, but bru does not.');
  expect(stdout).toContain('shared/back was skipped: it is a symbolic link that forms a cycle.');
  expect(stdout).toContain('dangling was skipped');
});

test('the command runs a linked directory that is named', async () => {
  const { root, getSentPaths } = await createLinkedCollection();
  const { code } = await runKennel(['run', 'shared'], { cwd: root });
  expect([code, getSentPaths()]).toEqual([0, ['/linked']]);
});

test('under MCP a link that leaves the served directories is an error', async () => {
  const { root, getSentPaths } = await createLinkedCollection();
  const { callTool, callToolExpectingError } = await connectClient([root, '--allow-host', 'localhost']);
  const { summary, parseFailures } = await callTool('run_collection');
  expect([summary.ok, getSentPaths()]).toEqual([false, ['/own']]);
  expect(JSON.stringify(parseFailures)).toContain('shared is a link that leaves');
  for (const tool of ['read_request', 'modify_request'])
    expect((await callToolExpectingError(tool, { filePath: 'shared/ping' })).code).toBe('OUTSIDE_COLLECTION');
});

test('under MCP a link to a served directory is run, but is not written through', async () => {
  const { root, shared, getSentPaths } = await createLinkedCollection();
  const { callTool, callToolExpectingError } = await connectClient([root, shared, '--allow-host', 'localhost']);
  const { summary, warnings } = await callTool('run_collection', { collectionPath: root });
  expect([summary.ok, getSentPaths()]).toEqual([true, ['/linked', '/own']]);
  expect(warnings.join()).toContain('but bru does not');
  await callToolExpectingError('modify_request', { collectionPath: root, filePath: 'shared/ping', docs: 'edited' });
  expect(readFileSync(join(shared, 'ping.bru'), 'utf8')).not.toContain('edited');
});
