import pluralize from 'pluralize';
import { applyRequestChanges, getRenamedPath } from '../../author/request-changes.ts';
import { createCallUpdater } from '../../author/request-references.ts';
import { serializeDocument } from '../../author/rewrite.ts';
import { createInvalidFieldError } from '../../fields/values.ts';
import type { Document } from '../../usages/documents.ts';
import type { Draft } from '../draft.ts';
import { throwPrefixedError } from '../errors.ts';
import { selectRequests } from '../selection.ts';
import type { OperationResult, RefactorOperation } from '../types.ts';

export async function modifyRequests(
  draft: Draft,
  { select, changes: { filename, ...changes } }: RefactorOperation<'modifyRequests'>,
): Promise<OperationResult> {
  const documents = selectRequests(draft, select);
  const isRename = (changes.name ?? filename) !== undefined;
  if (isRename && documents.length > 1)
    throw createInvalidFieldError(`"name" and "filename" apply to one request, but ${documents.length} are selected.`);
  const { path, model } = (documents[0] as Document<'request'>).file;
  const identity = { path: getRenamedPath(draft.directory, path, filename), name: changes.name ?? model.name };
  if (isRename) {
    draft.assertFilesReadable();
    draft.assertPathIsUnused(identity.path, path);
    await draft.rewriteDocuments(
      draft.listDocuments(),
      createCallUpdater(draft.collection, new Map([[path, identity]])),
    );
  }

  // The requests are serialized concurrently, so that the worker's work overlaps verification.
  const pending = documents.map(async ({ file }) => {
    const document = draft.files.get(file.path)?.document as Document<'request'>;
    const changedModel = await applyRequestChanges(document.file, changes, draft.secrets).catch((cause) =>
      throwPrefixedError(file.path, cause),
    );
    const changed = await serializeDocument(document, changedModel, draft.collection.dialect);
    draft.setDocument(changed);
    return changed.file.text !== file.text || identity.path !== path;
  });
  const changedCount = (await Promise.all(pending)).filter(Boolean).length;
  if (identity.path !== path) draft.moveFile(path, identity.path);
  return { summary: `Changed ${changedCount} of ${pluralize('request', documents.length, true)}` };
}
