import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { openCollection } from '@kennel/bruno-format';
import { createTemporaryDirectory, writeFiles } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { DocumentCache, lintWithDocument, loadCollectionDocument } from '../../src/index.ts';

const formatDocument = (title, paths = {}) => JSON.stringify({ openapi: '3.1.0', info: { title }, paths });

async function createLinkedCollection(sourceUrl, files) {
  const config = JSON.stringify({ version: '1', name: 'api', type: 'collection', openapi: [{ sourceUrl }] });
  const directory = createTemporaryDirectory({ 'api/bruno.json': config, ...files });
  return { directory, collection: await openCollection(join(directory, 'api')) };
}

test('the stored copy stands in for a file that is missing or not permitted, and for a URL', async () => {
  const files = { 'source.json': formatDocument('source'), 'api/openapi-snapshot.json': formatDocument('copy') };
  const { directory, collection } = await createLinkedCollection('../source.json', files);
  const loadTitle = async (target, options = {}) => (await loadCollectionDocument(target, options)).info.title;
  expect(await loadTitle(collection)).toBe('source');
  expect(await loadTitle(collection, { isConfined: true })).toBe('copy');
  await expect(loadTitle(collection, { isConfined: true, spec: join(directory, 'source.json') })).rejects.toMatchObject(
    { code: 'READ_NOT_PERMITTED' },
  );
  writeFiles(directory, { 'source.json': '{}' });
  await expect(loadTitle(collection)).rejects.toMatchObject({ code: 'INVALID_DOCUMENT' });
  expect(await lintWithDocument(collection)).toMatchObject([{ rule: 'unreadable-document', file: 'bruno.json' }]);
  rmSync(join(directory, 'source.json'));
  expect(await loadTitle(collection)).toBe('copy');
  expect(await loadTitle((await createLinkedCollection('http://127.0.0.1/openapi.json', files)).collection)).toBe(
    'copy',
  );
});

test('the cache sees a referenced file appear and change', async () => {
  const { directory, collection } = await createLinkedCollection('openapi.json', {
    'api/openapi.json': formatDocument('a', { '/a': { $ref: 'item.json' } }),
  });
  const options = { cache: new DocumentCache() };
  const loadLinkedDocument = () => loadCollectionDocument(collection, options);
  expect(await loadLinkedDocument()).toBe(await loadLinkedDocument());
  for (const method of ['get', 'put']) {
    writeFiles(directory, { 'api/item.json': JSON.stringify({ [method]: {} }) });
    expect((await loadLinkedDocument()).operations).toMatchObject([{ method: method.toUpperCase() }]);
  }
});
