import { KennelError } from '@kennel/bruno-core';
import type { ChangeSet, FileWriteResult } from '../edit/change-set.ts';
import type { TargetDirectory } from '../edit/target-directory.ts';
import { editCollection, type WriteOptions } from '../edit/transaction.ts';
import type { Collection } from '../model/collection.ts';
import type { FileKind, Models } from '../model/file-kinds.ts';
import type { Environment, RequestModel, SharedModel } from '../model/index.ts';
import { createEmptySettings } from '../rules/defaults.ts';
import { createFolderModel, ensureFolder, getNextSequences, getSharedFilePath } from './folders.ts';

export interface FolderItem {
  type: 'folder';
  name: string;
  /** The settings that the folder's requests inherit. */
  root?: Partial<SharedModel> | null;
  items?: Item[];
}

export type Item = RequestModel | FolderItem;

export interface Contents {
  /** In execution order; `seq` is reassigned. A number is appended to a name that is in use. */
  items?: Item[];
  environments?: (Environment & { name: string })[];
}

export interface AddOptions extends WriteOptions {
  /**
   * If set, lost whitespace is reported as `VALUE_TRIMMED`, and a file with any other loss is reported as
   * `UNWRITABLE_VALUE` and skipped. Otherwise a value that the dialect cannot store aborts the operation.
   */
  onProblem?(error: KennelError): void;
  /** Verifies each new file with Kennel's parser instead of Bruno's. Intended for large sets of generated files. */
  usesOwnReader?: boolean;
  /** Adds further changes to the same transaction. */
  extendChangeSet?(changeSet: ChangeSet, directory: TargetDirectory): Promise<void>;
}

/** Adds the requests, folders and environments of `contents` to `collection` in one transaction. */
export function addItems(
  collection: Collection,
  contents: Contents & { folder?: string },
  options: AddOptions = {},
): Promise<FileWriteResult[]> {
  return editCollection(collection, options, async (changeSet, locked) => {
    const folder = await ensureFolder(changeSet, locked, contents);
    await planContents(changeSet, locked.directory, contents, options, { folder, ...getNextSequences(locked, folder) });
  });
}

export async function planContents(
  changeSet: ChangeSet,
  directory: TargetDirectory,
  { items = [], environments = [], root }: Contents & { root?: Models['root'] },
  { onProblem, extendChangeSet, usesOwnReader }: AddOptions,
  start = { folder: '', request: 1, subfolder: 1 },
): Promise<void> {
  async function createFile<Kind extends FileKind>(kind: Kind, path: string, model: Models[Kind]): Promise<boolean> {
    const onTrimmed = (field: string): void =>
      onProblem?.(new KennelError('VALUE_TRIMMED', `${path}: the white space in ${field} could not be kept.`));
    try {
      await changeSet.createFile(directory, { kind, path, usesOwnReader, onTrimmed: onProblem && onTrimmed }, model);
      return true;
    } catch (error) {
      if (!onProblem || !(error instanceof KennelError) || error.code !== 'UNWRITABLE_VALUE') throw error;
      onProblem(error);
      return false;
    }
  }

  /** Creates the files for `level` concurrently, so that serialization in the worker overlaps verification. */
  function addLevel(level: Item[], { folder, request, subfolder }: typeof start): Promise<unknown>[] {
    return level.flatMap((item) => {
      const name = item.name?.trim() || 'Untitled';
      if (item.type !== 'folder') {
        const model = adaptToDialect(directory, { ...item, name, seq: request++ });
        return createFile('request', directory.getRequestPath(folder, name, { numbered: true }), model);
      }
      const path = directory.getFolderPath(folder, name, { numbered: true });
      directory.reservePath(path);
      const { meta, request: defaults, docs } = createFolderModel(name, subfolder++);
      const model = {
        meta: { ...item.root?.meta, ...meta },
        request: { ...createEmptySettings(), ...defaults, ...item.root?.request },
        docs: item.root?.docs ?? docs,
      };
      return [
        createFile('folder', getSharedFilePath(directory, path), model),
        ...addLevel(item.items ?? [], { folder: path, request: 1, subfolder: 1 }),
      ];
    });
  }

  // The root file of a YAML collection is its marker file, so it cannot be skipped.
  if (root && !(await createFile('root', getSharedFilePath(directory, ''), root)) && directory.dialect === 'yml') {
    await changeSet.createFile(
      directory,
      { kind: 'root', path: getSharedFilePath(directory, '') },
      { request: null, docs: null, config: root.config },
    );
  }
  await Promise.all(addLevel(items, start));
  for (const environment of environments) {
    await createFile('environment', directory.getEnvironmentPath(environment.name, { numbered: true }), environment);
  }
  await extendChangeSet?.(changeSet, directory);
}

/** Returns `model` adjusted so that it has the same behavior in `dialect`. */
export function adaptToDialect({ dialect }: TargetDirectory, model: RequestModel): RequestModel {
  if (dialect === 'bru') return model;
  const isHttp = model.type === 'http-request' || model.type === 'graphql-request';
  if (!isHttp) return model;
  // In YAML the body mode determines the request type, and `encodeUrl` defaults to true if any setting is present.
  const type = model.request.body?.mode === 'graphql' ? 'graphql-request' : 'http-request';
  return { ...model, type, settings: { encodeUrl: false, ...model.settings } };
}
