import { isAbsolute } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import {
  type Collection,
  type FileWriteResult,
  resolveRealPath,
  resolveRequest,
  type WriteOptions,
} from '@kennel/bruno-format';
import * as v from 'valibot';
import { getOperatorSecrets } from '../../context/secrets.ts';
import type { CollectionLocation } from '../../context/served-collections.ts';
import type { ServerContext } from '../../context/server-context.ts';
import { getCallSignal, reportEditId } from './edit-id.ts';
import { lintWrittenFiles } from './findings.ts';

export const writeOutput = v.looseObject({ path: v.string(), diff: v.optional(v.string()) });
type WriteResult = v.InferInput<typeof writeOutput>;

/** Creates the options that every write requires. */
export function createWriteOptions(context: ServerContext): WriteOptions {
  return {
    secrets: getOperatorSecrets(context),
    signal: getCallSignal(),
    onCommit: (inverse) => reportEditId(context.edits.addEdit(inverse)),
  };
}

/**
 * Must precede every edit: requires a collection marker file, and records the hosts that are trusted before the edit.
 */
export async function prepareForWriting(context: ServerContext, collection: Collection): Promise<Collection> {
  if (!collection.marked) {
    throw new KennelError('NOT_A_COLLECTION', `${collection.root} has no bruno.json or opencollection.yml`, {
      remedy: 'Make a collection with create_collection.',
    });
  }
  await (await context.getRunner()).cacheDeclaredHosts(collection);
  return collection;
}

/** Opens the innermost collection that contains `request`, because a nested collection has its own secrets. */
export async function openRequestForWriting(
  context: ServerContext,
  request: string,
  collectionPath: string | undefined,
): Promise<[collection: Collection, request: string]> {
  const collection = await prepareForWriting(
    context,
    await context.collections.openContainingCollection(request, collectionPath),
  );
  const path = findRequestPath(collection, request);
  const owner = path && (await context.collections.openContainingCollection(path));
  return owner && owner.root !== collection.root
    ? [await prepareForWriting(context, owner), path]
    : [collection, request];
}

/** Returns undefined if `request` does not resolve. The edit operation then reports the error. */
function findRequestPath(collection: Collection, request: string): string | undefined {
  try {
    return resolveRealPath(resolveRequest(collection, request).absolutePath);
  } catch {
    return undefined;
  }
}

/** Resolves a relative `folder` against the folder that `collectionPath` names. */
export async function openForWriting(
  context: ServerContext,
  { collectionPath, folder = '' }: { collectionPath?: string; folder?: string },
): Promise<CollectionLocation> {
  const location = await context.collections.openCollection(collectionPath);
  return {
    collection: await prepareForWriting(context, location.collection),
    folder: location.folder && !isAbsolute(folder) ? `${location.folder}/${folder}` : folder,
  };
}

/** Formats the primary file, which is the last one written, and lists the other files in `also`. */
export async function formatWriteResult(context: ServerContext, written: FileWriteResult[]): Promise<WriteResult> {
  const primaryFile = written.findLast(({ action }) => action !== 'removed') ?? (written[0] as FileWriteResult);
  const { path, absolutePath, action, briefDiff: diff, notes } = primaryFile;
  const otherFiles = written.filter((file) => file !== primaryFile).map(({ path, action }) => ({ path, action }));
  return {
    path,
    absolutePath,
    action,
    diff,
    notes,
    findings: await lintWrittenFiles(context, written),
    also: otherFiles.length ? otherFiles : undefined,
  };
}
