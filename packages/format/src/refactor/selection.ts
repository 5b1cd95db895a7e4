import { findNearestNames, KennelError } from '@kennel/bruno-core';
import { FileTree } from '../collection/file-tree.ts';
import { isInFolder } from '../collection/layout.ts';
import { resolveFolder } from '../collection/resolve-folder.ts';
import { resolveRequest } from '../collection/resolve-request.ts';
import { inherit } from '../rules/inherit.ts';
import type { Document } from '../usages/documents.ts';
import type { Draft } from './draft.ts';
import type { RequestSelection } from './types.ts';

/** Resolves `input` to a folder path that need not exist. Throws if it is outside the collection. */
export function resolveFolderPath({ collection }: Draft, input: string): string {
  return resolveFolder(collection, new FileTree(collection.root).toRelativePath(input.replaceAll('\\', '/')));
}

/** Returns the path of the existing folder `input`, or `''` for the root. */
export function requireFolder(draft: Draft, input: string): string {
  const folder = resolveFolderPath(draft, input);
  if (folder === '' || draft.directories.has(folder)) return folder;
  const candidates = findNearestNames(folder, draft.directories.keys());
  throw new KennelError('NOT_FOUND', `The collection has no folder "${input}".`, { candidates });
}

/** Throws if no request matches, or if a file that `selection` could match does not parse. */
export function selectRequests(draft: Draft, selection: RequestSelection): Document<'request'>[] {
  const { collection } = draft;
  const { requests, tags, method } = selection;
  const folder = requireFolder(draft, selection.folder ?? '');
  draft.assertFilesReadable(folder);
  const files = requests?.map((name) => resolveRequest(collection, name)) ?? collection.list(folder).requests;
  const selected = [...new Set(files)].filter(
    (file) =>
      isInFolder(folder, file.path) &&
      (method === undefined || file.model.request.method?.toUpperCase() === method.toUpperCase()) &&
      (tags === undefined || inherit(collection, file).tags.some((tag) => tags.includes(tag))),
  );
  if (selected.length > 0) return selected.map(({ path }) => draft.files.get(path)?.document as Document<'request'>);
  throw new KennelError('REQUEST_NOT_FOUND', `The selection ${JSON.stringify(selection)} matches no request.`);
}
