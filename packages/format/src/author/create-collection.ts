import { existsSync, readdirSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { findCollectionRoot } from '../collection/find-root.ts';
import { WORKSPACE_FILE } from '../collection/layout.ts';
import { openWorkspace } from '../collection/open-workspace.ts';
import { ignoreMissingPath } from '../collection/read-file.ts';
import type { FileWriteResult } from '../edit/change-set.ts';
import { TargetDirectory } from '../edit/target-directory.ts';
import { runTransaction } from '../edit/transaction.ts';
import { collectSecrets } from '../fields/secrets.ts';
import { createInvalidFieldError } from '../fields/values.ts';
import { updateYamlText } from '../merge/yml/update.ts';
import type { CollectionConfig, Dialect, SharedModel } from '../model/index.ts';
import { resolveRealPath } from '../paths.ts';
import { createEmptySettings } from '../rules/defaults.ts';
import { type AddOptions, type Contents, planContents } from './items.ts';

export interface NewCollection extends Contents {
  name: string;
  /** The file format of the new collection. Default: `yml`. */
  dialect?: Dialect;
  /** The settings that all requests inherit, and the collection's docs. */
  root?: Partial<SharedModel> | null;
  config?: CollectionConfig;
}

export interface CreateOptions extends AddOptions {
  /** A directory with a `workspace.yml`, to which the collection is added. */
  workspace?: string;
  /** Called with the collection's real path after it is verified to be available, before any file is written. */
  onRootChosen?(root: string): void;
}

/** Writes `collection` atomically to a new or empty directory under `parent`, named after `collection.name`. */
export async function createCollection(
  parent: string,
  collection: NewCollection,
  options: CreateOptions = {},
): Promise<{ root: string; files: FileWriteResult[] }> {
  const { dialect = 'yml', root: shared } = collection;
  const name = collection.name.trim();
  if (!name) throw createInvalidFieldError('The name is empty.');
  const root = join(resolveRealPath(parent), new TargetDirectory(parent, dialect).sanitizeName(name));
  const workspace = options.workspace === undefined ? undefined : await openWorkspace(options.workspace);

  const files = await runTransaction(
    [root, workspace?.root ?? root],
    { ...options, secrets: collectSecrets(undefined, options.secrets) },
    async (changeSet) => {
      assertAvailableDirectory(root);
      options.onRootChosen?.(root);
      const directory = new TargetDirectory(root, dialect);
      const config = { name, type: 'collection', ignore: ['node_modules', '.git'], ...collection.config };
      if (dialect === 'bru')
        changeSet.addTextFile(directory, 'bruno.json', JSON.stringify({ version: '1', ...config }, null, 2));
      const model = { request: { ...createEmptySettings(), ...shared?.request }, docs: shared?.docs ?? '', config };
      await planContents(
        changeSet,
        directory,
        { ...collection, root: shared || dialect === 'yml' ? model : undefined },
        options,
      );

      if (!workspace || workspace.collections.some(({ path }) => path === root)) return;
      const entry = { name, path: relative(workspace.root, root).replaceAll(sep, '/') };
      changeSet.replaceText({ path: WORKSPACE_FILE, absolutePath: join(workspace.root, WORKSPACE_FILE) }, (text) =>
        addWorkspaceEntry(text, entry),
      );
    },
  );
  return { root, files };
}

function assertAvailableDirectory(root: string): void {
  if (
    existsSync(root) &&
    (resolveRealPath(root) !== root || ignoreMissingPath(root, () => readdirSync(root))?.length !== 0)
  ) {
    throw new KennelError('ALREADY_EXISTS', `${root} exists and is not an empty directory.`, {
      remedy: 'Choose another name or parent directory.',
    });
  }
  const enclosingRoot = findCollectionRoot(root);
  if (enclosingRoot) {
    throw new KennelError('ALREADY_EXISTS', `${root} would be inside the collection ${enclosingRoot}.`, {
      remedy: 'Choose a directory outside it, or add a folder to that collection.',
    });
  }
}

function addWorkspaceEntry(file: string, entry: { name: string; path: string }): string {
  const text = updateYamlText(file, (workspace: { collections?: unknown[] }) => ({
    ...workspace,
    collections: [...(workspace.collections ?? []), entry],
  }));
  if (text !== undefined) return text;
  throw new KennelError(
    'UNWRITABLE_VALUE',
    `${WORKSPACE_FILE} cannot be extended with another collection in its current formatting.`,
    {
      remedy: 'Create the collection without the workspace, and list it there manually.',
    },
  );
}
