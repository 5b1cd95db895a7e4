import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hasHiddenSegment, KennelError } from '@kennel/bruno-core';
import { commitChanges } from './commit.ts';
import { applyDirectoryChanges } from './directory-change.ts';
import { type FileChange, hasExpectedContent } from './file-change.ts';
import type { Commit } from './inverse.ts';
import { runWithRecoveredRoots } from './recovery.ts';

/** Applies the result of `invertCommit`. Throws `CONFLICT`, and writes nothing, if one of its files has changed. */
export function applyInverseCommit(inverse: Commit): Promise<void> {
  return runWithRecoveredRoots(inverse.roots, async () => {
    const conflictPaths = [...new Set(listConflictPaths(inverse))];
    if (conflictPaths.length > 0) throw createConflictError(conflictPaths);
    await commitChanges(inverse.roots, inverse.files);
    applyDirectoryChanges(inverse.directories);
  });
}

function* listConflictPaths({ roots, files, directories }: Commit): Generator<string> {
  const directoryActions = new Map(directories.map(({ absolutePath, action }) => [absolutePath, action]));
  const filePaths = new Set(files.map(({ absolutePath }) => absolutePath));
  for (const file of files) {
    const parent = dirname((file.renamedTo ?? file).absolutePath);
    if (!hasExpectedContent(file)) yield file.path;
    else if (file.renamedTo && !filePaths.has(file.renamedTo.absolutePath) && hasOccupiedTarget(file))
      yield file.renamedTo.path;
    // A later edit moved or deleted the parent directory.
    else if (!existsSync(parent) && !directoryActions.has(parent)) yield file.path;
  }
  // Removing a new collection's marker file would orphan the files that were added later.
  for (const root of roots.filter((root) => directoryActions.get(root) === 'remove' && existsSync(root))) {
    for (const path of readdirSync(root, { recursive: true, encoding: 'utf8' })) {
      const absolutePath = join(root, path);
      if (!filePaths.has(absolutePath) && !directoryActions.has(absolutePath) && !hasHiddenSegment(path)) yield path;
    }
  }
}

/** In a case-only rename on a case-insensitive file system, both paths refer to the same file. */
function hasOccupiedTarget({ absolutePath, renamedTo }: FileChange): boolean {
  const target = renamedTo && lstatSync(renamedTo.absolutePath, { throwIfNoEntry: false });
  return target !== undefined && target.ino !== lstatSync(absolutePath).ino;
}

function createConflictError([path, ...otherPaths]: string[]): KennelError {
  const subject = otherPaths.length > 0 ? `${path} and ${otherPaths.length} more files have` : `${path} has`;
  return new KennelError('CONFLICT', `Nothing was undone: ${subject} changed since the edit.`, {
    remedy: 'Undo the later edits first, or edit the file directly.',
  });
}
