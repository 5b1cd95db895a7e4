import { readFileSync } from 'node:fs';
import { KennelError } from '@kennel/bruno-core';
import { resolveRequest } from '../collection/resolve-request.ts';
import type { ChangeSet, FileWriteResult } from '../edit/change-set.ts';
import { editCollection, type LockedCollection, type WriteOptions } from '../edit/transaction.ts';
import { createRequestModel } from '../fields/change.ts';
import type { NewExample } from '../fields/example.ts';
import { changePoll } from '../fields/poll.ts';
import { applyMaskedChanges } from '../fields/restore.ts';
import { toRequestFields } from '../fields/to-fields.ts';
import type { RequestChanges } from '../fields/types.ts';
import { createInvalidFieldError } from '../fields/values.ts';
import type { Collection } from '../model/collection.ts';
import type { RequestModel } from '../model/index.ts';
import { validateCode } from './checks.ts';
import { planExamples } from './examples.ts';
import { ensureFolder, type FolderTarget, getNextSequences } from './folders.ts';
import { applyRequestChanges, getRenamedPath } from './request-changes.ts';
import { updateCallers } from './request-references.ts';

export type NewRequest = RequestChanges & { name: string; url: string };

/** Writes a request to a new file, sorted last in `folder` unless `sequence` is set. Missing folders are created. */
export function createRequest(
  collection: Collection,
  { folder, ...fields }: NewRequest & { folder?: string },
  options: WriteOptions = {},
): Promise<FileWriteResult[]> {
  return editCollection(collection, options, (changeSet, locked) =>
    planRequests(changeSet, locked, [fields], { folder }),
  );
}

export async function planRequests(
  changeSet: ChangeSet,
  locked: LockedCollection,
  requests: NewRequest[],
  target: FolderTarget,
): Promise<void> {
  const { directory } = locked;
  const folder = await ensureFolder(changeSet, locked, target);
  let sequence = getNextSequences(locked, folder).request;
  for (const fields of requests) {
    const input = { ...fields, name: fields.name.trim(), sequence: fields.sequence ?? sequence++ };
    const path = directory.getRequestPath(folder, fields.name);
    const model = await createValidatedModel(input, path, changeSet).catch((error) => {
      if (requests.length === 1 || !(error instanceof KennelError)) throw error;
      throw new KennelError(error.code, `In the request "${input.name}": ${error.message}`, { ...error });
    });
    await changeSet.createFile(directory, { kind: 'request', path }, model);
  }
}

async function createValidatedModel(
  { poll, ...fields }: NewRequest,
  path: string,
  { secrets }: ChangeSet,
): Promise<RequestModel> {
  if (!fields.url.trim()) throw createInvalidFieldError('The URL is empty.');
  const created = applyMaskedChanges(createRequestModel({}), fields, {
    toFields: toRequestFields,
    change: (_, restored) => createRequestModel(restored),
    secrets,
  });
  const model = changePoll(created, poll, path);
  await validateCode({}, toRequestFields(model));
  return model;
}

/**
 * Applies `changes` to `request`, rewriting only the bytes of the changed fields. `filename` renames the file, and
 * `examples` are appended to its saved examples.
 *
 * @example
 * await modifyRequest(collection, 'Users/Create', { headers: { 'X-Trace': 'on' } });
 */
export function modifyRequest(
  collection: Collection,
  request: string,
  { filename, examples, ...changes }: RequestChanges & { filename?: string; examples?: NewExample[] },
  options: WriteOptions = {},
): Promise<FileWriteResult[]> {
  return editCollection(collection, options, async (changeSet, { collection, directory }) => {
    const file = resolveRequest(collection, request);
    const changed = await applyRequestChanges(file, changes, changeSet.secrets);
    const path = getRenamedPath(directory, file.path, filename);
    const model = await updateCallers(changeSet, collection, file, { path, model: changed });
    await changeSet.editFile(directory, 'request', file, model);
    if (examples) await planExamples(changeSet, { file, model, dialect: directory.dialect }, examples);
    changeSet.renameLastFile(directory, path);
  });
}

/** Deletes `request`. A file that does not parse can be deleted by its path. */
export function deleteRequest(
  collection: Collection,
  request: string,
  options: WriteOptions = {},
): Promise<FileWriteResult[]> {
  return editCollection(collection, options, async (changeSet, { collection }) => {
    try {
      changeSet.removeFile(resolveRequest(collection, request));
    } catch (error) {
      const broken = collection.list().broken.find((file) => file.error === error);
      if (!broken || !['PARSE_ERROR', 'NOT_UTF8'].includes(broken.error.code)) throw error;
      changeSet.removeFile({ ...broken, text: readFileSync(broken.absolutePath, 'utf8') });
    }
  });
}
