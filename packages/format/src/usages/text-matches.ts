import { listCredentials } from '../edit/credentials.ts';
import { findLiteralCredentials } from '../fields/mask.ts';
import type { Secrets } from '../fields/secrets.ts';
import type { Models } from '../model/file-kinds.ts';
import type { Document } from './documents.ts';
import { findOccurrences, listTextFields, type Occurrence, type TextField } from './text-fields.ts';

export type TextMatch = Occurrence & { field: TextField };

export function listDocumentCredentials({ kind, file }: Document): string[] {
  if (kind === 'module') return [];
  const { config, examples } = file.model as Partial<Models['root'] & Models['request']>;
  const outsideFields = findLiteralCredentials([{ config }, examples]);
  return kind === 'config' ? outsideFields : [...listCredentials(kind, file.model), ...outsideFields];
}

/**
 * Finds the literal `text`. A match that covers only part of a masked credential is omitted, because repeated searches
 * would reveal the credential.
 */
export function findTextMatches(document: Document, text: string, secrets: Secrets): TextMatch[] {
  const fields = listTextFields(document, (value) => value.includes(text));
  const credentials = fields.length > 0 ? [...listDocumentCredentials(document), ...secrets.values()] : [];
  return fields.flatMap((field) => {
    const masked = credentials.filter(Boolean).flatMap((credential) => findOccurrences(field, credential));
    return findOccurrences(field, text)
      .filter((match) => !masked.some((credential) => splitsCredential(match, credential)))
      .map((match) => ({ ...match, field }));
  });
}

function splitsCredential(match: Occurrence, credential: Occurrence): boolean {
  const [matchEnd, credentialEnd] = [match.index + match.text.length, credential.index + credential.text.length];
  const overlaps = match.index < credentialEnd && credential.index < matchEnd;
  return overlaps && (credential.index < match.index || matchEnd < credentialEnd);
}
