import { unescape as decodePercent } from 'node:querystring';
import type { OutputUnit } from '@cfworker/json-schema';
import { appendPointer, getChild, resolvePointer, splitPointer } from '../json.ts';
import type { OpenApiDocument, Schema, SchemaObject } from '../model.ts';
import { findPointer } from '../node-pointers.ts';
import { describeUnresolvedReference } from '../references.ts';
import { normalizeSchema } from '../schema/normalize.ts';
import type { SchemaCompiler, SchemaSource } from './compiler.ts';

export interface Violation {
  /** The JSON pointer of the invalid value. For `required`, the pointer of the missing property. */
  instancePointer: string;
  keyword: string;
  /** The keyword's value: an array of names for `type`, the property's name for `required`, a count for `oneOf`. */
  expected: unknown;
  /** The value at `instancePointer`. */
  actual: unknown;
  /** The error message. May include schema text, but never the validated value. */
  message: string;
  /** The keyword's JSON pointer in the document's content, for `locate`. */
  schemaPointer: string;
}

const MAX_QUOTED_LENGTH = 200;

export function createViolation(
  document: OpenApiDocument,
  compiler: SchemaCompiler,
  compiled: Schema,
  value: unknown,
  error: OutputUnit,
): Violation {
  const { schema, keyword = error.keyword } = findSource(compiler, compiled, error.keywordLocation);
  const missingProperty = error.params?.missingProperty;
  const parentPointer = decodePercent(error.instanceLocation.slice(1));
  const instancePointer = missingProperty === undefined ? parentPointer : appendPointer(parentPointer, missingProperty);
  const actual = resolvePointer(value, instancePointer);
  const expected = missingProperty ?? getExpectedValue(normalizeSchema(document, schema), keyword);
  return {
    instancePointer,
    keyword,
    expected,
    actual,
    message: describeViolation(keyword, expected, actual, error),
    schemaPointer: appendPointer(findPointer(document.content, schema), keyword),
  };
}

/** Traverses `keywordLocation` from `compiled`, and returns the last `SchemaSource` recorded on that path. */
function findSource(
  { compiledByUri, sources }: SchemaCompiler,
  compiled: Schema,
  keywordLocation: string,
): SchemaSource {
  let node: unknown = compiled;
  let source = sources.get(node as object);
  for (const key of splitPointer(decodePercent(keywordLocation))) {
    node = getChild(node, key);
    if (key === '$ref' && typeof node === 'string') node = compiledByUri.get(node);
    source = sources.get(node as object) ?? source;
  }
  return source ?? { schema: {} };
}

function getExpectedValue(schema: SchemaObject, keyword: string): unknown {
  if (keyword === 'readOnly' || keyword === 'writeOnly') return true;
  if (keyword === 'type' && schema.nullable === true) return [...(schema.type ?? []), 'null'];
  return keyword === 'oneOf' || keyword === 'anyOf' ? schema[keyword]?.length : schema[keyword];
}

function describeViolation(keyword: string, expected: unknown, actual: unknown, { params }: OutputUnit): string {
  switch (keyword) {
    case 'type':
      return `expected ${(expected as string[]).join(' or ')}, got ${getTypeName(actual)}`;
    case 'required':
    case 'dependentRequired':
      return 'a required property is missing';
    case 'readOnly':
      return 'a readOnly property must not be in a request';
    case 'writeOnly':
      return 'a writeOnly property must not be in a response';
    case 'additionalProperties':
    case 'unevaluatedProperties':
    case 'properties':
      return 'the schema does not permit this property';
    case 'oneOf':
    case 'anyOf':
      return `expected to match one of ${expected} schemas, got ${getTypeName(actual)} that matches ${params?.matches ?? 0}`;
    case '$ref':
      return expected ? describeUnresolvedReference(String(expected)) : 'the schema permits no value';
    default:
      return `does not satisfy ${keyword}: ${JSON.stringify(expected ?? false).slice(0, MAX_QUOTED_LENGTH)}`;
  }
}

function getTypeName(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}
