import { existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { locateInCollection } from '@kennel/bruno-engine';
import { findCollectionRoot, resolveRealPath } from '@kennel/bruno-format';

// A glob such as `*.bru` also matches these files, and `bru` skips them.
const NON_REQUEST_FILE = /^((collection|folder)\.bru|(opencollection|folder)\.yml|bruno\.json)$/;

export interface Targets {
  root: string;
  requests: string[];
  recursive: boolean;
}

/** Resolves `paths` to one collection root and paths relative to it. The default path is the working directory. */
export function findTargets(paths: string[], recursive: boolean): Targets {
  const locations = (paths.length ? paths : ['.']).map((path) => {
    if (existsSync(path)) return { path: resolveRealPath(path), ...locateInCollection(path) };
    const code = findCollectionRoot(resolve(path)) || findCollectionRoot('.') ? 'NOT_FOUND' : 'NOT_A_COLLECTION';
    throw new KennelError(code, `Path not found: ${resolve(path)}`);
  });

  const roots = new Set(locations.map(({ root }) => root));
  const [root] = roots;
  if (!root || roots.size > 1) {
    throw new KennelError(
      'NOT_A_COLLECTION',
      root ? 'The paths are not all in one collection' : `${locations[0]?.path} is not in a Bruno collection`,
      {
        remedy: 'Name a directory with bruno.json or opencollection.yml, or paths inside one.',
      },
    );
  }

  const requests = locations
    .filter(({ path }) => statSync(path).isDirectory() || !NON_REQUEST_FILE.test(basename(path)))
    .map(({ relativePath = '' }) => relativePath);
  // A collection root passed from another directory runs recursively, as a run without paths does.
  const isCollectionRoot = requests.length === 1 && requests[0] === '' && root !== resolveRealPath('.');
  return { root, requests, recursive: recursive || paths.length === 0 || isCollectionRoot };
}

/**
 * Converts each of `paths` that exists inside `root` to a collection-relative path. Other paths are returned unchanged.
 */
export function toCollectionPaths(root: string, paths: string[] = []): string[] {
  return paths.map((path) => {
    const location = locateInCollection(path);
    return path && location?.root === root ? location.relativePath || '.' : path;
  });
}
