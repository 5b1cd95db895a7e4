import { type Dirent, lstatSync, readdirSync, realpathSync, type Stats } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { containsPath, KennelError } from '@kennel/bruno-core';
import type { SourceFile } from '../model/collection.ts';
import type { Reader } from '../source/reader.ts';
import { createOutsideError, DirectoryResolver } from './directory-links.ts';
import type { FileCache, ParseResult } from './file-cache.ts';
import { getParentPath } from './layout.ts';
import { catchKennelError, getFileStats, ignoreMissingPath, readSourceFile, unwrapResult } from './read-file.ts';

const STAT_OPTIONS = { throwIfNoEntry: false } as const;

export interface OpenOptions {
  cache?: FileCache;
  /**
   * The real paths, besides the collection root, that may contain the target of a directory link. By default any target
   * is allowed.
   */
  linkRoots?: readonly string[];
}

/**
 * Confines file reads to `root` and its linked directories, and caches each read. Paths are relative to `root`, with
 * `/` as the separator; `toRelativePath` normalizes a caller's input to that form.
 */
export class FileTree {
  readonly root: string;
  readonly directories: DirectoryResolver;
  readonly #prefix: string;
  readonly #cache: FileCache | undefined;
  readonly #files = new Map<Reader<unknown>, Map<string, ParseResult<unknown> | undefined>>();
  readonly #entries = new Map<string, Dirent[] | undefined>();

  constructor(directory: string, { cache, linkRoots }: OpenOptions = {}) {
    const root = tryResolveRealPath(resolve(directory));
    if (!root || !getFileStats(root)?.isDirectory())
      throw new KennelError('NOT_FOUND', `There is no directory at ${directory}.`);
    this.root = root;
    this.#prefix = root.endsWith(sep) ? root : root + sep;
    this.#cache = cache;
    this.directories = new DirectoryResolver(root, linkRoots);
  }

  toRelativePath(input: string): string {
    if (input === '' || this.directories.has(input)) return input;
    const absolute = resolve(this.root, input);
    // An absolute path may reach the root through a symbolic link in one of its ancestors.
    const resolved =
      this.#contains(absolute) || !isAbsolute(input) ? absolute : (tryResolveRealPath(absolute) ?? absolute);
    if (!this.#contains(resolved)) throw createOutsideError(input);
    return relative(this.root, resolved).replaceAll(sep, '/');
  }

  toAbsolutePath(path: string): string {
    return this.#prefix + (sep === '/' ? path : path.replaceAll('/', sep));
  }

  /** Returns undefined if `directory` does not exist. */
  readEntries(directory: string): Dirent[] | undefined {
    return this.#entries.getOrInsertComputed(directory, () => {
      this.directories.resolveReadableDirectory(directory);
      return ignoreMissingPath(directory, () => readdirSync(this.toAbsolutePath(directory), { withFileTypes: true }));
    });
  }

  /** Returns undefined if `path` does not exist. */
  read<Model>(path: string, reader: Reader<Model>): SourceFile<Model> | undefined {
    return unwrapResult(this.tryReadFile(path, reader));
  }

  tryReadFile<Model>(path: string, reader: Reader<Model>): ParseResult<Model> | undefined {
    const files = this.#files.getOrInsertComputed(reader, () => new Map());
    return files.getOrInsertComputed(path, () => {
      const name = { path, absolutePath: this.toAbsolutePath(path) };
      return catchKennelError(() => readSourceFile(name, this.#statFile(path, name.absolutePath), reader, this.#cache));
    }) as ParseResult<Model> | undefined;
  }

  #statFile(path: string, absolutePath: string): Stats | undefined {
    const { ancestry } = this.directories.resolveReadableDirectory(getParentPath(path));
    const stats = ignoreMissingPath(path, () => lstatSync(absolutePath, STAT_OPTIONS));
    if (!stats?.isSymbolicLink()) return stats;
    const target = tryResolveRealPath(absolutePath);
    if (target && !ancestry.some((directory) => containsPath(directory, target))) throw createOutsideError(path);
    return getFileStats(absolutePath);
  }

  #contains(absolute: string): boolean {
    return absolute === this.root || absolute.startsWith(this.#prefix);
  }
}

function tryResolveRealPath(absolute: string): string | undefined {
  return ignoreMissingPath(absolute, () => realpathSync.native(absolute));
}
