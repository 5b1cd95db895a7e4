import type { OpenApiDocument, Operation } from '@kennel/bruno-openapi';
import { NoteCollector } from '../common/imported.ts';
import { extractCredentials } from '../common/secrets.ts';
import { normalizeRequests } from '../normalize.ts';
import { type ConvertedDocument, convertDocument } from './convert-document.ts';
import { findExampleCredentials } from './example-credentials.ts';
import type { SnapshotMetadata } from './snapshot.ts';

/**
 * Converts `operations` of `document` to the models that an import into `folder` writes. A credential in an example
 * becomes a secret variable of each environment, whose name is not in `reservedNames`.
 */
export function convertOperations(
  document: OpenApiDocument,
  operations: Operation[],
  { folder, credentialNames, reservedNames = [] }: SnapshotMetadata & { reservedNames?: string[] },
): ConvertedDocument {
  const converted = convertDocument(document, { operations, credentialNames, reservedNames });
  const { name, root, items, environments } = converted;
  const imported = { name, root, items, environments, knownCredentials: findExampleCredentials(document) };
  const notes = new NoteCollector();
  normalizeRequests(imported, folder !== '', notes);
  const usedNames = [...reservedNames, ...Object.values(converted.credentialNames)];
  for (const secretName of extractCredentials(imported, usedNames, notes)) {
    for (const { variables } of environments)
      variables?.push({ name: secretName, value: '', enabled: true, type: 'text', secret: true });
  }
  return converted;
}
