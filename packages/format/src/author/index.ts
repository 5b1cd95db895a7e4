import type { WriteOptions } from '../edit/transaction.ts';
import type { Finding } from '../lint/framework/finding.ts';
import type { Collection } from '../model/collection.ts';
import type * as Operations from './operations.ts';

export { type FileContent, writeFileAtomically } from '../disk/atomic-write.ts';
export { EditHistory, type EditHistoryLimits, type UndoResult } from '../disk/history.ts';
export type { FileWriteResult } from '../edit/change-set.ts';
export type { WriteOptions } from '../edit/transaction.ts';
export type { BatchEdit } from './batch.ts';
export type { CreateOptions, NewCollection } from './create-collection.ts';
export type { Entity } from './crud.ts';
export type { AddOptions, Contents, FolderItem, Item } from './items.ts';
export type { Destination } from './move.ts';
export type { NewRequest } from './requests.ts';
export type { Suite } from './suite.ts';

/** Defers loading the write operations until the first call, because most programs only read. */
function createLazyOperation<Name extends keyof typeof Operations>(name: Name): (typeof Operations)[Name] {
  const callOperation = async (...args: unknown[]): Promise<unknown> => {
    // Starts the serializer worker concurrently with the import of the write operations.
    (await import('../edit/filestore-worker.ts')).startFilestoreWorker();
    return Reflect.apply((await import('./operations.ts'))[name], undefined, args);
  };
  return callOperation as (typeof Operations)[Name];
}

export const createCollection = createLazyOperation('createCollection');
export const addItems = createLazyOperation('addItems');
export const applyEdits = createLazyOperation('applyEdits');
export const modifyFolder = createLazyOperation('modifyFolder');
export const createRequest = createLazyOperation('createRequest');
export const modifyRequest = createLazyOperation('modifyRequest');
export const moveRequest = createLazyOperation('moveRequest');
export const deleteRequest = createLazyOperation('deleteRequest');
export const createSuite = createLazyOperation('createSuite');
export const createCrudRequests = createLazyOperation('createCrudRequests');
export const createEnvironment = createLazyOperation('createEnvironment');
export const updateEnvironment = createLazyOperation('updateEnvironment');
export const removeEnvironmentVariable = createLazyOperation('removeEnvironmentVariable');

/** Applies the fixes of the findings for which `include` returns true (default: all), and returns those findings. */
export async function fixCollection(
  collection: Collection,
  include?: (finding: Finding) => boolean,
  options?: WriteOptions,
): Promise<Finding[]> {
  return (await import('./fix.ts')).applyAllFixes(collection, include, options);
}
