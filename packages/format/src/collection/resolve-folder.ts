import { KennelError } from '@kennel/bruno-core';
import type { Collection } from '../model/collection.ts';
import { catchKennelError } from './read-file.ts';

/** Returns the display name of the folder at `path`, which may differ from its directory name. */
export function getFolderTitle(collection: Collection, path: string): string | undefined {
  const shared = catchKennelError(() => collection.shared(path));
  return shared instanceof KennelError ? undefined : shared?.model.meta?.name;
}

/**
 * Resolves `input`, whose segments are directory names or display names, to a folder path. Unmatched segments are kept.
 */
export function resolveFolder(collection: Collection, input: string): string {
  const names = input.split(/[\\/]/);
  let path = '';
  for (const [index, name] of names.entries()) {
    const { folders } = collection.list(path, { recursive: false });
    const found =
      folders.find((folder) => folder.split('/').at(-1) === name) ??
      folders.find((folder) => getFolderTitle(collection, folder) === name);
    if (!found) return index === 0 ? input : [path, ...names.slice(index)].join('/');
    path = found;
  }
  return path;
}
