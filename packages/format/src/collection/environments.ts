import { extname, resolve } from 'node:path';
import { findNearestNames, KennelError } from '@kennel/bruno-core';
import type { EnvironmentSource, SourceFile } from '../model/collection.ts';
import type { Environment } from '../model/index.ts';
import { jsonEnvironmentReader } from '../source/json.ts';
import type { DialectReaders } from '../source/reader.ts';
import type { FileTree } from './file-tree.ts';
import { ENVIRONMENTS_DIRECTORY, joinPath, loadReaders } from './layout.ts';
import { getFileStats, readSourceFile } from './read-file.ts';

/** An environment name is matched against the directory listing, so it is never interpreted as a path. */
export function createEnvironmentSource(tree: FileTree, readers: DialectReaders): EnvironmentSource {
  function listFileNames(): Map<string, string> {
    const files = tree.readEntries(ENVIRONMENTS_DIRECTORY)?.filter((entry) => !entry.isDirectory()) ?? [];
    const byName = new Map<string, string>();
    for (const extension of readers.extensions.toReversed()) {
      for (const { name } of files) {
        if (extname(name).toLowerCase() === extension) byName.set(name.slice(0, -extension.length), name);
      }
    }
    return byName;
  }

  return {
    environmentNames: () => [...listFileNames().keys()].sort((a, b) => a.localeCompare(b)),
    environment(name) {
      const fileNames = listFileNames();
      const fileName = fileNames.get(name);
      const file = fileName && tree.read(joinPath(ENVIRONMENTS_DIRECTORY, fileName), readers.environment);
      if (file) return file;
      throw new KennelError('ENVIRONMENT_NOT_FOUND', `There is no environment named "${name}".`, {
        candidates: findNearestNames(name, fileNames.keys()),
        remedy: `Use the name of a ${readers.extensions[0]} file in "${ENVIRONMENTS_DIRECTORY}", without its extension.`,
      });
    },
  };
}

/** Parses a `.json` or `.yml` file by its extension, and any other file as `.bru`, matching `bru run --env-file`. */
export async function readEnvironmentFile(path: string): Promise<SourceFile<Environment>> {
  const absolutePath = resolve(path);
  const extension = extname(path).toLowerCase();
  const dialect = extension === '.yml' || extension === '.yaml' ? 'yml' : 'bru';
  const reader = extension === '.json' ? jsonEnvironmentReader : (await loadReaders(dialect)).environment;
  const file = readSourceFile({ path, absolutePath }, getFileStats(absolutePath), reader);
  if (!file) throw new KennelError('ENVIRONMENT_NOT_FOUND', `There is no environment file at ${path}.`);
  return file;
}
