import { existsSync } from 'node:fs';
import { basename, isAbsolute } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { FileTree } from '../collection/file-tree.ts';
import { joinPath, MARKERS } from '../collection/layout.ts';
import { resolveFolder } from '../collection/resolve-folder.ts';
import type { ChangeSet, FileWriteResult } from '../edit/change-set.ts';
import type { TargetDirectory } from '../edit/target-directory.ts';
import { editCollection, type LockedCollection, type WriteOptions } from '../edit/transaction.ts';
import { applySharedChanges } from '../fields/change.ts';
import { applyMaskedChanges } from '../fields/restore.ts';
import { toSharedFields } from '../fields/to-fields.ts';
import type { SharedChanges } from '../fields/types.ts';
import { createInvalidFieldError } from '../fields/values.ts';
import { MAX_NESTING } from '../limits.ts';
import type { Collection } from '../model/collection.ts';
import type { SharedModel } from '../model/index.ts';
import { createEmptySettings } from '../rules/defaults.ts';
import { validateCode } from './checks.ts';
import { assertAuthNoneIsEffective, assertNotMisspelled } from './folder-checks.ts';

export interface FolderTarget {
  /** A path of directory names or display names. Default: the collection root. */
  folder?: string;
  /** Creates a missing folder even if its name is similar to an existing folder name. */
  create?: boolean;
}

/**
 * Changes the shared settings of `folder`, or of the collection for `''`. A missing folder is created, unless its name
 * resembles an existing one and `create` is not set.
 */
export function modifyFolder(
  collection: Collection,
  folder: string,
  { create, ...changes }: SharedChanges & Pick<FolderTarget, 'create'>,
  options: WriteOptions = {},
): Promise<FileWriteResult[]> {
  return editCollection(collection, options, (changeSet, locked) =>
    planFolderChanges(changeSet, locked, { folder, create }, changes),
  );
}

async function planFolderChanges(
  changeSet: ChangeSet,
  locked: LockedCollection,
  target: FolderTarget,
  changes: SharedChanges,
): Promise<void> {
  const { collection, directory } = locked;
  const applyChanges = async (model: SharedModel): Promise<SharedModel> => {
    const changed = applyMaskedChanges(model, changes, {
      toFields: toSharedFields,
      change: applySharedChanges,
      secrets: changeSet.secrets,
    });
    await validateCode(toSharedFields(model), toSharedFields(changed));
    return changed;
  };
  const path = await ensureFolder(changeSet, locked, target, applyChanges);
  if (path && changes.auth?.type === 'none') assertAuthNoneIsEffective(collection, path);
  if (path && !existsSync(directory.toAbsolutePath(path))) {
    // The argument may be the name of an existing nested folder without its parent path.
    if (!target.create && !path.includes('/')) assertNotMisspelled(collection, path, collection.list().folders);
    return;
  }
  if (!path && (changes.name ?? changes.sequence ?? changes.tags) !== undefined) {
    throw createInvalidFieldError('Only a folder takes a name, a sequence or tags here.', {
      remedy: 'Name the folder.',
    });
  }

  const [kind, file] = [path ? ('folder' as const) : ('root' as const), collection.shared(path)];
  const emptyModel = path ? createFolderModel(basename(path)) : { request: null, docs: null };
  if (!file)
    return changeSet.createFile(
      directory,
      { kind, path: getSharedFilePath(directory, path) },
      { ...(await applyChanges(emptyModel)), config: { name: collection.name } },
    );
  const changed = await applyChanges(file.model);
  await changeSet.editFile(
    directory,
    kind,
    file,
    changed.meta ? { ...changed, meta: { ...changed.meta, name: changed.meta.name ?? basename(path) } } : changed,
  );
}

/**
 * Resolves `folder` to a path, and adds each missing folder to `changeSet`. `applyChanges` transforms the model of the
 * last segment.
 */
export async function ensureFolder(
  changeSet: ChangeSet,
  locked: LockedCollection,
  { folder: input = '', create }: FolderTarget,
  applyChanges = async (model: SharedModel): Promise<SharedModel> => model,
): Promise<string> {
  const { directory } = locked;
  const names = (
    input &&
    resolveFolder(locked.collection, isAbsolute(input) ? new FileTree(directory.root).toRelativePath(input) : input)
  )
    .split(/[\\/]/)
    .filter((name) => name.trim() && name !== '.');
  if (names.includes('..')) throw new KennelError('OUTSIDE_COLLECTION', `${input} leads outside the collection.`);
  if (names.length > MAX_NESTING) throw new KennelError('LIMIT_EXCEEDED', `Folders may be nested ${MAX_NESTING} deep.`);

  let path = '';
  for (const [index, name] of names.entries()) {
    const parent = path;
    path = directory.getFolderPath(parent, name);
    if (MARKERS.some(({ file }) => existsSync(directory.toAbsolutePath(joinPath(path, file))))) {
      throw new KennelError('OUTSIDE_COLLECTION', `${path} is a collection of its own.`, {
        remedy: 'Name it as the collection.',
      });
    }
    if (directory.hasPath(path)) continue;
    if (!create && existsSync(directory.toAbsolutePath(parent)))
      assertNotMisspelled(locked.collection, name, locked.collection.list(parent, { recursive: false }).folders);
    directory.reservePath(path);
    const model = createFolderModel(name.trim(), getNextSequences(locked, parent).subfolder);
    await changeSet.createFile(
      directory,
      { kind: 'folder', path: getSharedFilePath(directory, path) },
      index === names.length - 1 ? await applyChanges(model) : model,
    );
  }
  return path;
}

export function createFolderModel(name: string, seq?: number): SharedModel {
  return { meta: { name, seq }, request: { ...createEmptySettings(), auth: { mode: 'inherit' } }, docs: '' };
}

export function getSharedFilePath({ dialect }: TargetDirectory, folder: string): string {
  if (folder) return `${folder}/folder.${dialect}`;
  return dialect === 'bru' ? 'collection.bru' : 'opencollection.yml';
}

/** Returns the `seq` values that sort a new request and a new subfolder last in `folder`. */
export function getNextSequences(
  { collection, directory }: LockedCollection,
  folder: string,
): { request: number; subfolder: number } {
  if (!existsSync(directory.toAbsolutePath(folder))) return { request: 1, subfolder: 1 };
  const { requests, folders, broken } = collection.list(folder, { recursive: false });
  const hasParseError = (path: string): boolean =>
    broken.some((file) => file.path.startsWith(`${path}/`) || file.path === path);
  return {
    request: getNextNumber(requests.map(({ model }) => model.seq)),
    subfolder: getNextNumber(
      folders.map((path) => (hasParseError(path) ? 0 : collection.shared(path)?.model.meta?.seq)),
    ),
  };
}

/** Returns the `seq` that sorts after the items with the `seq` values `numbers`. */
export function getNextNumber(numbers: (number | undefined)[]): number {
  return Math.floor(numbers.reduce<number>((last, seq) => Math.max(last, Number(seq) || 0), numbers.length)) + 1;
}
