import type { OpenApiDocument } from '@kennel/bruno-openapi';
import { MAX_FILE_BYTES } from '../../limits.ts';
import type { CredentialNames } from './convert-document.ts';
import { maskExampleCredentials } from './example-credentials.ts';

export { SNAPSHOT_FILE } from '../../collection/openapi-locations.ts';
export const METADATA_KEY = 'x-kennel';
export const SNAPSHOT_VERSION = 1;

export interface SnapshotMetadata {
  /** The folder that contains the document's requests. Empty for the collection root. */
  folder: string;
  credentialNames: CredentialNames;
}

/** Serializes the snapshot: the bundled `document` with its credentials masked, and `metadata`. */
export function formatSnapshot(document: OpenApiDocument, metadata: SnapshotMetadata): string {
  const { [METADATA_KEY]: _previous, ...content } = maskExampleCredentials(document);
  const snapshot = { [METADATA_KEY]: { version: SNAPSHOT_VERSION, ...metadata }, ...content };
  const indented = `${JSON.stringify(snapshot, null, '\t')}\n`;
  // Falls back to minified JSON if the indented text exceeds `MAX_FILE_BYTES`.
  return Buffer.byteLength(indented) <= MAX_FILE_BYTES ? indented : JSON.stringify(snapshot);
}
