import { ChangeSet } from '../edit/change-set.ts';
import { editCollection } from '../edit/transaction.ts';
import { createInvalidFieldError } from '../fields/values.ts';
import type { Collection } from '../model/collection.ts';
import { loadDocuments } from '../usages/documents.ts';
import { Draft } from './draft.ts';
import { throwPrefixedError } from './errors.ts';
import { deleteEnvironment, deleteFolder, deleteRequests } from './operations/delete.ts';
import { modifyRequests } from './operations/modify-requests.ts';
import { moveFolder } from './operations/move-folder.ts';
import { renameVariable } from './operations/rename-variable.ts';
import { reorderItems } from './operations/reorder.ts';
import { replaceText } from './operations/replace-text.ts';
import { planDraftChanges } from './plan-changes.ts';
import type { OperationResult, OperationType, RefactorOperation, RefactorOptions, RefactorResult } from './types.ts';

type Handler<Type extends OperationType> = (
  draft: Draft,
  operation: RefactorOperation<Type>,
) => OperationResult | Promise<OperationResult>;

const HANDLERS: { [Type in OperationType]: Handler<Type> } = {
  renameVariable,
  replaceText,
  modifyRequests,
  deleteRequests,
  moveFolder,
  deleteFolder,
  reorder: reorderItems,
  deleteEnvironment,
};

export async function applyOperations(
  collection: Collection,
  operations: RefactorOperation[],
  options: RefactorOptions,
): Promise<RefactorResult> {
  const result: RefactorResult = { operations: [], files: [] };
  await editCollection(collection, options, async (changeSet, locked) => {
    const draft = new Draft(locked, await loadDocuments(locked.collection), changeSet.secrets, options.secretFiles);
    for (const [index, operation] of operations.entries())
      result.operations.push(await applyOperation(draft, operation, index));
    const plannedChanges = options.dryRun ? new ChangeSet(changeSet.secrets) : changeSet;
    result.files = planDraftChanges(plannedChanges, draft);
    if (options.dryRun) plannedChanges.validateChanges();
  });
  return result;
}

async function applyOperation<Type extends OperationType>(
  draft: Draft,
  operation: RefactorOperation<Type>,
  index: number,
): Promise<OperationResult> {
  const { type } = operation;
  try {
    if (!Object.hasOwn(HANDLERS, type))
      throw createInvalidFieldError('The type is unknown.', { candidates: Object.keys(HANDLERS) });
    return await HANDLERS[type](draft, operation);
  } catch (cause) {
    return throwPrefixedError(`operations[${index}] (${type})`, cause);
  }
}
