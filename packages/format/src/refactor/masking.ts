import { KennelError } from '@kennel/bruno-core';
import type { Document } from '../usages/documents.ts';
import { listTextFields } from '../usages/text-fields.ts';
import { listDocumentCredentials } from '../usages/text-matches.ts';
import type { Draft } from './draft.ts';

/** A literal credential is recognized by its name, so a new name could unmask it in every later read of the file. */
export function assertCredentialsMasked(draft: Draft, previous: Document): void {
  const credentials = listDocumentCredentials(previous).filter(Boolean);
  if (credentials.length === 0) return;
  const { path } = previous.file;
  const current = draft.files.get(path)?.document as Document;
  const maskedValues = listDocumentCredentials(current);
  const countFields = (document: Document, value: string): number =>
    listTextFields(document, (text) => text.includes(value)).length;
  const isUnmaskedValue = (value: string): boolean =>
    !maskedValues.some((masked) => masked.includes(value)) &&
    countFields(current, value) >= countFields(previous, value);
  if (!credentials.some(isUnmaskedValue)) return;
  throw new KennelError('MASKED_VALUE', `A literal credential in ${path} would no longer be masked.`, {
    remedy: 'Use a name that denotes a credential, such as one that ends in "Token", or make the value a secret first.',
  });
}
