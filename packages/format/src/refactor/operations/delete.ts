import { posix } from 'node:path';
import { findNearestNames, KennelError } from '@kennel/bruno-core';
import pluralize from 'pluralize';
import { ENVIRONMENTS_DIRECTORY } from '../../collection/layout.ts';
import { createInvalidFieldError } from '../../fields/values.ts';
import { createRequestCallFinder } from '../../usages/request-calls.ts';
import type { Draft } from '../draft.ts';
import { requireFolder, selectRequests } from '../selection.ts';
import type { OperationResult, RefactorOperation } from '../types.ts';

export function deleteRequests(
  draft: Draft,
  { select, confirm }: RefactorOperation<'deleteRequests'>,
): OperationResult {
  if (Object.values(select).every((criterion) => criterion === undefined))
    throw createInvalidFieldError('"select" is empty.', { remedy: 'Give requests, folder, tags or method.' });
  const paths = selectRequests(draft, select).map(({ file }) => file.path);
  return deleteFiles(draft, paths, pluralize('request', paths.length, true), confirm);
}

export function deleteFolder(draft: Draft, operation: RefactorOperation<'deleteFolder'>): OperationResult {
  const folder = requireFolder(draft, operation.folder);
  if (!folder) throw createInvalidFieldError('The collection root cannot be deleted.');
  const { files, directories } = draft.loadFolder(folder);
  const result = deleteFiles(
    draft,
    files,
    `${folder} with ${pluralize('file', files.length, true)}`,
    operation.confirm,
  );
  for (const path of directories) draft.directories.delete(path);
  return result;
}

export function deleteEnvironment(
  draft: Draft,
  { name, confirm }: RefactorOperation<'deleteEnvironment'>,
): OperationResult {
  draft.assertFilesReadable(ENVIRONMENTS_DIRECTORY);
  const files = draft.listDocuments().flatMap(({ kind, file }) => (kind === 'environment' ? file : []));
  const pathsByName = new Map(files.map(({ path }) => [posix.parse(path).name, path]));
  const path = pathsByName.get(name);
  if (!path) {
    const candidates = findNearestNames(name, pathsByName.keys());
    throw new KennelError('ENVIRONMENT_NOT_FOUND', `There is no environment named "${name}".`, { candidates });
  }
  const notes = files.filter(({ model }) => model.extends === name).map((file) => `${file.path} extends "${name}".`);
  return { ...deleteFiles(draft, [path], path, confirm), notes };
}

/** Deletes `paths`, and notes each remaining script that calls a deleted request. */
function deleteFiles(draft: Draft, paths: string[], description: string, confirm: boolean): OperationResult {
  if (confirm !== true)
    throw new KennelError('INVALID_ARGUMENTS', `This would delete ${description}.`, { remedy: 'Set confirm to true.' });
  const deletedPaths = new Set(paths);
  const findCalls = createRequestCallFinder(draft.collection);
  const notes = draft
    .listDocuments()
    .filter(({ file }) => !deletedPaths.has(file.path))
    .flatMap((document) =>
      findCalls(document)
        .filter(({ target }) => deletedPaths.has(target.path))
        .map(({ callee, target }) => `${callee} in ${document.file.path} names the deleted ${target.path}.`),
    );
  for (const path of paths) draft.files.delete(path);
  return { summary: `Deleted ${description}`, notes };
}
