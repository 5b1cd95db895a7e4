import { readFileSync, realpathSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { containsNonHiddenPath, containsPath } from '@kennel/bruno-core';

const MODULE_SUFFIXES = ['.js', '', '.cjs', '.json', `${sep}index.js`];
const MAX_MODULE_BYTES = 32 * 2 ** 20;

/** Reads a CommonJS or JSON file, if it is under one of `roots` both before and after symbolic links are resolved. */
export function readLocalModule(name: string, directory: string, roots: string[]): { file: string; code: string } {
  const requestedPath = resolve(directory, name);
  const allowedRoots = roots.flatMap((root) => [root, resolveRealPath(root) ?? root]);
  // Checked before any file system access, so that a script cannot probe for files outside `roots`.
  assertReadablePath(requestedPath, allowedRoots);

  for (const result of MODULE_SUFFIXES) {
    const file = resolveRealPath(requestedPath + result);
    const stats = file === undefined ? undefined : statSync(file);
    if (file === undefined || !stats?.isFile()) continue;
    assertReadablePath(file, allowedRoots);
    if (stats.size > MAX_MODULE_BYTES) throw new Error(`The module ${name} is larger than 32 MB.`);
    return { file, code: new TextDecoder().decode(readFileSync(file)) };
  }
  throw new Error(`Cannot find module ${name}`);
}

function assertReadablePath(file: string, roots: string[]): void {
  if (!roots.some((root) => containsPath(root, file)))
    throw new Error('Access to files outside of the collectionPath is not allowed.');
  if (!roots.some((root) => containsNonHiddenPath(root, file))) {
    throw new Error('A script cannot require a file or folder whose name starts with a dot.');
  }
}

function resolveRealPath(path: string): string | undefined {
  try {
    return realpathSync(path);
  } catch {
    return undefined;
  }
}
