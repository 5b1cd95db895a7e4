import { isRecord } from '@kennel/bruno-core';
import { asArray, asObject, type JsonObject } from '../json.ts';
import { NUMERIC_KEYWORDS } from '../keywords.ts';
import type { OpenApiDocument, Schema, SchemaObject } from '../model.ts';
import { resolveReference } from '../references.ts';
import { parsePattern } from './pattern.ts';

const TYPES = ['array', 'boolean', 'integer', 'null', 'number', 'object', 'string'];
/** OpenAPI 3.0 ignores siblings of `$ref`. These keywords are preserved, because authors expect them to apply. */
const REFERENCE_SIBLINGS = [
  '$ref',
  'nullable',
  'x-nullable',
  'readOnly',
  'writeOnly',
  'description',
  'example',
  'default',
];

const normalizedSchemas = new WeakMap<SchemaObject, SchemaObject>();

/**
 * Rewrites the keywords of `schema`, but not its subschemas, as JSON Schema 2020-12 plus `nullable`. `type` becomes an
 * array, `example` joins `examples`, and a malformed keyword is dropped.
 */
export function normalizeSchema({ content }: OpenApiDocument, schema: SchemaObject): SchemaObject {
  return normalizedSchemas.getOrInsertComputed(schema, () => {
    const ignoresSiblings = typeof schema.$ref === 'string' && !/^3\.[12]/.test(String(content.openapi));
    const keywords = Object.entries(schema).filter(
      ([keyword]) => !ignoresSiblings || REFERENCE_SIBLINGS.includes(keyword),
    );
    return normalizeKeywords(Object.fromEntries(keywords));
  });
}

/** Returns the target of the `$ref` of `schema`, or undefined if it is unresolved. */
export function resolveSchemaReference({ content }: OpenApiDocument, reference: string): Schema | undefined {
  const target = resolveReference(content, reference);
  return isRecord(target) || typeof target === 'boolean' ? target : undefined;
}

function normalizeKeywords(schema: JsonObject): SchemaObject {
  for (const [exclusive, inclusive] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (schema[exclusive] === true) [schema[exclusive], schema[inclusive]] = [schema[inclusive], undefined];
  }
  if (Array.isArray(schema.items)) [schema.prefixItems, schema.items] = [schema.items, undefined];
  if (schema['x-nullable'] === true) schema.nullable = true;
  if (schema.type === 'file') Object.assign(schema, { type: 'string', format: 'binary' });
  if (schema.example !== undefined) schema.examples = [schema.example, ...asArray(schema.examples)];
  // YAML parses an unquoted `type: null` as the null value instead of a string.
  if (schema.type !== undefined) schema.type = [schema.type].flat().map((type) => String(type).toLowerCase());
  if (Array.isArray(schema.required)) schema.required = schema.required.map(String);
  return Object.fromEntries(Object.entries(schema).filter(([keyword, value]) => isWellFormed(keyword, value)));
}

function isWellFormed(keyword: string, value: unknown): boolean {
  switch (keyword) {
    case 'type':
      return asArray(value).length > 0 && asArray(value).every((type) => TYPES.includes(type as string));
    case 'enum':
    case 'required':
    case 'examples':
    case 'allOf':
    case 'anyOf':
    case 'oneOf':
      return asArray(value).length > 0;
    case '$ref':
    case 'format':
      return typeof value === 'string';
    case 'pattern':
      return typeof value === 'string' && parsePattern(value) !== undefined;
    case 'patternProperties':
      return Object.keys(asObject(value)).every(parsePattern);
    case 'dependentRequired':
      return isRecord(value) && Object.values(value).every(Array.isArray);
    case 'discriminator':
      return typeof asObject(value).propertyName === 'string';
    case 'multipleOf':
      return typeof value === 'number' && value > 0;
    case 'properties':
      // Rejects a map that is itself an unresolved `$ref`.
      return typeof asObject(value).$ref !== 'string';
    default:
      return NUMERIC_KEYWORDS.includes(keyword) ? Number.isFinite(value) : value !== undefined;
  }
}
