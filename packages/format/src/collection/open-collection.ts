import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { KennelWarning } from '@kennel/bruno-core';
import { findNearestNames, KennelError } from '@kennel/bruno-core';
import { waitForTransaction } from '../disk/wait-for-transaction.ts';
import type { Collection, RequestFile } from '../model/collection.ts';
import { resolveRealPath } from '../paths.ts';
import { createEnvironmentSource } from './environments.ts';
import type { FileCache } from './file-cache.ts';
import { FileTree, type OpenOptions } from './file-tree.ts';
import { createRequestNamePredicate, ENVIRONMENTS_DIRECTORY, getParentPath, loadReaders, MARKERS } from './layout.ts';
import { isRequest, listFolder, readSharedFile } from './listing.ts';
import { createRequestNotFoundError } from './resolve-request.ts';
import { type CollectionContext, listFolderPaths, reportLinkedFolder } from './scan-folders.ts';

const DOT_ENV = '.env';

const cachesByCollection = new WeakMap<Collection, FileCache>();

/** Returns the `cache` option that `collection` was opened with. */
export function getFileCache(collection: Collection): FileCache | undefined {
  return cachesByCollection.get(collection);
}

/**
 * Opens the collection whose root is `path`. Reads only its marker file; other files are read on first access.
 *
 * @example
 * const collection = await openCollection('./api');
 * for (const { path, model } of collection.list().requests) console.log(path, model.request.url);
 */
export async function openCollection(path: string, options: OpenOptions = {}): Promise<Collection> {
  const tree = new FileTree(path, options);
  await waitForTransaction(tree.root);
  const marker = MARKERS.find(({ file }) => existsSync(tree.toAbsolutePath(file)));
  const dialect = marker?.dialect ?? 'yml';
  const readers = await loadReaders(dialect);
  const dotEnv = existsSync(tree.toAbsolutePath(DOT_ENV)) ? (await import('./dot-env.ts')).dotEnvReader : undefined;
  const configFile = marker && tree.read(marker.file, readers.config);
  const missingMarkerWarning: KennelWarning = {
    code: 'MISSING_COLLECTION_FILE',
    message: `${tree.root} has no opencollection.yml or bruno.json, so Bruno will not open it. It is read as YAML.`,
  };
  const warnings = configFile ? [...configFile.warnings] : [missingMarkerWarning];
  const context: CollectionContext = { tree, readers, config: configFile?.model ?? {}, warnings };

  const collection: Collection = {
    root: tree.root,
    name: String(context.config.name || basename(tree.root)),
    dialect,
    marked: configFile !== undefined,
    config: context.config,
    linkRoots: options.linkRoots,
    warnings,
    list: (folder = '', { recursive = true } = {}) => listFolder(context, requireFolder(context, folder), recursive),
    findRequest: (input) => findRequest(context, input),
    request(input) {
      const file = findRequest(context, input);
      if (!file) throw createRequestNotFoundError(input, listFolder(context, '', true));
      return file;
    },
    shared: (folder) => readSharedFile(context, tree.toRelativePath(folder)),
    dotEnv: () => ({ ...(dotEnv && tree.read(DOT_ENV, dotEnv)?.model) }),
    ...createEnvironmentSource(tree, readers),
  };
  if (options.cache) cachesByCollection.set(collection, options.cache);
  return collection;
}

function requireFolder(context: CollectionContext, input: string): string {
  const folder = context.tree.toRelativePath(input);
  if (context.tree.readEntries(folder)) return folder;
  const candidates = findNearestNames(folder, listFolderPaths(context));
  throw new KennelError('NOT_FOUND', `The collection has no folder "${input}".`, { candidates });
}

function findRequest(context: CollectionContext, input: string): RequestFile | undefined {
  const { tree, readers } = context;
  const path = tree.toRelativePath(input);
  const isRequestPath = (candidate: string): boolean =>
    createRequestNamePredicate(readers)(basename(candidate)) && !candidate.startsWith(`${ENVIRONMENTS_DIRECTORY}/`);
  // On a case-insensitive file system, `Folder.bru` would resolve to the folder's settings file.
  const isAlias =
    !isRequestPath(path.toLowerCase()) && resolveRealPath(tree.toAbsolutePath(path)) !== tree.toAbsolutePath(path);
  const mayBeRequest = isRequestPath(path) && !isAlias;
  const file = mayBeRequest ? tree.read(path, readers.item) : undefined;
  if (file) reportLinkedFolder(context, getParentPath(path));
  if (!file || isRequest(file)) return file;
  throw new KennelError('NOT_A_REQUEST', `${path} is an app or a script, not a request.`);
}
