import { KennelError } from '@kennel/bruno-core';
import pluralize from 'pluralize';
import { validateCode } from '../../author/checks.ts';
import { type Replacement, serializeDocument } from '../../author/rewrite.ts';
import { toFields } from '../../edit/model-diff.ts';
import { deriveQueryParams, getSentQueryRows } from '../../fields/query.ts';
import { createInvalidFieldError } from '../../fields/values.ts';
import type { Document } from '../../usages/documents.ts';
import { findTextMatches } from '../../usages/text-matches.ts';
import type { Draft } from '../draft.ts';
import { throwPrefixedError } from '../errors.ts';
import { assertCredentialsMasked } from '../masking.ts';
import { selectRequests } from '../selection.ts';
import type { OperationResult, RefactorOperation } from '../types.ts';

export async function replaceText(
  draft: Draft,
  { from, to, select, fields }: RefactorOperation<'replaceText'>,
): Promise<OperationResult> {
  if (!from) throw createInvalidFieldError('"from" is empty.');
  if (!select) draft.assertFilesReadable();
  const documents: Document[] = select ? selectRequests(draft, select) : draft.listDocuments();
  const edits = new Map<Document, Replacement[]>();
  const codeDocuments = new Set<Document>();
  let matchCount = 0;
  for (const document of documents) {
    const matches = findTextMatches(document, from, draft.secrets).filter(
      ({ field }) => fields?.includes(field.name) ?? field.name !== 'config',
    );
    if (matches.length > 0)
      edits.set(
        document,
        matches.map((match) => ({ ...match, newText: to })),
      );
    if (matches.some(({ field }) => field.name === 'scripts' || field.name === 'assert')) codeDocuments.add(document);
    matchCount += matches.length;
  }
  if (matchCount === 0) throw new KennelError('NOT_FOUND', 'The selected fields do not contain the text of "from".');

  await draft.rewriteDocuments(edits.keys(), (document) => edits.get(document) ?? []);
  for (const previous of edits.keys()) {
    const current = draft.files.get(previous.file.path)?.document as Document;
    assertCredentialsMasked(draft, previous);
    if (codeDocuments.has(previous)) await validateChangedCode(previous, current);
    if (previous.kind === 'request' && current.kind === 'request') await syncQueryParams(draft, previous, current);
  }
  return { summary: `Replaced ${pluralize('match', matchCount, true)} in ${pluralize('file', edits.size, true)}` };
}

async function validateChangedCode(previous: Document, current: Document): Promise<void> {
  const [previousCode = {}, currentCode = {}] = [previous, current].map(({ kind, file }) => {
    if (kind === 'module') return { scripts: { module: file.model.text } };
    return kind === 'config' ? {} : toFields(kind, file.model);
  });
  await validateCode(previousCode, currentCode).catch((cause) => throwPrefixedError(current.file.path, cause));
}

/** A match that spans `=` or `&` changes the URL's query string, but not the rows that duplicate it. */
async function syncQueryParams(
  draft: Draft,
  previous: Document<'request'>,
  current: Document<'request'>,
): Promise<void> {
  const { model } = current.file;
  const { url, params } = model.request;
  if (!url?.trim() && previous.file.model.request.url?.trim())
    throw createInvalidFieldError(`The URL of ${current.file.path} would be empty.`);
  const [previousQuery, query] = [previous.file.model, model].map((item) => JSON.stringify(getSentQueryRows(item)));
  if (!params || previousQuery === query) return;
  const pathParams = params.filter(({ type }) => type === 'path');
  const request = {
    ...model.request,
    params: [...deriveQueryParams(model, previous.file.model.request.url ?? ''), ...pathParams],
  };
  draft.setDocument(await serializeDocument(current, { ...model, request }, draft.collection.dialect));
}
