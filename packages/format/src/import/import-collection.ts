import { join } from 'node:path';
import { joinMessageAndRemedy, KennelError } from '@kennel/bruno-core';
import type { ReaderOptions } from '@kennel/bruno-openapi';
import { createCollection, type NewCollection } from '../author/create-collection.ts';
import { type AddOptions, addItems } from '../author/items.ts';
import { catchKennelError } from '../collection/read-file.ts';
import type { FileWriteResult } from '../edit/change-set.ts';
import { startFilestoreWorker } from '../edit/filestore-worker.ts';
import { TargetDirectory } from '../edit/target-directory.ts';
import type { WriteOptions } from '../edit/transaction.ts';
import type { Collection } from '../model/collection.ts';
import type { Dialect } from '../model/index.ts';
import { resolveRealPath } from '../paths.ts';
import {
  createInvalidSourceError,
  type ImportedCollection,
  type ImportNote,
  listRequests,
  NoteCollector,
  type SourceKind,
} from './common/imported.ts';
import { extractCredentials } from './common/secrets.ts';
import { type ConvertedSource, readConvertedSource } from './converted-source.ts';
import { normalizeRequests } from './normalize.ts';
import { readSource } from './read-source.ts';
import { type ImportSource, readSourceText } from './source-text.ts';

interface ExistingDestination extends WriteOptions {
  collection: Collection;
  /** A folder path in `collection`. Default: its root. */
  folder?: string;
}

interface NewDestination {
  /** The directory in which the collection's directory is created. */
  parent: string;
  /** The collection name. Default: the name in the source. */
  name?: string;
  dialect?: Dialect;
  /** Replaces `createCollection`, for a caller that restricts the output directory. */
  create?(parent: string, collection: NewCollection, options: AddOptions): ReturnType<typeof createCollection>;
}

export type Destination = ExistingDestination | NewDestination;

/** Permits OpenAPI references outside the document's directory. `fetch` also loads a URL source. */
export interface ImportOptions extends ReaderOptions {
  /** Called after the source is converted, before the first file is written. */
  onConverted?(requestCount: number): void;
}

export interface ImportResult {
  source: SourceKind | ConvertedSource['kind'];
  root: string;
  /** The paths of the requests that were written. */
  requests: string[];
  environments: string[];
  /** The names of the secret variables, whose values must be supplied at run time. */
  secrets: string[];
  notes: ImportNote[];
}

export async function importCollection(
  source: ImportSource | ConvertedSource,
  destination: Destination,
  options: ImportOptions,
): Promise<ImportResult> {
  const notes = new NoteCollector();
  startFilestoreWorker();
  const existingCollection = 'collection' in destination ? destination.collection : undefined;
  const reservedNames = existingCollection ? listReservedNames(existingCollection) : [];
  async function convertSource(input: ImportSource): ReturnType<typeof readSource> {
    return readSource(await readSourceText(input, options.fetch), notes, async (text) => {
      const location = 'file' in input ? input.file : 'url' in input ? input.url : undefined;
      const { importDocument } = await import('./openapi/import-document.ts');
      return importDocument({ text, location }, options, { collection: existingCollection, reservedNames }, notes);
    });
  }
  const [kind, { link, ...imported }] =
    'kind' in source ? readConvertedSource(source, notes) : await convertSource(source);
  const requestCount = listRequests(imported.items).length;
  const hasEnvironment = ['postman-environment', 'insomnia'].includes(kind) && imported.environments.length > 0;
  if (requestCount === 0 && !hasEnvironment) {
    throw createInvalidSourceError(
      'The source contains no request that can be imported.',
      'Check that the export is complete.',
    );
  }
  normalizeRequests(imported, existingCollection !== undefined, notes);
  const newSecretNames = extractCredentials(imported, reservedNames, notes);
  declareSecrets(imported, newSecretNames, existingCollection !== undefined, notes);
  options.onConverted?.(requestCount);

  const reportProblem = (problem: KennelError): void =>
    notes.addNote(problem.code === 'VALUE_TRIMMED' ? problem.message : joinMessageAndRemedy(problem));
  const addOptions = { onProblem: reportProblem, usesOwnReader: kind === 'openapi' };
  const { root, files } =
    'collection' in destination
      ? await addImportedFolder(destination, kind, { ...imported, link }, addOptions, notes)
      : await createDestination(destination, { ...imported, link }, addOptions);

  notes.locateMarkers(files);
  const paths = files.map(({ path }) => path);
  const variables = imported.environments.flatMap(({ variables = [] }) => variables);
  return {
    source: kind,
    root,
    requests: paths.filter(
      (path) => !/^environments\/|\.(json|proto)$|(^|\/)(folder|collection|opencollection)\.\w+$/.test(path),
    ),
    environments: paths.flatMap((path) => /^environments\/(.*)\.\w+$/.exec(path)?.[1] ?? []),
    secrets: [...new Set([...newSecretNames, ...variables.filter(({ secret }) => secret).map(({ name }) => name)])],
    notes: notes.listNotes(),
  };
}

