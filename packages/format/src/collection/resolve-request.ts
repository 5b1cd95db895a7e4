import { findNearestNames, KennelError } from '@kennel/bruno-core';
import type { Collection, Listing, RequestFile } from '../model/collection.ts';
import { joinPath } from './layout.ts';
import { getFolderTitle } from './resolve-folder.ts';

const EXTENSION = /\.(bru|ya?ml)$/;
const MAX_CANDIDATES = 20;

/**
 * Resolves `reference`: an absolute path, a collection-relative path (the extension is optional), `Folder/Name`, or a
 * unique request name. A lookup by path reads one file; a lookup by name reads all request files.
 */
export function resolveRequest(collection: Collection, reference: string): RequestFile {
  const path = EXTENSION.test(reference) ? reference : `${reference}.${collection.dialect}`;
  const direct = collection.findRequest(path);
  if (direct) return direct;

  const listing = collection.list();
  const named = listing.requests.map((file) => ({ file, names: listRequestNames(collection, file) }));
  const normalized = reference.replaceAll('\\', '/');
  // A qualified name takes precedence over an unqualified one, and a case-sensitive match over a case-insensitive one.
  for (const normalizeCase of [(name: string) => name, (name: string) => name.toLowerCase()]) {
    for (const kind of ['full', 'bare'] as const) {
      const expected = [normalizeCase(reference), normalizeCase(normalized)];
      const matches = named.filter(({ names }) => names[kind].some((name) => expected.includes(normalizeCase(name))));
      if (matches.length > 1)
        throw createAmbiguousRequestError(
          reference,
          matches.map(({ file }) => file.path),
        );
      if (matches[0]) return matches[0].file;
    }
  }
  throw createRequestNotFoundError(reference, listing);
}

function listRequestNames(collection: Collection, { path, model }: RequestFile): Record<'full' | 'bare', string[]> {
  const folders = path.split('/');
  const fileName = folders.pop() ?? '';
  const bare = [fileName, fileName.replace(EXTENSION, ''), String(model.name ?? fileName)];
  if (folders.length === 0) return { full: [], bare };
  const titles = folders.map(
    (name, index) => getFolderTitle(collection, folders.slice(0, index + 1).join('/')) ?? name,
  );
  return { full: [folders, titles].flatMap((names) => bare.map((name) => joinPath(names.join('/'), name))), bare };
}

function createAmbiguousRequestError(reference: string, paths: string[]): KennelError {
  return new KennelError('AMBIGUOUS_REQUEST', `${paths.length} requests are named "${reference}".`, {
    candidates: paths.slice(0, MAX_CANDIDATES),
    remedy: 'Use the path of one.',
  });
}

export function createRequestNotFoundError(reference: string, { requests, broken }: Listing): KennelError {
  const paths = new Map([...requests, ...broken].map(({ path }) => [path.replace(EXTENSION, ''), path]));
  for (const { path, model } of requests) if (model.name) paths.getOrInsert(String(model.name), path);
  const nearest = findNearestNames(reference.replace(EXTENSION, ''), paths.keys());
  return new KennelError('REQUEST_NOT_FOUND', `The collection has no request "${reference}".`, {
    candidates: [...new Set(nearest.flatMap((name) => paths.get(name) ?? []))],
  });
}
