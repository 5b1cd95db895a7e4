import type { KennelError } from '@kennel/bruno-core';
import {
  flattenSchema,
  type MediaType,
  type OpenApiDocument,
  type Violation,
  validateValue,
} from '@kennel/bruno-openapi';
import type { Mismatch } from './mismatch.ts';
import { createPointerNormalizer } from './normalize-pointer.ts';

/** The schema keywords whose violation message includes the JSON type of the value. */
const TYPED_KEYWORDS = new Set(['type', 'oneOf', 'anyOf']);
const MAX_ACTUAL_LENGTH = 200;

/** Validates a JSON `body`. Violations that differ only in array indexes or map keys yield one mismatch. */
export function checkBody(document: OpenApiDocument, { schema, pointer }: MediaType, body: string): Mismatch[] {
  if (schema === undefined) return [];
  const createMismatch = (message: string) => ({ rule: 'body', pointer: '', message, definitionPointer: pointer });
  // A file download may have any content type, even if its operation declares JSON.
  const isDownload = () => flattenSchema(document, schema).format === 'binary';
  let value: unknown;
  try {
    value = JSON.parse(body);
  } catch {
    return isDownload() ? [] : [createMismatch(`expected JSON, got ${body ? 'other text' : 'an empty body'}`)];
  }

  let violations: Violation[];
  try {
    violations = validateValue(document, schema, value, 'response');
  } catch (error) {
    const { code, message } = error as KennelError;
    if (code !== 'LIMIT_EXCEEDED') throw error;
    return [{ ...createMismatch(`the body was not validated: ${message}`), rule: 'limit' }];
  }
  if (violations.length === 0 || isDownload()) return [];

  const normalizePointer = createPointerNormalizer(document, schema, value);
  const mismatches = new Map<string, Mismatch & { occurrenceCount: number }>();
  for (const violation of violations) {
    const { keyword, expected, actual, message, schemaPointer, instancePointer } = violation;
    const { pointer, isConfidential } = normalizePointer(violation);
    const actualType = TYPED_KEYWORDS.has(keyword) ? getJsonType(actual) : undefined;
    const mismatch = mismatches.getOrInsertComputed(`${keyword} ${actualType} ${pointer}`, () => ({
      rule: keyword,
      pointer,
      actualType,
      message,
      definitionPointer: schemaPointer,
      // Properties that reference the same schema are distinct causes, as are the entries of `required`.
      causeDetail: [pointer.split('/').at(-1), actualType].filter(Boolean).join(' '),
      expected,
      instancePointer,
      actual: isConfidential ? undefined : abbreviateValue(actual),
      occurrenceCount: 0,
    }));
    mismatch.occurrenceCount++;
  }
  return [...mismatches.values()];
}

function getJsonType(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

/** Does not truncate strings, because the masker cannot match a partial secret. */
function abbreviateValue(value: unknown): unknown {
  if (typeof value === 'string' && value.length > MAX_ACTUAL_LENGTH) return `(a string of ${value.length} characters)`;
  if (Array.isArray(value)) return `(an array of ${value.length} items)`;
  return typeof value === 'object' && value !== null ? '(an object)' : value;
}
