// Loaded on use, so that a call without an OpenAPI document does not load the contract library.

import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  type ContractOptions,
  type ContractValidator,
  createContractValidator,
  DocumentCache,
  type DocumentOptions,
  findUnrequestedOperations,
  lintWithDocument,
  loadCollectionDocument,
} from '@kennel/bruno-contract';
import { KennelError } from '@kennel/bruno-core';
import { type Collection, type Finding, isHttpUrl, type LintOptions } from '@kennel/bruno-format';
import type { CallContext } from '../../context/call.ts';
import type { ServerContext } from '../../context/server-context.ts';
import { takeWithinBudget } from '../../results/size-limit.ts';
import { createFetch } from './fetch.ts';

const MAX_UNREQUESTED_CHARS = 4000;

const cache = new DocumentCache();

/** Omits `fetch`, so that the read tools never access the network. */
function getReadOptions({ settings: { directories } }: ServerContext): DocumentOptions {
  return { directories, isConfined: directories.length > 0, cache };
}

/** Resolves a relative path against the collection root if the file exists there, or else a served directory. */
export function resolveSpec({ collections }: ServerContext, collection: Collection | undefined, spec: string): string {
  if (isHttpUrl(spec)) return spec;
  const inCollection = collection && resolve(collection.root, spec);
  const path = collections.confinePath(inCollection && existsSync(inCollection) ? inCollection : spec);
  if (collections.isHidden(path))
    throw new KennelError('HIDDEN_FILE', `${spec} is a dot-file, or is in a dot-directory`);
  return path;
}

export function createDocumentOptions(
  call: CallContext,
  collection: Collection | undefined,
  spec?: string,
): DocumentOptions {
  return {
    ...getReadOptions(call.context),
    spec: spec ? resolveSpec(call.context, collection, spec) : undefined,
    fetch: createFetch(call),
  };
}

export function loadServedDocument(
  call: CallContext,
  collection: Collection | undefined,
  spec?: string,
): ReturnType<typeof loadCollectionDocument> {
  return loadCollectionDocument(collection, createDocumentOptions(call, collection, spec));
}

export async function loadValidator(
  call: CallContext,
  collection: Collection | undefined,
  { spec, minCoverage, updateBaseline }: Omit<ContractOptions, 'collection'> & { spec?: string },
): Promise<ContractValidator> {
  const document = await loadServedDocument(call, collection, spec);
  return createContractValidator(document, { collection, minCoverage, updateBaseline });
}

export function lintLinkedCollection(
  context: ServerContext,
  collection: Collection,
  options: LintOptions,
): Promise<Finding[]> {
  return lintWithDocument(collection, { ...getReadOptions(context), ...options });
}

/** A document load error must not prevent the other statistics from being returned. */
export async function getDocumentStats(context: ServerContext, collection: Collection): Promise<object> {
  try {
    const document = await loadCollectionDocument(collection, getReadOptions(context));
    const keys = findUnrequestedOperations(document, collection).map(({ key }) => key);
    return {
      operationCount: document.operations.length,
      withoutRequestCount: keys.length,
      withoutRequest: takeWithinBudget(keys, MAX_UNREQUESTED_CHARS),
    };
  } catch (error) {
    if (!(error instanceof KennelError)) throw error;
    return { error: error.message, place: error.place };
  }
}
