import { existsSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { findCollectionRoot, resolveRealPath } from '@kennel/bruno-format';
import type { RunOptions } from '../options.ts';

export interface CollectionLocation {
  root: string;
  /** Relative to `root`. Empty for the root itself. */
  relativePath: string;
}

/** Returns the collection that contains `path`. For a symbolic link, that of its target takes precedence. */
export function locateInCollection(path: string): CollectionLocation | undefined {
  if (!existsSync(path)) return undefined;
  for (const candidate of [resolveRealPath(path), resolve(path)]) {
    const root = findCollectionRoot(candidate);
    if (root) return { root: resolveRealPath(root), relativePath: relative(root, candidate) };
  }
  return undefined;
}

/** Makes the selection in `options` relative to `folder`. Where it names no requests, it selects all of `folder`. */
export function scopeToFolder<Options extends Pick<RunOptions, 'requests' | 'groups'>>(
  folder: string,
  options: Options,
): Options {
  if (!folder) return options;
  const scopeRequests = (requests = ['']): string[] => requests.map((request) => joinToFolder(folder, request));
  return options.groups
    ? { ...options, groups: options.groups.map((group) => ({ ...group, requests: scopeRequests(group.requests) })) }
    : { ...options, requests: scopeRequests(options.requests) };
}

export function joinToFolder(folder: string, request: string): string {
  return !folder || isAbsolute(request) ? request : join(folder, request);
}
