import {
  describeOperation,
  findOperation,
  formatOperation,
  type OperationSummary,
  searchOperations,
} from '@kennel/bruno-contract';
import { findSchemaOperation, isSourceUrl, loadApiSchema } from '@kennel/bruno-contract/schemas';
import type { Collection } from '@kennel/bruno-format';
import type { CallContext } from '../../context/call.ts';
import { takeWithinBudget } from '../../results/size-limit.ts';
import { loadServedDocument, resolveSpec } from './documents.ts';
import { createSourceOptions } from './fetch.ts';

const MAX_LIST_CHARS = 6000;
const MAX_MATCH_CHARS = 2000;
const MAX_TAG_CHARS = 2000;

export async function describeDocument(
  call: CallContext,
  collection: Collection | undefined,
  { source, query, operation }: { source?: string; query?: string; operation?: string },
): Promise<object> {
  if (source) {
    const location = isSourceUrl(source) ? { url: source } : { file: resolveSpec(call.context, collection, source) };
    const schema = await loadApiSchema(location, createSourceOptions(call));
    if (schema && operation) return findSchemaOperation(schema, operation).describe();
    if (schema) return listOperations({ info: { title: schema.name }, operations: schema.operations }, query);
  }
  const document = await loadServedDocument(call, collection, source);
  if (operation) return describeOperation(document, findOperation(document, operation));
  return listOperations(document, query);
}

function listOperations(
  document: { info: { title?: string; version?: string }; operations: OperationSummary[] },
  query?: string,
): object {
  const matches = searchOperations(document, query);
  const lines = takeWithinBudget(matches.map(formatOperation), query ? MAX_MATCH_CHARS : MAX_LIST_CHARS);
  const omittedCount = matches.length - lines.length;
  const tags = Map.groupBy(
    document.operations.flatMap((candidate) => candidate.tags),
    (tag) => tag,
  );
  const needsTags = matches.length === 0 || (!query && omittedCount > 0);
  return {
    ...(!query && { title: document.info.title, version: document.info.version }),
    total: matches.length,
    tags: needsTags
      ? takeWithinBudget(
          Array.from(tags, ([tag, { length }]) => `${tag} (${length})`),
          MAX_TAG_CHARS,
        )
      : undefined,
    operations: lines,
    omitted: omittedCount > 0 ? `${omittedCount} operations. More words in query narrow the list.` : undefined,
  };
}
