import { readdirSync } from 'node:fs';
import { containsPath, KennelError } from '@kennel/bruno-core';
import { joinPath, MARKERS } from '../collection/layout.ts';
import { getFileStats, ignoreMissingPath } from '../collection/read-file.ts';
import type { TargetDirectory } from '../edit/target-directory.ts';
import { resolveRealPath } from '../paths.ts';

const ROOT_ENTRY_NAMES = ['.git', ...MARKERS.map(({ file }) => file)];

/** Lists everything on disk in `folder`, which is included. Throws on an entry that cannot be moved or restored. */
export function scanDirectory(
  directory: TargetDirectory,
  folder: string,
  secretFiles: readonly string[],
): { files: string[]; directories: string[] } {
  const absolutePath = directory.toAbsolutePath(folder);
  if (!getFileStats(absolutePath)?.isDirectory()) return { files: [], directories: [] };
  if (resolveRealPath(absolutePath) !== absolutePath) throw createEntryError(folder, 'is reached through a link');
  // Such a file is protected by its path, so it would be readable after a move.
  if (secretFiles.some((path) => containsPath(absolutePath, path)))
    throw createEntryError(folder, "contains the server's credentials");
  const [files, directories] = [[] as string[], [folder]];
  // The array iterator also visits the directories that the loop appends.
  for (const parent of directories) {
    const readEntries = () => readdirSync(directory.toAbsolutePath(parent), { withFileTypes: true });
    for (const entry of ignoreMissingPath(parent, readEntries) ?? []) {
      const path = joinPath(parent, entry.name);
      if (ROOT_ENTRY_NAMES.includes(entry.name)) throw createEntryError(parent, 'is another collection or repository');
      if (!entry.isDirectory() && !entry.isFile()) throw createEntryError(path, 'is a link or a special file');
      (entry.isDirectory() ? directories : files).push(path);
    }
  }
  return { files, directories };
}

function createEntryError(path: string, reason: string): KennelError {
  return new KennelError('OUTSIDE_COLLECTION', `${path} ${reason}.`, { remedy: 'Move or delete it directly first.' });
}
