import { existsSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, resolve } from 'node:path';
import { containsPath, hasHiddenSegment, KennelError } from '@kennel/bruno-core';
import { type Collection, type FoundCollection, findCollectionRoot, resolveRealPath } from '@kennel/bruno-format';
import { deduplicateCollections, discoverCollections, findCollectionsInPath } from './discovery.ts';
import type { ServerSettings } from './settings.ts';

export interface CollectionLocation {
  collection: Collection;
  /** The requested path relative to the collection root. Empty for the root. */
  folder: string;
}

/** Resolves path arguments to collections, and confines them to the served directories. */
export class ServedCollections {
  readonly #settings: ServerSettings;
  readonly #openCollection: (root: string) => Promise<Collection>;

  constructor(settings: ServerSettings, openCollection: (root: string) => Promise<Collection>) {
    this.#settings = settings;
    this.#openCollection = openCollection;
  }

  async list(workspacePath?: string): Promise<FoundCollection[]> {
    const { directories } = this.#settings;
    if (!workspacePath && directories.length === 0) return discoverCollections(this.#settings.workspacePath);
    const found = await Promise.all(
      (workspacePath ? [this.confinePath(workspacePath)] : directories).map(findCollectionsInPath),
    );
    return deduplicateCollections(found.flat()).filter(({ root }) => this.#isServed(root));
  }

  /**
   * Returns the real path of `path`, or throws if it is not served. A relative `path` resolves against the first served
   * directory that contains it, or else the working directory.
   */
  confinePath(path: string): string {
    const { directories } = this.#settings;
    const candidates = [...directories, '.'].map((directory) => resolveRealPath(resolve(directory, path)));
    const realPath =
      candidates.find((candidate) => this.#isServed(candidate) && existsSync(candidate)) ?? (candidates[0] as string);
    if (this.#isServed(realPath)) return realPath;
    throw new KennelError(
      'OUTSIDE_SERVED_FOLDERS',
      `${path} is outside the directories that this server was started with`,
      { candidates: directories },
    );
  }

  /**
   * Whether `realPath` has a segment that starts with a dot. The segments of a served directory's own path are ignored.
   */
  isHidden(realPath: string): boolean {
    const servedDirectory = this.#settings.directories.find((directory) => containsPath(directory, realPath));
    return hasHiddenSegment(servedDirectory ? relative(servedDirectory, realPath) : realPath);
  }

  /** `collectionPath` is a collection's root, folder or name. The default is the only served collection. */
  async openCollection(collectionPath?: string): Promise<CollectionLocation> {
    const path = collectionPath ? await this.#resolvePathOrName(collectionPath) : await this.#getDefaultPath();
    const markedRoot = findCollectionRoot(path);
    const root = markedRoot && this.#isServed(markedRoot) ? markedRoot : undefined;
    if (markedRoot && !root) {
      throw new KennelError('OUTSIDE_SERVED_FOLDERS', `${path} is part of a collection whose root is not served`, {
        remedy: `Start the server with ${markedRoot}.`,
      });
    }
    const collection = await this.#openCollection(root ?? path);
    if (!root && this.#settings.directories.length === 0 && !hasRequests(collection))
      throw await this.#createNotACollectionError(path);
    return { collection, folder: relative(collection.root, path) };
  }

  /** Opens the collection that contains `reference`. An absolute `reference` needs no `collectionPath`. */
  async openContainingCollection(reference: string, collectionPath?: string): Promise<Collection> {
    if (collectionPath || !isAbsolute(reference)) return (await this.openCollection(collectionPath)).collection;
    const path = this.confinePath(reference);
    const root =
      findCollectionRoot(path) ?? this.#settings.directories.find((directory) => containsPath(directory, path));
    if (!root) throw await this.#createNotACollectionError(dirname(path));
    return (await this.openCollection(root)).collection;
  }

  #isServed(path: string): boolean {
    const { directories } = this.#settings;
    return directories.length === 0 || directories.some((directory) => containsPath(directory, path));
  }

  async #resolvePathOrName(pathOrName: string): Promise<string> {
    const path = this.confinePath(pathOrName);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
    const [match, secondMatch] = (await this.list()).filter(
      ({ name, root }) => name === pathOrName || basename(root) === pathOrName,
    );
    if (match && !secondMatch) return match.root;
    throw await this.#createNotACollectionError(pathOrName);
  }

  async #getDefaultPath(): Promise<string> {
    const { directories } = this.#settings;
    const [directory = ''] = directories;
    if (directories.length === 1 && findCollectionRoot(directory)) return directory;
    const roots = (await this.list()).map(({ root }) => root);
    const candidates = roots.length ? roots : directories;
    if (candidates.length === 1) return candidates[0] as string;
    throw new KennelError(
      'COLLECTION_REQUIRED',
      candidates.length ? `${candidates.length} collections are served` : 'No collection was found',
      {
        remedy: 'Give collectionPath.',
        candidates: candidates.slice(0, 20),
      },
    );
  }

  async #createNotACollectionError(path: string): Promise<KennelError> {
    return new KennelError('NOT_A_COLLECTION', `${path} is not a Bruno collection`, {
      remedy: 'A collection is a directory with bruno.json or opencollection.yml.',
      candidates: (await this.list()).slice(0, 20).map(({ root }) => root),
    });
  }
}

// Checks only two directory levels, so that a wrong path does not cause a traversal of the whole file system.
function hasRequests(collection: Collection): boolean {
  const { requests, folders } = collection.list('', { recursive: false });
  return (
    requests.length > 0 || folders.some((folder) => collection.list(folder, { recursive: false }).requests.length > 0)
  );
}
