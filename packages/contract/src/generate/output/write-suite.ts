import { join } from 'node:path';
import type { BaselineEntry } from '@kennel/bruno-engine';
import {
  type AddOptions,
  addItems,
  type Collection,
  createCollection,
  createSharedModel,
  type NewCollection,
  openCollection,
  resolveEnvironment,
  resolveRealPath,
  type WriteOptions,
} from '@kennel/bruno-format';
import { createLinkEntry, formatSnapshot, planLinkEntry, SNAPSHOT_FILE } from '@kennel/bruno-format/openapi';
import type { OpenApiDocument } from '@kennel/bruno-openapi';
import { BASELINE_FILE, formatBaseline, readBaseline } from '../../checks/baseline.ts';
import { createEnvironment } from '../render/environment.ts';
import type { SuiteFolder } from '../render/layout.ts';
import { type Renderer, UPLOAD_FILE } from '../render/renderer.ts';
import { formatManifest, MANIFEST_FILE } from './manifest.ts';
import { SuiteChanges, type Transaction } from './suite-changes.ts';
import type { Target } from './target.ts';

export interface Suite {
  document: OpenApiDocument;
  renderer: Renderer;
  folders: SuiteFolder[];
  baseUrl: string;
  /** The contract violations that probing found, which are added to the baseline. */
  violations?: BaselineEntry[];
}

export interface SuiteWriteOptions extends WriteOptions {
  /** Overrides `createCollection`, so that the caller can restrict the output directory. */
  create?(parent: string, collection: NewCollection, options: AddOptions): ReturnType<typeof createCollection>;
}

export interface WrittenSuite {
  root: string;
  conflicts: string[];
}

/** Writes the files of the suite atomically. */
export async function writeSuite(
  suite: Suite,
  target: Target,
  { create = createCollection, secrets, onCommit, signal }: SuiteWriteOptions,
): Promise<WrittenSuite> {
  const { document, renderer, baseUrl } = suite;
  const environment = createEnvironment(renderer.credentials);
  let conflicts: string[] = [];
  const extendChangeSet = async (...transaction: Transaction) => {
    conflicts = await planFiles(suite, target, transaction);
  };
  if (target.collection) {
    const environments = target.manifest || target.collection.environmentNames().length > 0 ? [] : [environment];
    await addItems(target.collection, { environments }, { secrets, onCommit, signal, extendChangeSet });
    return { root: target.collection.root, conflicts };
  }
  const { name, parent, dialect } = target;
  // Omit `lastSyncDate` so that the output is deterministic.
  const { lastSyncDate: _, ...link } = createLinkEntry(document, join(resolveRealPath(parent), 'suite'));
  const config = { openapi: [link], presets: { defaultEnvironment: environment.name } };
  const contents = { name, dialect, config, root: renderer.renderSharedSettings(baseUrl), environments: [environment] };
  const { root } = await create(parent, contents, { secrets, onCommit, signal, extendChangeSet });
  return { root, conflicts };
}

async function planFiles(suite: Suite, target: Target, [changeSet, directory]: Transaction): Promise<string[]> {
  const { document, renderer, folders, baseUrl, violations = [] } = suite;
  const manifest = target.collection && target.manifest;
  // Probing may take minutes, so the files are reread while the lock is held.
  const collection = target.collection && (await openCollection(directory.root));
  const name = manifest?.name ?? target.name;
  const folder =
    manifest?.folder ?? (target.collection ? directory.getFolderPath(target.folder, name, { numbered: true }) : '');
  const changes = new SuiteChanges([changeSet, directory], manifest?.entries, collection);
  if (folder === '') changes.addSharedSettings('', '', renderer.renderSharedSettings(baseUrl));
  else {
    directory.reservePath(folder);
    const shared = renderer.renderSharedSettings(
      collection && definesBaseUrl(collection, baseUrl) ? undefined : baseUrl,
    );
    changes.addSharedSettings('', folder, { ...shared, meta: createSharedModel({ name }).meta });
  }
  changes.addFolders(folders, '', folder);
  await changes.completeChanges();

  const files = new Map<string, string>().set(
    MANIFEST_FILE,
    formatManifest({ name, folder, entries: changes.entries }),
  );
  if (!directory.hasPath(UPLOAD_FILE.path) && files.get(MANIFEST_FILE)?.includes(UPLOAD_FILE.path))
    files.set(UPLOAD_FILE.path, UPLOAD_FILE.text);
  // Preserve the collection's existing OpenAPI link, which other requests may use.
  const [link] = collection?.config.openapi ?? [];
  if (folder === '' || !(link || directory.hasPath(SNAPSHOT_FILE))) {
    files.set(SNAPSHOT_FILE, formatSnapshot(document, { folder, credentialNames: renderer.credentials.names }));
    if (collection && link?.specHash !== document.hash)
      planLinkEntry(changeSet, directory, createLinkEntry(document, directory.root));
  }
  if (violations.length > 0)
    files.set(BASELINE_FILE, formatBaseline([...(await readBaseline(directory.root)), ...violations]));
  for (const [path, text] of files) {
    if (directory.hasPath(path))
      changeSet.replaceText({ path, absolutePath: directory.toAbsolutePath(path) }, () => text);
    else changeSet.addTextFile(directory, path, text);
  }
  return changes.conflicts;
}

/**
 * Whether `collection` already defines `baseUrl`. If so, the suite omits its folder variable, which would shadow it.
 */
function definesBaseUrl(collection: Collection, baseUrl: string): boolean {
  const inRoot = collection
    .shared('')
    ?.model.request?.vars.req?.some(({ name, value }) => name === 'baseUrl' && value === baseUrl);
  return (
    inRoot ||
    collection.environmentNames().some((name) => resolveEnvironment(collection, name).variables.baseUrl === baseUrl)
  );
}
