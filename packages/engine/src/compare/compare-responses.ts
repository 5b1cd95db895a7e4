import { truncateText } from '@kennel/bruno-core';
import { parseExactJson } from '@kennel/bruno-format';
import type { ReceivedResponse } from '../results.ts';

const MAX_DIFFERENCES = 50;
const MAX_VALUE_LENGTH = 100;
const MAX_PATH_LENGTH = 200;
/** Headers excluded from the comparison: volatile headers, and headers derived from the body. */
const VOLATILE_HEADER = /^(age|date|etag|expires|last-modified|content-length|connection|keep-alive)$|-id$/;

export interface ResponseDifference {
  /** Such as `status`, `headers.location` or `body.items[0].id`. */
  path: string;
  /** The previous value as truncated JSON. Absent if `path` was added. */
  before?: string;
  /** The new value as truncated JSON. Absent if `path` was removed. */
  after?: string;
}

export interface ResponseComparison {
  differenceCount: number;
  /** The first `MAX_DIFFERENCES`, in document order. */
  differences: ResponseDifference[];
  note?: string;
}

type ValuePair = [path: string, before: unknown, after: unknown];

/** Compares status, headers and body: JSON by structure, and other text by line. Masked values compare as equal. */
export function compareResponses(before: ReceivedResponse, after: ReceivedResponse): ResponseComparison {
  const hasBodies = before.body !== undefined && after.body !== undefined;
  const pending: ValuePair[] = [
    hasBodies ? pairBodies(before.body ?? '', after.body ?? '') : ['size', before.size, after.size],
    ['headers', selectStableHeaders(before), selectStableHeaders(after)],
    ['status', getStatus(before), getStatus(after)],
  ];
  const comparison: ResponseComparison = { differenceCount: 0, differences: [] };
  // An explicit stack, because a deeply nested body would overflow the call stack.
  for (let pair = pending.pop(); pair; pair = pending.pop()) {
    const children = pairChildren(pair);
    for (const child of children?.reverse() ?? []) pending.push(child);
    const [path, first, second] = pair;
    if (children || JSON.stringify(first) === JSON.stringify(second)) continue;
    if (comparison.differenceCount++ < MAX_DIFFERENCES)
      comparison.differences.push({ path: truncateText(path, MAX_PATH_LENGTH), ...formatValues(first, second) });
  }
  if (!hasBodies) comparison.note = 'A body is binary or was not stored, so only the sizes of the bodies are compared.';
  return comparison;
}

function getStatus({ status, detail }: ReceivedResponse): number {
  return detail?.kind === 'grpc' ? detail.code : status;
}

function selectStableHeaders({ headers }: ReceivedResponse): object {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !VOLATILE_HEADER.test(name)));
}

function pairBodies(before: string, after: string): ValuePair {
  try {
    return ['body', parseExactJson(before), parseExactJson(after)];
  } catch {
    return ['lines', before.split('\n'), after.split('\n')];
  }
}

/** Returns undefined unless both values are arrays or both are objects. */
function pairChildren([path, before, after]: ValuePair): ValuePair[] | undefined {
  if (!isContainer(before) || !isContainer(after) || Array.isArray(before) !== Array.isArray(after)) return undefined;
  const [first, second] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const formatSegment = (key: string): string => {
    if (Array.isArray(before)) return `[${key}]`;
    return /^[\w$-]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  };
  const keys = new Set([...first.keys(), ...second.keys()]);
  return Array.from(keys, (key) => [path + formatSegment(key), first.get(key), second.get(key)]);
}

function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !JSON.isRawJSON(value);
}

/** Omits a long common prefix, so that the truncated values still differ. */
function formatValues(...values: [unknown, unknown]): Omit<ResponseDifference, 'path'> {
  const [before, after]: (string | undefined)[] = values.map((value) => JSON.stringify(value));
  let prefixLength = 0;
  while (before && before[prefixLength] === after?.[prefixLength]) prefixLength++;
  const start = Math.max(0, prefixLength - MAX_VALUE_LENGTH / 2);
  const formatExcerpt = (json?: string): string | undefined =>
    json && (start ? '…' : '') + truncateText(json.slice(start).toWellFormed(), MAX_VALUE_LENGTH);
  return { before: formatExcerpt(before), after: formatExcerpt(after) };
}
