import { lstatSync, realpathSync } from 'node:fs';
import { join, posix } from 'node:path';
import { containsPath, KennelError } from '@kennel/bruno-core';
import { getParentPath } from './layout.ts';
import { ignoreMissingPath } from './read-file.ts';

export interface ResolvedDirectory {
  resolvedPath: string;
  /** The real paths of this directory and of its ancestors, starting at the collection root. */
  ancestry: string[];
  /** The path of the outermost symbolic link among the ancestors and this directory, if any. */
  link?: string;
  /** Whether this directory is a symbolic link to one of its ancestors. */
  isCycle?: boolean;
}

/** Resolves the directories of a collection, and restricts the targets of directory links. */
export class DirectoryResolver {
  readonly #root: string;
  readonly #linkRoots: readonly string[] | undefined;
  readonly #directories = new Map<string, ResolvedDirectory>();

  /** A link target must be inside `root` or one of `linkRoots`. Without `linkRoots`, any target is allowed. */
  constructor(root: string, linkRoots: readonly string[] | undefined) {
    this.#root = root;
    this.#linkRoots = linkRoots && [root, ...linkRoots];
    this.#directories.set('', { resolvedPath: root, ancestry: [root] });
  }

  /** Whether `path` has been resolved, and so is known to be normalized. */
  has(path: string): boolean {
    return this.#directories.has(path);
  }

  /** `path` is relative to the root, and need not exist. Throws if it traverses a link with a disallowed target. */
  resolve(path: string): ResolvedDirectory {
    return this.#directories.getOrInsertComputed(path, () => {
      const parent = this.resolveReadableDirectory(getParentPath(path));
      const entryPath = join(parent.resolvedPath, posix.basename(path));
      const isLink = ignoreMissingPath(path, () => lstatSync(entryPath, { throwIfNoEntry: false }))?.isSymbolicLink();
      const target = isLink ? ignoreMissingPath(path, () => realpathSync.native(entryPath)) : undefined;
      if (!target) return { resolvedPath: entryPath, ancestry: [...parent.ancestry, entryPath], link: parent.link };
      if (this.#linkRoots?.every((directory) => !containsPath(directory, target))) {
        throw new KennelError('OUTSIDE_COLLECTION', `${path} is a link that leaves the directories that may be read.`, {
          remedy: 'Serve its target too, or add the link to the collection\'s "ignore" list.',
        });
      }
      const isCycle = parent.ancestry.some((ancestor) => containsPath(target, ancestor));
      return { resolvedPath: target, ancestry: [...parent.ancestry, target], link: parent.link ?? path, isCycle };
    });
  }

  /**
   * Like `resolve`, but also throws for a link to an ancestor of the root, which would expose the collection's
   * siblings.
   */
  resolveReadableDirectory(path: string): ResolvedDirectory {
    const directory = this.resolve(path);
    if (directory.isCycle && !containsPath(this.#root, directory.resolvedPath)) throw createOutsideError(path);
    return directory;
  }
}

export function createOutsideError(path: string): KennelError {
  const remedy = 'Keep the file itself inside the collection: neither ".." nor a link to a file may lead out of it.';
  return new KennelError('OUTSIDE_COLLECTION', `${path} leads outside the collection.`, { remedy });
}
