import { isDeepStrictEqual } from 'node:util';
import { getChild, setChild } from '../json.ts';
import { LOWER_BOUND_KEYWORDS, UPPER_BOUND_KEYWORDS } from '../keywords.ts';
import type { OpenApiDocument, Schema, SchemaObject } from '../model.ts';
import { normalizeSchema, resolveSchemaReference } from './normalize.ts';

/** A schema without `$ref` and `allOf`. The subschemas of its properties and items are not flattened. */
export interface FlatSchema extends SchemaObject {
  /** Absent if any type is permitted. Includes `null` for a nullable schema. */
  type?: Extract<SchemaObject['type'], string>[];
  properties: Record<string, Schema>;
  required: string[];
  items?: Schema;
  examples?: unknown[];
}

/** Returns the schemas that apply to a value together with `roots` through `$ref` and `allOf`, each once, bases first. */
export function collectConjuncts(document: OpenApiDocument, roots: readonly Schema[]): SchemaObject[] {
  const visited = new Set<SchemaObject>();
  const conjuncts: SchemaObject[] = [];
  function visitSchema(schema: Schema | undefined): void {
    if (typeof schema !== 'object' || visited.has(schema)) return;
    visited.add(schema);
    const { $ref, allOf = [] } = normalizeSchema(document, schema);
    if ($ref) visitSchema(resolveSchemaReference(document, $ref));
    allOf.forEach(visitSchema);
    conjuncts.push(schema);
  }
  roots.forEach(visitSchema);
  return conjuncts;
}

/** Intersects the constraints of `conjuncts`. For annotations and non-intersectable keywords, uses the last value. */
export function mergeConjuncts(document: OpenApiDocument, conjuncts: SchemaObject[]): FlatSchema {
  const merged: FlatSchema = { properties: {}, required: [] };
  for (const conjunct of conjuncts) {
    const { $ref, allOf, ...keywords } = normalizeSchema(document, conjunct);
    for (const [keyword, value] of Object.entries(keywords)) {
      const previous = getChild(merged, keyword);
      setChild(merged, keyword, previous === undefined ? value : mergeKeyword(keyword, previous, value));
    }
  }
  if (merged.nullable === true && merged.type) merged.type = [...new Set([...merged.type, 'null' as const])];
  return merged;
}

function mergeKeyword(keyword: string, left: SchemaObject[string], right: SchemaObject[string]): unknown {
  if (LOWER_BOUND_KEYWORDS.includes(keyword)) return Math.max(left, right);
  if (UPPER_BOUND_KEYWORDS.includes(keyword)) return Math.min(left, right);
  switch (keyword) {
    case 'type':
      return [...new Set([...left, ...right])].filter((type) => permitsType(left, type) && permitsType(right, type));
    case 'enum':
      return left.filter((value: unknown) => right.some((other: unknown) => isDeepStrictEqual(value, other)));
    case 'required':
      return [...new Set([...left, ...right])];
    case 'examples':
      return [...right, ...left];
    case 'readOnly':
    case 'writeOnly':
    case 'uniqueItems':
      return left || right;
    case 'multipleOf':
      return left % right === 0 ? left : right % left === 0 ? right : left * right;
    case 'items':
    case 'additionalProperties':
      return intersectSchemas(left, right);
    case 'properties': {
      const properties = { ...left };
      for (const [name, schema] of Object.entries<Schema>(right)) {
        setChild(properties, name, intersectSchemas((getChild(left, name) as Schema) ?? true, schema));
      }
      return properties;
    }
    default:
      return right;
  }
}

function permitsType(types: string[], type: string): boolean {
  return types.includes(type) || (type === 'integer' && types.includes('number'));
}

export function intersectSchemas(left: Schema, right: Schema): Schema {
  if (left === true || right === false) return right;
  return right === true || left === false ? left : { allOf: [left, right] };
}
