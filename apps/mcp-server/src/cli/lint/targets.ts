import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { containsPath, KennelError } from '@kennel/bruno-core';
import { findCollectionRoot, findCollections, resolveRealPath } from '@kennel/bruno-format';

export interface LintTarget {
  root: string;
  /** Whether the path arguments select `file`, which is relative to `root`. */
  includesFile(file: string): boolean;
}

/** Finds the collections that contain `paths` or are below them. The default path is the working directory. */
export async function findLintTargets(paths: string[]): Promise<LintTarget[]> {
  const realPaths = (paths.length ? paths : ['.']).map((path) => {
    if (existsSync(path)) return resolveRealPath(path);
    throw new KennelError('NOT_FOUND', `Path not found: ${resolve(path)}`);
  });
  const roots = new Set((await Promise.all(realPaths.map(findRoots))).flat());
  return [...roots].map((root) => ({
    root,
    includesFile: (file) => realPaths.some((path) => containsPath(path, join(root, file))),
  }));
}

async function findRoots(path: string): Promise<string[]> {
  const enclosingRoot = findCollectionRoot(path);
  const roots = enclosingRoot ? [enclosingRoot] : (await findCollections(path)).map(({ root }) => root);
  if (roots.length > 0) return roots;
  throw new KennelError('NOT_A_COLLECTION', `${path} is not in a Bruno collection and contains none`, {
    remedy: 'A collection is a directory with bruno.json or opencollection.yml.',
  });
}