/** A new variable must not reuse one of these names, or an existing credential would be sent to another API. */
function listReservedNames(collection: Collection): string[] {
  const { requests, folders } = collection.list();
  const texts = [
    ...['', ...folders].map((folder) => catchKennelError(() => collection.shared(folder))),
    ...collection.environmentNames().map((name) => catchKennelError(() => collection.environment(name))),
    ...requests,
  ].map((file) => (file instanceof KennelError ? '' : (file?.text ?? '')));
  return texts.flatMap((text) => text.match(/\w+/g) ?? []);
}

function declareSecrets(
  { environments }: ImportedCollection,
  names: string[],
  isExistingCollection: boolean,
  notes: NoteCollector,
): void {
  if (names.length === 0) return;
  if (environments.length === 0 && !isExistingCollection) environments.push({ name: 'default' });
  for (const name of environments.length === 0 ? names : []) {
    notes.addNote(
      'A credential became a variable that no environment has yet. Add it as a secret, or use one of yours.',
      name,
    );
  }
  const secrets = names.map((name) => ({ name, value: '', enabled: true, type: 'text' as const, secret: true }));
  for (const environment of environments) environment.variables = [...(environment.variables ?? []), ...secrets];
}

function createDestination(
  { parent, name, dialect, create = createCollection }: NewDestination,
  { root, items, environments, link, ...imported }: ImportedCollection,
  addOptions: AddOptions,
): ReturnType<typeof createCollection> {
  const collectionName = name ?? (imported.name || 'Imported');
  const config = link?.createConfig(
    join(resolveRealPath(parent), new TargetDirectory(parent, 'yml').sanitizeName(collectionName.trim())),
  );
  return create(
    parent,
    { name: collectionName, dialect, root, items, environments, config: config ?? imported.config },
    { ...addOptions, extendChangeSet: async (changeSet, directory) => link?.planFiles(changeSet, directory, '') },
  );
}

/** Adds the imported collection as one folder that contains its shared settings. */
async function addImportedFolder(
  { collection, folder, ...options }: ExistingDestination,
  kind: ImportResult['source'],
  { name, root, items, environments, link }: ImportedCollection,
  addOptions: AddOptions,
  notes: NoteCollector,
): Promise<{ root: string; files: FileWriteResult[] }> {
  if (root?.request?.vars?.req?.length)
    notes.addNote("The collection's variables became a folder's, which override those of an environment.");
  const omitsFolder = kind === 'curl' || items.length === 0;
  const contents = {
    folder,
    environments,
    items: omitsFolder ? items : [{ type: 'folder' as const, name, root, items }],
  };
  const directory = new TargetDirectory(collection.root, collection.dialect);
  const importedFolder = directory.getFolderPath(folder ?? '', name.trim() || 'Untitled', { numbered: true });
  const extendChangeSet: AddOptions['extendChangeSet'] = async (changeSet, lockedDirectory) =>
    link?.planFiles(changeSet, lockedDirectory, importedFolder);
  return {
    root: collection.root,
    files: await addItems(collection, contents, { ...options, ...addOptions, extendChangeSet }),
  };
}
