import { isRecord } from '@kennel/bruno-core';
import { createDocumentError } from '../errors.ts';
import { asArray, asObject, resolvePointer } from '../json.ts';
import { MAX_NESTING, MAX_SUBSCHEMA_COUNT } from '../limits.ts';
import type { OpenApiDocument } from '../model.ts';
import { resolveReference } from '../references.ts';

/** Rejects schemas whose composition would make the validation of a single value take exponential time. */
export function checkSubschemaCounts({ content, locate }: Pick<OpenApiDocument, 'content' | 'locate'>): void {
  const counts = new Map<object, number>();

  function countSubschemas(schema: unknown, depth: number): number {
    if (!isRecord(schema)) return 0;
    const knownCount = counts.get(schema);
    if (knownCount !== undefined) return knownCount;
    // A cyclic reference, such as between a discriminator's parent and its variants, counts as 0.
    counts.set(schema, 0);
    const subschemas = [
      typeof schema.$ref === 'string' && resolveReference(content, schema.$ref),
      ...[schema.allOf, schema.anyOf, schema.oneOf].flatMap(asArray),
      ...[schema.not, schema.if, schema.then, schema.else],
      ...Object.values(asObject(schema.dependentSchemas)),
    ];
    const count =
      depth > MAX_NESTING
        ? Number.POSITIVE_INFINITY
        : subschemas.reduce<number>((sum, subschema) => sum + countSubschemas(subschema, depth + 1), 1);
    if (count > MAX_SUBSCHEMA_COUNT) {
      const message = `The schema composes more than ${MAX_SUBSCHEMA_COUNT} subschemas or ${MAX_NESTING} levels`;
      throw createDocumentError('LIMIT_EXCEEDED', message, locate(schema));
    }
    counts.set(schema, count);
    return count;
  }

  for (const schema of Object.values(asObject(resolvePointer(content, '/components/schemas')))) {
    countSubschemas(schema, 0);
  }
}
