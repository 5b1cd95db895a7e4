import { readFileSync } from 'node:fs';
import type { BatchEdit, Collection } from '@kennel/bruno-format';
import { formatSnapshot, loadOpenApiLink, SNAPSHOT_FILE } from '@kennel/bruno-format/openapi';
import { getChild, type OpenApiDocument, type SecurityScheme } from '@kennel/bruno-openapi';
import { formatScheme } from '../diff/breaking-changes.ts';

const METADATA_KEY = 'x-kennel';

export interface SyncMetadata {
  /** The Bruno folder that contains the document's requests. Empty for the collection root. */
  folder: string;
  /** The variable for each credential, by `<scheme name> <field>`. */
  credentialNames: Record<string, string>;
  /** The method and path of each removed operation that still has a request, so that a later sync can prune it. */
  removedOperations: string[];
}

export interface StoredCopy extends SyncMetadata {
  /** The merge base. Undefined if the collection was linked by the Bruno app or is not linked. */
  document?: OpenApiDocument;
}

export async function loadStoredCopy(collection: Collection): Promise<StoredCopy> {
  const { snapshot, folder = '', credentialNames = {} } = (await loadOpenApiLink(collection)) ?? {};
  const keys = getChild(snapshot?.content[METADATA_KEY], 'removedOperations');
  return {
    document: snapshot,
    folder,
    credentialNames,
    removedOperations: Array.isArray(keys) ? keys.map(String) : [],
  };
}

/** Returns the edit that stores `document`, and whether its content differs from that of `stored`. */
export function planStoredCopy(
  stored: StoredCopy,
  document: OpenApiDocument,
  { removedOperations, ...metadata }: SyncMetadata,
): { edit: BatchEdit; isOutdated: boolean } {
  const text = formatSnapshot(document, { ...metadata, ...(removedOperations.length > 0 && { removedOperations }) });
  const storedText = stored.document && new TextDecoder().decode(readFileSync(stored.document.location));
  const isOutdated =
    storedText !== undefined && storedText !== text && formatContent(storedText) !== formatContent(text);
  return { edit: { type: 'write', path: SNAPSHOT_FILE, text }, isOutdated };
}

/** A formatter or a checkout may have changed the white space of the stored copy. */
function formatContent(snapshotText: string): string {
  return JSON.stringify({ ...JSON.parse(snapshotText), [METADATA_KEY]: undefined });
}

/** Returns the credential variable names of `stored`, preserved for security schemes that `document` only renamed. */
export function renameCredentialKeys(stored: StoredCopy, document: OpenApiDocument): Record<string, string> {
  const [before, after] = [listSchemes(stored.document), listSchemes(document)];
  const added = [...after.values()].filter(({ name }) => !before.has(name));
  const entries = Object.entries(stored.credentialNames).map(([key, variable]) => {
    const separator = key.lastIndexOf(' ');
    const scheme = before.get(key.slice(0, separator));
    if (!scheme || after.has(scheme.name)) return [key, variable];
    const successor = added.find((candidate) => formatScheme(candidate) === formatScheme(scheme));
    return [successor ? successor.name + key.slice(separator) : key, variable];
  });
  return Object.fromEntries(entries);
}

function listSchemes(document: OpenApiDocument | undefined): Map<string, SecurityScheme> {
  const requirements = document ? [document, ...document.operations].flatMap(({ security }) => security.flat()) : [];
  return new Map(requirements.map(({ scheme }) => [scheme.name, scheme]));
}
