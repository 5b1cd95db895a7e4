import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { type Dialect, importCollection, openCollection } from '../../src/index.ts';

/** Imports `source` as a new collection, and returns the result with the parsed files. */
export async function importText(source: string | object, dialect: Dialect = 'yml') {
  const text = typeof source === 'string' ? source : JSON.stringify(source);
  const result = await importCollection({ text }, { parent: createTemporaryDirectory(), dialect });
  const collection = await openCollection(result.root);
  const files = readdirSync(result.root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return {
    ...result,
    collection,
    models: collection.list().requests.map(({ model }) => model),
    noteText: result.notes.map(({ where, message }) => `${where}: ${message}`).join('\n'),
    allText: files.map((file) => file.name + readFileSync(join(file.parentPath, file.name), 'utf8')).join('\n'),
  };
}
