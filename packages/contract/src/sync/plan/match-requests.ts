import type { Collection, RequestFile } from '@kennel/bruno-format';
import type { OpenApiDocument, Operation } from '@kennel/bruno-openapi';
import { createRequestMatcher } from '../../coverage/index.ts';
import { formatRoute } from '../diff/pair-operations.ts';
import { formatOperationKey, formatRequestKey } from './request-urls.ts';
import type { StoredCopy } from './stored-copy.ts';

export interface MatchedRequest {
  file: RequestFile;
  /** The operation that matches the request URL, in either document. */
  operation: Operation;
  /** Absent if the stored copy does not define the operation. */
  before?: Operation;
  /** Absent if the operation was removed. */
  after?: Operation;
}

/** Matches each request to an operation by method and URL, independent of the request's name and folder. */
export function matchRequests(
  collection: Collection,
  stored: StoredCopy,
  document: OpenApiDocument,
  successors: Map<Operation, Operation>,
): { matched: MatchedRequest[]; unmatched: RequestFile[] } {
  const routes = new Set(document.operations.map(formatRoute));
  const removed = stored.removedOperations
    .filter((key) => !routes.has(formatRoute({ key })))
    .map((key) => createRemovedOperation(key, document));
  const operations = [...(stored.document?.operations ?? []), ...removed];
  const matchBefore = createMatcher(Object.create(document, { operations: { value: operations } }), collection);
  const matchAfter = createMatcher(document, collection);
  const predecessors = new Map(successors.entries().map(([before, after]) => [after, before]));

  const matched: MatchedRequest[] = [];
  const unmatched: RequestFile[] = [];
  for (const file of collection.list().requests) {
    const [{ operation: before }, { operation: after, isDecidable }] = [matchBefore(file), matchAfter(file)];
    // The user may have updated the request already, or created it before the operation was documented.
    if (after && (!before || (after !== successors.get(before) && countLiterals(after) > countLiterals(before))))
      matched.push({ file, operation: after, before: predecessors.get(after), after });
    else if (before) matched.push({ file, operation: before, before, after: successors.get(before) });
    else if (isDecidable) unmatched.push(file);
  }
  return { matched, unmatched };
}

/** Whether the name of `file` equals the name that the importer generates for `operation`. */
export function hasGeneratedName({ model }: RequestFile, { summary, operationId, key }: Operation): boolean {
  const name = model.name?.replace(` (${key})`, '');
  return [summary?.replace(/\s+/g, ' ').trim(), operationId, key].some((candidate) => candidate && candidate === name);
}

/** Matches the unexpanded path first, because a path parameter's value may equal a literal segment of another path. */
function createMatcher(document: OpenApiDocument, collection: Collection): ReturnType<typeof createRequestMatcher> {
  const matchUrl = createRequestMatcher(document, collection);
  const operationsByKey = Map.groupBy(document.operations, formatOperationKey);
  return (file) => {
    const candidates = operationsByKey.get(formatRequestKey(file)) ?? [];
    const operation = candidates.find((candidate) => hasGeneratedName(file, candidate)) ?? candidates[0];
    return operation?.path.includes('{') || candidates.length > 1 ? { operation, isDecidable: true } : matchUrl(file);
  };
}

function countLiterals({ path }: Operation): number {
  return path.split('/').filter((segment) => segment && !segment.includes('{')).length;
}

function createRemovedOperation(key: string, { servers }: OpenApiDocument): Operation {
  const [, method = '', path = ''] = /^(\S*) ?(.*)/s.exec(key) ?? [];
  const definitions = { tags: [], parameters: [], responses: [], security: [] };
  return { key, method, path, servers, pointer: '', deprecated: false, ...definitions };
}
