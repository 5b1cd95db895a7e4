import { findNearestNames, KennelError } from '@kennel/bruno-core';
import pluralize from 'pluralize';
import { createInvalidFieldError } from '../../fields/values.ts';
import type { Document } from '../../usages/documents.ts';
import { toUsages } from '../../usages/find-usages.ts';
import { loadGlobalEnvironments } from '../../usages/global-environments.ts';
import { getValue, listTextFields } from '../../usages/text-fields.ts';
import { findVariableReferences, type VariableReference } from '../../usages/variables.ts';
import type { Draft } from '../draft.ts';
import { assertCredentialsMasked } from '../masking.ts';
import type { OperationResult, RefactorOperation } from '../types.ts';

/** The names that `bru.setVar` accepts, except those that `.env` supplies. */
const VARIABLE_NAME = /^(?!process\.env\.)[\w.-]+$/;

export async function renameVariable(
  draft: Draft,
  { from, to }: RefactorOperation<'renameVariable'>,
): Promise<OperationResult> {
  if (!VARIABLE_NAME.test(to))
    throw createInvalidFieldError(`"${to}" is not a variable name.`, {
      remedy: 'Use letters, digits, "_", "-" and ".".',
    });
  if (/^$|^(process\.env\.|[$?])/.test(from))
    throw createInvalidFieldError(`"${from}" is not a variable of the collection.`, { remedy: 'Use replaceText.' });
  draft.assertFilesReadable();
  const globals = await loadGlobalEnvironments(draft.collection);
  const documents = [...draft.listDocuments(), ...globals];
  const { references: found, unreadable } = findVariableReferences(documents, from);
  if (unreadable[0]) throw unreadable[0].error;
  const references = found.filter(({ role }) => role !== 'computed');
  if (references.length === 0) throw createNotFoundError(documents, from);
  assertLocalVariable(references, globals, from);
  const [collision] = listLiteralReferences(documents, to);
  if (collision) {
    const message = `${collision.document.file.path} already uses a variable named "${to}".`;
    throw new KennelError('ALREADY_EXISTS', message, { remedy: 'Choose another name.' });
  }

  const byDocument = Map.groupBy(references, ({ document }) => document);
  const fileCount = await draft.rewriteDocuments(byDocument.keys(), (document) =>
    (byDocument.get(document) ?? []).map(({ field, index }) => ({ field, index, text: from, newText: to })),
  );
  assertUsagesResolve(draft, references, from, to);
  for (const [document, group] of byDocument)
    if (group.some(({ role }) => role === 'definition')) assertCredentialsMasked(draft, document);
  return {
    summary: `Renamed ${pluralize('usage', references.length, true)} in ${pluralize('file', fileCount, true)}`,
    computed: toUsages(found.filter(({ role }) => role === 'computed')),
    notes: listSupplyNotes(references, to),
  };
}

function listLiteralReferences(documents: Document[], name: string): VariableReference[] {
  return findVariableReferences(documents, name).references.filter(({ role }) => role !== 'computed');
}

function assertLocalVariable(references: VariableReference[], globals: Document[], name: string): void {
  const path = references.find(({ document }) => globals.includes(document))?.document.file.path;
  if (!path) return;
  throw new KennelError('OUTSIDE_COLLECTION', `"${name}" is in the global environment ${path}.`, {
    remedy: 'Other collections may read it. Use replaceText in each, and update that environment.',
  });
}

/** A name with `-` or `.` is not an identifier, and a name with `.` cannot start a property path. */
function assertUsagesResolve(draft: Draft, references: VariableReference[], from: string, to: string): void {
  const dependent = references.find(({ syntax, text }) => syntax === 'identifier' || text !== from);
  if (!dependent || listLiteralReferences(draft.listDocuments(), to).length === references.length) return;
  const { document, text } = dependent;
  throw createInvalidFieldError(`With the name "${to}", usages such as ${text} in ${document.file.path} would break.`, {
    remedy: 'Choose a name that is a JavaScript identifier.',
  });
}

function listSupplyNotes(references: VariableReference[], to: string): string[] {
  const isSecret = references.some(
    ({ role, document, field }) =>
      role === 'definition' && getValue(document.file.model, [...field.path.slice(0, -1), 'secret']),
  );
  if (isSecret) return [`"${to}" is a secret: supply its value under the new name, as in BRUNO_SECRET_${to}.`];
  if (references.some(({ role }) => role !== 'read')) return [];
  return [`The collection does not define "${to}": supply it under the new name, in a run's variables or data file.`];
}

function createNotFoundError(documents: Document[], name: string): KennelError {
  const names = documents
    .flatMap((document) => listTextFields(document, Boolean))
    .filter((field) => field.name === 'vars' && field.path.at(-1) === 'name');
  return new KennelError('VARIABLE_NOT_FOUND', `Nothing defines, writes or reads "${name}".`, {
    candidates: findNearestNames(name, new Set(names.map(({ text }) => text))),
  });
}
