import { resolve } from 'node:path';
import { containsNonHiddenPath, KennelError } from '@kennel/bruno-core';
import { type Collection, getFileStats, resolveRealPath } from '@kennel/bruno-format';
import type { Policy } from '../options.ts';

export interface ReadableFile {
  path: string;
  size: number;
}

/** Resolves `name` against the collection's root. Throws if the file does not exist or the policy forbids it. */
export type FindFile = (name: string) => ReadableFile;

export function createFileFinder(collection: Collection, policy: Policy): FindFile {
  return (name) => findReadableFile(name, collection, policy);
}

function findReadableFile(
  name: string,
  collection: Collection,
  { readableFolders, secretFiles }: Policy,
): ReadableFile {
  const path = resolveRealPath(resolve(collection.root, name));
  if (secretFiles?.includes(path))
    throw new KennelError('FILE_NOT_ALLOWED', `"${name}" contains the server's credentials, and may not be read`);

  // The policy check precedes the existence check, so that the error does not reveal which files exist.
  if (
    readableFolders &&
    ![...(collection.marked ? [collection.root] : []), ...readableFolders].some((directory) =>
      containsNonHiddenPath(directory, path),
    )
  ) {
    throw new KennelError('FILE_NOT_ALLOWED', `"${name}" is a dot-file, or outside the folders that may be read`, {
      remedy: 'Move the file into the collection, or start the server with its folder in BRUNO_UPLOAD_DIRS.',
    });
  }
  const stats = getFileStats(path);
  if (!stats?.isFile()) {
    throw new KennelError('FILE_NOT_FOUND', `There is no file "${name}"`, {
      remedy: "A relative path starts at the collection's root.",
    });
  }
  return { path, size: stats.size };
}
