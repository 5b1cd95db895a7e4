import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Dialect, importCollection, openCollection, resolveRequest, toRequestFields } from '@kennel/bruno-format';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { expect } from 'vitest';
import { type SyncOptions, syncCollection } from '../../src/sync/index.ts';
import { readFiles } from './bookshop.ts';

export const DIALECTS: Dialect[] = ['bru', 'yml'];

/** Helpers for the collection at `root`, whose document is the file `spec`. */
export function createProject(root: string, spec: string) {
  const open = () => openCollection(root);
  return {
    root,
    spec,
    open,
    readRequest: async (name: string) => toRequestFields(resolveRequest(await open(), name).model),
    /** Saves `document` and syncs. Asserts that a dry run returns the same result and a second sync is a no-op. */
    async sync(document: object, options: SyncOptions = {}) {
      writeFileSync(spec, JSON.stringify(document));
      const original = readFiles(root);
      const preview = await syncCollection(await open(), { ...options, dryRun: true });
      expect(readFiles(root)).toEqual(original);
      const result = await syncCollection(await open(), options);
      expect(result).toMatchObject(preview);
      const synced = readFiles(root);
      const second = await syncCollection(await open(), { prune: options.prune });
      expect(second).toMatchObject({ hasDrift: false, added: [], updated: [], conflicts: [], breakingChanges: [] });
      expect(readFiles(root)).toEqual(synced);
      return result;
    },
  };
}

export async function importProject(document: object, dialect: Dialect = 'yml') {
  const parent = createTemporaryDirectory({ 'openapi.json': JSON.stringify(document) });
  const spec = join(parent, 'openapi.json');
  return createProject((await importCollection({ file: spec }, { parent, dialect })).root, spec);
}
