import { posix } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import type { ChangeSet } from '../edit/change-set.ts';
import type { Collection, RequestFile } from '../model/collection.ts';
import type { RequestModel } from '../model/index.ts';
import { type Document, loadDocuments } from '../usages/documents.ts';
import { createRequestCallFinder, type RequestCall } from '../usages/request-calls.ts';
import { applyReplacements, type Replacement, replaceLiteral, rewriteDocument } from './rewrite.ts';

/** The path and the name of a request after it is moved or renamed. */
export interface RequestIdentity {
  path: string;
  name: string | undefined;
}

/**
 * Returns a function that lists the replacements which retarget a document's `setNextRequest` and `runRequest` calls.
 * `collection` is the state before the change, and `identities` is keyed by the paths in that state.
 */
export function createCallUpdater(
  collection: Collection,
  identities: ReadonlyMap<string, RequestIdentity>,
): (document: Document) => Replacement[] {
  const findCalls = createRequestCallFinder(collection);
  const requestsByName = Map.groupBy(collection.list().requests, ({ model }) => model.name);
  return (document) =>
    findCalls(document).flatMap((call) => {
      const identity = identities.get(call.target.path);
      const value = identity ? getNewArgument(call, identity) : call.value;
      if (value === call.value) return [];
      const [namesake] = (call.callee.endsWith('setNextRequest') && requestsByName.get(value)) || [];
      if (namesake) throw createAmbiguousNameError(namesake, document);
      return replaceLiteral(call, value);
    });
}

/**
 * Adds to `changeSet` the other files whose calls name `file`, which is about to receive `path` and `model`. Returns
 * `model` with its own calls updated.
 */
export async function updateCallers(
  changeSet: ChangeSet,
  collection: Collection,
  file: RequestFile,
  { path, model }: Pick<RequestFile, 'path' | 'model'>,
): Promise<RequestModel> {
  if (path === file.path && model.name === file.model.name) return model;
  const listReplacements = createCallUpdater(collection, new Map([[file.path, { path, name: model.name }]]));
  let updatedModel = model;
  for (const document of (await loadDocuments(collection)).documents) {
    if (document.kind === 'request' && document.file.path === file.path) {
      updatedModel = applyReplacements(model, listReplacements({ ...document, file: { ...file, model } }));
      continue;
    }
    const replacements = listReplacements(document);
    if (replacements.length === 0) continue;
    const { text } = (await rewriteDocument(document, replacements, collection.dialect)).file;
    const { path: callerPath, absolutePath, text: before } = document.file;
    changeSet.addChange({ path: callerPath, absolutePath, before, after: text });
  }
  return updatedModel;
}

function getNewArgument({ callee, value, target }: RequestCall, { path, name }: RequestIdentity): string {
  if (callee.endsWith('setNextRequest')) return name ?? value;
  const extension = posix.extname(path);
  const isPath = [target.path, target.path.slice(0, -extension.length)].includes(posix.normalize(value));
  // Kennel also resolves a `runRequest` argument by request name, which a move does not change.
  const isUnchanged = isPath ? path === target.path : value === target.model.name && value === name;
  if (isUnchanged) return value;
  return value.endsWith(extension) ? path : path.slice(0, -extension.length);
}

function createAmbiguousNameError({ path, model }: RequestFile, caller: Document): KennelError {
  const message = `${path} is already named "${model.name}", so setNextRequest in ${caller.file.path} would be ambiguous.`;
  return new KennelError('ALREADY_EXISTS', message, { remedy: 'Choose another name.' });
}
