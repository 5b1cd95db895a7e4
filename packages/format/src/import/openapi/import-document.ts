import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { createReader, loadDocument, type OpenApiDocument, type ReaderOptions } from '@kennel/bruno-openapi';
import type { Collection } from '../../model/collection.ts';
import { maskUrlCredentials } from '../../rules/credentials.ts';
import { createInvalidSourceError, type ImportedCollection, type NoteCollector } from '../common/imported.ts';
import { isHttpUrl } from '../common/is-url.ts';
import { convertDocument } from './convert-document.ts';
import { findExampleCredentials } from './example-credentials.ts';
import { createLinkEntry, planLinkEntry } from './record-link.ts';
import { formatSnapshot, SNAPSHOT_FILE } from './snapshot.ts';

export interface DocumentSource {
  text: string;
  /** A path or a URL. Absent for text that the caller supplied. */
  location?: string;
}

/** Converts an OpenAPI document. `target` specifies the destination collection and the names in use in it. */
export async function importDocument(
  { text, location }: DocumentSource,
  { directories, fetch }: ReaderOptions,
  target: { collection?: Collection; reservedNames: string[] },
  notes: NoteCollector,
): Promise<ImportedCollection> {
  const defaultDirectories = location === undefined || isHttpUrl(location) ? [] : [dirname(location)];
  const read = createReader({ directories: [...defaultDirectories, ...(directories ?? [])], fetch });
  const document = await loadDocument(location ?? 'openapi', { text, read });
  const { requests, failures, credentialNames, ...imported } = convertDocument(document, target);
  if (requests.length === 0) throwConversionError(document, failures[0]?.error);

  for (const { message, place } of document.warnings)
    notes.addNote(maskUrlCredentials(message), `${maskUrlCredentials(place.file)}:${place.line}`);
  for (const { operation } of failures)
    notes.addNote('The operation was left out, because it needs an unresolved reference.', operation.key);
  for (const { operation, model, notes: messages } of requests) {
    for (const message of messages) notes.addNote(message, model.name);
    if (Object(document.content.paths)[operation.path]?.[operation.method.toLowerCase()]?.callbacks)
      notes.addNote('Callbacks were left out.', model.name);
  }
  if (document.content.webhooks) notes.addNote('Webhooks were left out.');
  for (const { name, variables } of imported.environments) {
    if (!/^\w+:\/\/[^%]+(\/|$)/.test(String(variables?.[0]?.value)))
      notes.addNote('The document names no host. Set baseUrl in the environment.', name);
  }

  const { collection } = target;
  const isLinked =
    collection && (collection.config.openapi?.length || existsSync(join(collection.root, SNAPSHOT_FILE)));
  if (isLinked) notes.addNote('The collection is already linked to a document, so it was not linked to this one.');
  return {
    ...imported,
    knownCredentials: findExampleCredentials(document),
    link: isLinked
      ? undefined
      : {
          createConfig: (root) => (location === undefined ? {} : { openapi: [createLinkEntry(document, root)] }),
          planFiles(changeSet, directory, folder) {
            changeSet.addTextFile(directory, SNAPSHOT_FILE, formatSnapshot(document, { folder, credentialNames }));
            if (collection && location !== undefined)
              planLinkEntry(changeSet, directory, createLinkEntry(document, directory.root));
          },
        },
  };
}

/** Prefers the warning for an unresolved reference to `failure`, because it also states the cause. */
function throwConversionError({ warnings }: OpenApiDocument, failure: KennelError | undefined): never {
  const warning = warnings.find(({ code }) => code === 'UNRESOLVED_REFERENCE') ?? warnings[0];
  if (!warning)
    throw failure ?? createInvalidSourceError('The document has no operation.', 'Check that it has "paths".');
  const code = warning.code === 'UNRESOLVED_REFERENCE' ? warning.code : 'INVALID_DOCUMENT';
  throw new KennelError(code, maskUrlCredentials(warning.message), { place: warning.place });
}
