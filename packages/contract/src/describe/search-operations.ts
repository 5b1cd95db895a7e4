import { findNearestNames, KennelError } from '@kennel/bruno-core';
import { matchOperation, type OpenApiDocument, type Operation } from '@kennel/bruno-openapi';
import { abbreviateText } from './text.ts';

const MAX_SUMMARY_LENGTH = 80;
const METHODS_BY_VERB = new Map(
  Object.entries({
    GET: ['list', 'read', 'fetch', 'find', 'show'],
    POST: ['create', 'add', 'new'],
    PUT: ['update', 'edit', 'replace', 'set'],
    PATCH: ['update', 'edit', 'change'],
    DELETE: ['remove'],
  }),
);
const STOP_WORDS = new Set(['a', 'an', 'the', 'of', 'to', 'for', 'in', 'on', 'by', 'from', 'with']);

/** The fields used to list and search OpenAPI, GraphQL and gRPC operations. */
export type OperationSummary = Pick<
  Operation,
  'key' | 'method' | 'path' | 'operationId' | 'summary' | 'description' | 'tags' | 'deprecated'
>;

/** Finds an operation by `operationId`, or by HTTP method and a path with either templates or concrete values. */
export function findOperation(document: OpenApiDocument, name: string): Operation {
  const { operations } = document;
  const [, method = '', path] = /^\s*(\w+)\s+(\S+)\s*$/.exec(name) ?? [];
  const operation =
    operations.find(({ key, operationId }) => key === name || operationId === name) ??
    (path ? matchOperation(document, method, path)?.operation : undefined);
  if (operation) return operation;
  const names = operations.flatMap(({ key, operationId }) => (path || !operationId ? key : operationId));
  throw new KennelError('UNKNOWN_OPERATION', `The document has no operation "${abbreviateText(name, 200)}".`, {
    candidates: findNearestNames(name, names),
    remedy: 'Give an operationId, or a method and a path such as "GET /books/{id}".',
  });
}

/** Returns the operations that match the most words of `query`, best first. An empty query returns all. */
export function searchOperations<Item extends OperationSummary>(
  { operations }: { operations: Item[] },
  query = '',
): Item[] {
  const terms = [...new Set(splitWords(query))].filter((word) => !STOP_WORDS.has(word));
  if (terms.length === 0) return operations;
  const ranked = operations.map((operation) => {
    const { method, path, operationId = '', summary = '', tags, description = '' } = operation;
    const titleWords = splitWords(summary.split('. ')[0] ?? '');
    const pathWords = splitWords(path);
    const resourceWords = splitWords(path.split('/').findLast((segment) => !segment.startsWith('{')) ?? '');
    const fields = [
      ...[titleWords, resourceWords, resourceWords, splitWords(operationId)],
      [method.toLowerCase(), ...(METHODS_BY_VERB.get(method) ?? [])],
      [...pathWords, ...splitWords(`${tags.join(' ')} ${summary} ${description}`)],
    ];
    const scores = terms.map((term) => fields.filter((words) => words.some((word) => word.startsWith(term))).length);
    const matchCount = scores.filter(Boolean).length;
    // For equal scores, the operation with fewer title and path words ranks higher.
    const score = scores.reduce((sum, value) => sum + value) - (titleWords.length + pathWords.length) / 10;
    return { operation, matchCount, score };
  });
  const maxMatchCount = ranked.reduce((max, { matchCount }) => Math.max(max, matchCount), 1);
  return ranked
    .filter(({ matchCount }) => matchCount === maxMatchCount)
    .sort((left, right) => right.score - left.score)
    .map(({ operation }) => operation);
}

/** Formats `operation` as a single line, such as `GET /books/{id}: Get a book`. */
export function formatOperation({ key, summary, description, operationId, deprecated }: OperationSummary): string {
  const text = abbreviateText(summary ?? description ?? operationId ?? '', MAX_SUMMARY_LENGTH);
  return `${key}${deprecated ? ' (deprecated)' : ''}${text && `: ${text}`}`;
}

/** Splits at punctuation and camel case, and removes plural endings. */
function splitWords(text: string): string[] {
  const words =
    text
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\d]+/gu) ?? [];
  return words.map((word) =>
    word.replace(/(?<=..)(ies|y|(?<=ch|sh|x|ss)es|(?<!s)s)$/, (ending) => (/^(ies|y)$/.test(ending) ? 'i' : '')),
  );
}
