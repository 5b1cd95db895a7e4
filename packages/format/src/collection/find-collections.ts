import { basename, resolve } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { MAX_FILES } from '../limits.ts';
import type { Dialect } from '../model/index.ts';
import { FileTree } from './file-tree.ts';
import { joinPath, loadReaders, MARKERS } from './layout.ts';
import { catchKennelError } from './read-file.ts';

export interface FoundCollection {
  root: string;
  name: string;
  dialect: Dialect;
}

const MAX_DEPTH = 6;

/**
 * Finds the collections at or below `directory`. Does not descend into a collection, a hidden directory, `node_modules`
 * or a link. A collection whose marker file does not parse is named after its directory.
 */
export async function findCollections(directory: string): Promise<FoundCollection[]> {
  const tree = new FileTree(directory);
  let directoryCount = 0;

  const matches = (function searchDirectory(
    path: string,
    depth: number,
  ): { path: string; file: string; dialect: Dialect }[] {
    const entries = catchKennelError(() => tree.readEntries(path));
    if (!Array.isArray(entries)) return [];
    const marker = MARKERS.find(({ file }) => entries.some(({ name }) => name === file));
    if (marker) return [{ path, ...marker }];
    if (++directoryCount > MAX_FILES) {
      const remedy = 'Name a directory that is closer to the collections.';
      throw new KennelError('LIMIT_EXCEEDED', `${directory} has too many directories to search.`, { remedy });
    }
    return entries
      .filter((entry) => depth < MAX_DEPTH && entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name))
      .flatMap(({ name }) => searchDirectory(joinPath(path, name), depth + 1));
  })('', 0);

  return Promise.all(
    matches.map(async ({ path, file, dialect }) => {
      const root = resolve(tree.root, path);
      const marker = tree.tryReadFile(joinPath(path, file), (await loadReaders(dialect)).config);
      const name = marker instanceof KennelError ? undefined : marker?.model.name;
      return { root, name: String(name || basename(root)), dialect };
    }),
  );
}
