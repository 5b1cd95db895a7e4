import { KennelError } from '@kennel/bruno-core';
import { createReader, loadDocument, type OpenApiDocument } from '@kennel/bruno-openapi';
import { findOpenApiLocations } from '../../collection/openapi-locations.ts';
import type { Collection } from '../../model/collection.ts';
import { METADATA_KEY, SNAPSHOT_FILE, SNAPSHOT_VERSION, type SnapshotMetadata } from './snapshot.ts';

export interface OpenApiLink extends SnapshotMetadata {
  /** The document's URL or absolute path, for `loadDocument`. Absent if it was imported from text. */
  location?: string;
  groupBy: 'tags' | 'path';
  lastSyncDate?: string;
  specHash?: string;
  /** The stored snapshot of the document. Undefined if the Bruno app created the link. */
  snapshot?: OpenApiDocument;
}

/** Loads the OpenAPI config entry and the snapshot of `collection`. Returns undefined if both are absent. */
export async function loadOpenApiLink(collection: Collection): Promise<OpenApiLink | undefined> {
  const locations = findOpenApiLocations(collection);
  if (!locations) return undefined;
  const { root, config } = collection;
  const entry = Array.isArray(config.openapi) ? config.openapi[0] : undefined;
  const getEntryString = (key: string) => (typeof entry?.[key] === 'string' ? entry[key] : undefined);
  const snapshot = locations.snapshot
    ? await loadDocument(locations.snapshot, { read: createReader({ directories: [root] }) })
    : undefined;

  const { version, folder = '', credentialNames = {} } = Object(snapshot?.content[METADATA_KEY]);
  if (snapshot && version !== SNAPSHOT_VERSION) {
    throw new KennelError('UNSUPPORTED_VERSION', `${SNAPSHOT_FILE} does not have format version ${SNAPSHOT_VERSION}.`, {
      place: snapshot.locate(`/${METADATA_KEY}/version`),
      remedy: 'Update Kennel, or delete the file.',
    });
  }
  return {
    location: locations.source,
    groupBy: entry?.groupBy === 'path' ? 'path' : 'tags',
    lastSyncDate: getEntryString('lastSyncDate'),
    specHash: getEntryString('specHash'),
    snapshot,
    folder,
    credentialNames,
  };
}
