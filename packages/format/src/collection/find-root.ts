import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { MARKERS, WORKSPACE_FILE } from './layout.ts';

/** Returns the nearest directory, at or above `path`, that contains `opencollection.yml` or `bruno.json`. */
export function findCollectionRoot(path: string): string | undefined {
  return findAncestorDirectory(path, (directory) => MARKERS.some(({ file }) => existsSync(join(directory, file))));
}

/** Returns the nearest directory, at or above `path`, that contains `workspace.yml`. */
export function findWorkspaceRoot(path: string): string | undefined {
  return findAncestorDirectory(path, (directory) => existsSync(join(directory, WORKSPACE_FILE)));
}

function findAncestorDirectory(path: string, isRoot: (directory: string) => boolean): string | undefined {
  for (let directory = resolve(path); ; directory = dirname(directory)) {
    if (isRoot(directory)) return directory;
    if (directory === dirname(directory)) return undefined;
  }
}
