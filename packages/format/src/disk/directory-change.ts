import { chmodSync, existsSync, mkdirSync, rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { createWriteError } from './file-change.ts';

export interface DirectoryChange {
  absolutePath: string;
  action: 'create' | 'remove';
  /** The mode of the directory to create, or of the one that is removed. */
  mode?: number;
}

/** The `rmdir` errors for a directory that has entries, is absent or is a symbolic link. */
const SKIPPED_REMOVAL_CODES = ['ENOTEMPTY', 'EEXIST', 'ENOENT', 'ENOTDIR'];

/** Applies `changes`, innermost directory first. A directory is removed only if it is empty. */
export function applyDirectoryChanges(changes: DirectoryChange[]): void {
  const ordered = changes.toSorted((a, b) => b.absolutePath.length - a.absolutePath.length);
  for (const { absolutePath, action, mode } of ordered) {
    try {
      if (action === 'remove') rmdirSync(absolutePath);
      else {
        mkdirSync(absolutePath, { recursive: true });
        if (mode !== undefined) chmodSync(absolutePath, mode);
      }
    } catch (cause) {
      const { code = '' } = cause as NodeJS.ErrnoException;
      if (action === 'create' || !SKIPPED_REMOVAL_CODES.includes(code))
        throw createWriteError(absolutePath, cause, false);
    }
  }
}

/** Returns `directory` and its ancestors that do not exist, innermost first. */
export function listMissingDirectories(directory: string): string[] {
  return existsSync(directory) ? [] : [directory, ...listMissingDirectories(dirname(directory))];
}
