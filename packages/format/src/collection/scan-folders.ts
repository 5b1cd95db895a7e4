import { existsSync } from 'node:fs';
import type { KennelWarning } from '@kennel/bruno-core';
import { KennelError } from '@kennel/bruno-core';
import { JOURNAL_PATH, TRANSACTION_DIRECTORY } from '../disk/transaction-directory.ts';
import { MAX_FILES, MAX_NESTING } from '../limits.ts';
import type { CollectionConfig } from '../model/index.ts';
import type { DialectReaders } from '../source/reader.ts';
import type { FileTree } from './file-tree.ts';
import { createRequestNamePredicate, ENVIRONMENTS_DIRECTORY, joinPath } from './layout.ts';
import { catchKennelError, getFileStats } from './read-file.ts';

export interface CollectionContext {
  tree: FileTree;
  readers: DialectReaders;
  config: CollectionConfig;
  warnings: KennelWarning[];
}

export interface Folder {
  path: string;
  subfolders: (Folder & { name: string })[];
  files: string[];
  error?: KennelError;
}

const EXCLUDED_NAMES = ['.git', 'node_modules', TRANSACTION_DIRECTORY];

/** Returns the paths of all folders, without reading any file. */
export function listFolderPaths(context: CollectionContext): string[] {
  const listDescendants = ({ subfolders }: Folder): string[] =>
    subfolders.flatMap((folder) => [folder.path, ...listDescendants(folder)]);
  return listDescendants(scanFolders(context, '', true));
}

/** Reads only directory entries, so that `MAX_FILES` and `MAX_NESTING` are enforced before any file is parsed. */
export function scanFolders(context: CollectionContext, start: string, recursive: boolean): Folder {
  const { tree, readers, config } = context;
  const isRequestName = createRequestNamePredicate(readers);
  const ignored = new Set(Array.isArray(config.ignore) ? config.ignore.map(normalizeIgnorePath) : []);
  let entryCount = 0;

  return (function walkFolder(path: string, depth: number): Folder {
    const folder: Folder = { path, subfolders: [], files: [] };
    if (depth > 0 && !recursive) return folder;
    if (depth > MAX_NESTING) throw createLimitError(`Folders are nested more than ${MAX_NESTING} deep.`);
    const entries = catchKennelError(() => tree.readEntries(path) ?? []);
    if (entries instanceof KennelError) return { ...folder, error: entries };
    entryCount += entries.length;
    if (entryCount > MAX_FILES)
      throw createLimitError(`The collection has more than ${MAX_FILES.toLocaleString('en')} files.`);

    for (const entry of entries) {
      const { name } = entry;
      const child = joinPath(path, name);
      if (ignored.has(child)) continue;
      if (name === TRANSACTION_DIRECTORY && path && existsSync(tree.toAbsolutePath(`${path}/${JOURNAL_PATH}`)))
        folder.error = createIncompleteWriteError(path);
      if (child === ENVIRONMENTS_DIRECTORY || EXCLUDED_NAMES.includes(name)) continue;
      if (entry.isDirectory()) {
        folder.subfolders.push({ ...walkFolder(child, depth + 1), name });
      } else if (entry.isSymbolicLink() && isLinkToDirectory(context, child)) {
        const target = catchKennelError(() => tree.directories.resolve(child));
        if (target instanceof KennelError)
          folder.subfolders.push({ path: child, name, subfolders: [], files: [], error: target });
        else if (target.isCycle)
          addWarning(context, 'LINK_SKIPPED', `${child} was skipped: it is a symbolic link that forms a cycle.`);
        else folder.subfolders.push({ ...walkFolder(child, depth + 1), name });
      } else if (isRequestName(name)) {
        folder.files.push(child);
      }
    }
    return folder;
  })(start, 0);
}

/** Each entry of `ignore` is a path relative to the collection root. */
function normalizeIgnorePath(entry: unknown): string {
  const names = String(entry).split(/[\\/]/);
  return names.filter((name) => name && name !== '.').join('/');
}

function createLimitError(message: string): KennelError {
  const remedy = 'Add the folders that hold no requests to the collection\'s "ignore" list.';
  return new KennelError('LIMIT_EXCEEDED', message, { remedy });
}

/** Adds a warning if the requests in `folder` are reached through a symbolic link. */
export function reportLinkedFolder(context: CollectionContext, folder: string): void {
  const { link } = context.tree.directories.resolve(folder);
  if (link)
    addWarning(
      context,
      'LINKED_DIRECTORY',
      `${link} is a symbolic link. Kennel runs the requests in it, but bru does not.`,
    );
}

function isLinkToDirectory(context: CollectionContext, path: string): boolean {
  const stats = catchKennelError(() => getFileStats(context.tree.toAbsolutePath(path)));
  if (stats === undefined)
    addWarning(context, 'LINK_SKIPPED', `${path} was skipped: it is a symbolic link whose target is missing.`);
  return !(stats instanceof KennelError) && stats?.isDirectory() === true;
}

function addWarning({ warnings }: CollectionContext, code: KennelWarning['code'], message: string): void {
  if (!warnings.some((warning) => warning.message === message)) warnings.push({ code, message });
}

/** The transaction of a nested or linked collection is recovered only when that collection is opened. */
function createIncompleteWriteError(path: string): KennelError {
  return new KennelError('INCOMPLETE_WRITE', `A write of several files in ${path} is incomplete.`, {
    remedy: `Open ${path} as a collection, for example with "kennel lint", which completes the write.`,
  });
}
