import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { containsPath, KennelError } from '@kennel/bruno-core';
import filenamify from 'filenamify';
import { ENVIRONMENTS_DIRECTORY, getParentPath, joinPath, MARKERS } from '../collection/layout.ts';
import { ignoreMissingPath } from '../collection/read-file.ts';
import { detectLineEnd, type LineEnd } from '../merge/splice.ts';
import type { Dialect } from '../model/index.ts';
import { resolveRealPath } from '../paths.ts';

const MAX_NAME_LENGTH = 80;
/** Reserved base names: Bruno does not load requests from a file or directory with one of these names. */
const RESERVED_FILES = ['folder', 'collection', 'opencollection', 'workspace'];
const RESERVED_FOLDERS = ['node_modules', ENVIRONMENTS_DIRECTORY];

/** An output directory: tracks its dialect, its line end and the file names in use. */
export class TargetDirectory {
  readonly root: string;
  readonly dialect: Dialect;
  readonly eol: LineEnd;
  readonly #names = new Map<string, Map<string, string>>();
  readonly #containsDirectory = new Map<string, boolean>();

  /** `root` is a real path, and need not exist yet. */
  constructor(root: string, dialect: Dialect) {
    this.root = root;
    this.dialect = dialect;
    const marker = MARKERS.map(({ file }) => join(root, file)).find(existsSync);
    this.eol = marker ? detectLineEnd(readFileSync(marker, 'utf8')) : '\n';
  }

  toAbsolutePath(path: string): string {
    return join(this.root, path);
  }

  /** Converts `name` to a file name that is valid on Windows and macOS, and does not start with a dot. */
  sanitizeName(name: string): string {
    // `filenamify` would truncate before the last dot, which leaves a dot-file if that dot is near the start.
    const unprefixed = name
      .toWellFormed()
      .normalize()
      .replace(/^[\s.]+/, '');
    return filenamify(unprefixed.slice(0, MAX_NAME_LENGTH).replace(/\p{Surrogate}$/u, ''), { replacement: '-' });
  }

  /** With `numbered`, appends a number if the name is in use. */
  getRequestPath(folder: string, name: string, { numbered = false } = {}): string {
    const sanitized = this.sanitizeName(name);
    const stem = RESERVED_FILES.includes(sanitized.toLowerCase()) ? `${sanitized} request` : sanitized;
    return this.#allocatePath(folder, stem, `.${this.dialect}`, numbered);
  }

  /** Without `numbered`, returns an existing folder whose name matches `name` case-insensitively. */
  getFolderPath(parent: string, name: string, { numbered = false } = {}): string {
    const sanitized = this.sanitizeName(name);
    const isReserved = RESERVED_FOLDERS.includes(sanitized.toLowerCase()) && (!parent || sanitized === 'node_modules');
    const stem = isReserved ? `${sanitized} folder` : sanitized;
    if (numbered) return this.#allocatePath(parent, stem, '', true);
    const isExactMatch =
      !isReserved &&
      !name.startsWith('.') &&
      basename(name) === name &&
      existsSync(this.toAbsolutePath(joinPath(parent, name)));
    return joinPath(parent, isExactMatch ? name : (this.#getUsedNames(parent).get(normalizeName(stem)) ?? stem));
  }

  getEnvironmentPath(name: string, { numbered = false } = {}): string {
    return this.#allocatePath(ENVIRONMENTS_DIRECTORY, this.sanitizeName(name), `.${this.dialect}`, numbered);
  }

  hasPath(path: string): boolean {
    return this.#getUsedNames(getParentPath(path)).has(normalizeName(basename(path)));
  }

  /** Reserves `path` for a new file and returns the absolute path. Throws if the name is in use, in any letter case. */
  claimPath(path: string): string {
    const absolutePath = this.toAbsolutePath(path);
    const isInsideRoot = (directory: string) => containsPath(this.root, resolveRealPath(directory));
    if (!this.#containsDirectory.getOrInsertComputed(dirname(absolutePath), isInsideRoot)) {
      throw new KennelError('OUTSIDE_COLLECTION', `${path} leads outside the collection.`);
    }
    if (this.hasPath(path)) {
      throw new KennelError('ALREADY_EXISTS', `${path} already exists.`, {
        remedy: 'Modify it, or choose another name.',
      });
    }
    this.reservePath(path);
    return absolutePath;
  }

  reservePath(path: string): void {
    this.#getUsedNames(getParentPath(path)).set(normalizeName(basename(path)), basename(path));
  }

  releasePath(path: string): void {
    this.#getUsedNames(getParentPath(path)).delete(normalizeName(basename(path)));
  }

  #allocatePath(folder: string, stem: string, extension: string, numbered: boolean): string {
    let path = joinPath(folder, stem + extension);
    for (let number = 2; numbered && this.hasPath(path); number++)
      path = joinPath(folder, `${stem} ${number}${extension}`);
    return path;
  }

  #getUsedNames(folder: string): Map<string, string> {
    return this.#names.getOrInsertComputed(
      folder,
      () =>
        new Map(
          ignoreMissingPath(folder, () => readdirSync(this.toAbsolutePath(folder)))?.map((name) => [
            normalizeName(name),
            name,
          ]),
        ),
    );
  }
}

function normalizeName(name: string): string {
  return name.normalize().toLowerCase();
}
