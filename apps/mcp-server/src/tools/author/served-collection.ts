import { basename, dirname } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { type CreateOptions, createCollection, type NewCollection } from '@kennel/bruno-format';
import type { ServerContext } from '../../context/server-context.ts';
import { createWriteOptions } from './writing.ts';

/**
 * Creates a collection inside the served directories. Every tool must use this function: the model chooses the new
 * collection's hosts, so none of them is trusted with the operator's secrets.
 */
export async function createServedCollection(
  context: ServerContext,
  outputPath: string,
  collection: NewCollection,
  options: Pick<CreateOptions, 'workspace' | 'onProblem'> = {},
): ReturnType<typeof createCollection> {
  const parent = context.collections.confinePath(outputPath);
  if (context.collections.isHidden(parent)) {
    throw new KennelError('HIDDEN_FOLDER', `${outputPath} is in a dot-directory`, {
      remedy: 'Choose another outputPath.',
    });
  }
  const workspace = options.workspace && context.collections.confinePath(options.workspace);
  return createCollection(parent, collection, {
    ...options,
    ...createWriteOptions(context),
    workspace: workspace && basename(workspace) === 'workspace.yml' ? dirname(workspace) : workspace || undefined,
    onRootChosen: (await context.getRunner()).clearDeclaredHosts,
  });
}
