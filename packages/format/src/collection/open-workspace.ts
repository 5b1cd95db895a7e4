import { basename, resolve } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { waitForTransaction } from '../disk/wait-for-transaction.ts';
import type { Workspace } from '../model/collection.ts';
import { createEnvironmentSource } from './environments.ts';
import type { FileCache } from './file-cache.ts';
import { FileTree } from './file-tree.ts';
import { WORKSPACE_FILE } from './layout.ts';

export async function openWorkspace(directory: string, options: { cache?: FileCache } = {}): Promise<Workspace> {
  const tree = new FileTree(directory, { cache: options.cache, linkRoots: [] });
  await waitForTransaction(tree.root);
  const { readers, workspaceReader } = await import('../yml/readers.ts');
  const model = tree.read(WORKSPACE_FILE, workspaceReader)?.model;
  if (!model) throw new KennelError('WORKSPACE_NOT_FOUND', `${directory} has no ${WORKSPACE_FILE}.`);
  return {
    root: tree.root,
    name: model.name || basename(tree.root),
    collections: model.collections.map(({ name, path }) => {
      const root = resolve(tree.root, path.replaceAll('\\', '/'));
      return { name: name || basename(root), path: root };
    }),
    ...createEnvironmentSource(tree, readers),
  };
}
