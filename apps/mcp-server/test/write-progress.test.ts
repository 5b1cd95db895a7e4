import { join } from 'node:path';
import { applyEdits, openCollection } from '@kennel/bruno-format';
import { createTemporaryDirectory, writeFiles } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient } from './support/kennel.ts';

function renderDocument(...paths) {
  const entries = paths.map((path) => [path, { get: { responses: { 200: { description: 'OK' } } } }]);
  return JSON.stringify({ openapi: '3.0.0', info: { title: 'shop' }, paths: Object.fromEntries(entries) });
}

test('import_collection and sync_collection report progress, and write nothing if cancelled', async () => {
  const directory = createTemporaryDirectory({ 'api.json': renderDocument('/a', '/b') });
  const collectionPath = join(directory, 'shop');
  const { client, callTool } = await connectClient([directory]);
  const collectProgress = async (name, input) => {
    const lines = [];
    const onprogress = ({ progress, total, message }) => lines.push(`${progress}/${total} ${message}`);
    expect((await client.callTool({ name, arguments: input }, { onprogress })).isError).toBeFalsy();
    return lines;
  };
  expect(
    await collectProgress('import_collection', { source: join(directory, 'api.json'), outputPath: directory }),
  ).toEqual(['0/2 Reading the source', '1/2 Writing 2 requests']);
  writeFiles(directory, { 'api.json': renderDocument('/a', '/b', '/c') });
  expect(await collectProgress('sync_collection', { collectionPath })).toEqual([
    '0/3 Reading the document',
    '1/3 Comparing the requests',
    '2/3 Writing the changes',
  ]);

  writeFiles(directory, { 'api.json': renderDocument('/a', '/b', '/c', '/d') });
  // `applyEdits` holds the write lock, so each cancellation arrives before its call can commit.
  await applyEdits(await openCollection(collectionPath), async () => {
    for (const [name, input] of [
      ['import_collection', { collectionPath, source: 'curl http://localhost/e' }],
      ['sync_collection', { collectionPath }],
    ]) {
      const controller = new AbortController();
      const onprogress = ({ progress }) => progress === 1 && controller.abort();
      await expect(
        client.callTool({ name, arguments: input }, { onprogress, signal: controller.signal }),
      ).rejects.toThrow();
    }
    await client.listTools();
    return [];
  });
  // This write is queued after the cancelled ones.
  await callTool('create_request', { collectionPath, name: 'last', url: 'http://localhost' });
  expect((await openCollection(collectionPath)).list().requests).toHaveLength(4);
});
