import { isRecord } from '@kennel/bruno-core';
import { appendPointer, getChild, setChild } from '../json.ts';
import type { OpenApiDocument, Schema } from '../model.ts';
import { isExcludedProperty } from '../schema/direction.ts';
import { flattenSchema } from '../validate/flatten-schema.ts';
import { isValidValue } from '../validate/validate-value.ts';
import { replaceHosts } from './examples.ts';
import { ValueGenerator } from './generator.ts';
import type { GenerateOptions } from './options.ts';

/**
 * Generates a JSON value for `schema`. Equal arguments yield equal values, and a property's value does not depend on its
 * siblings. If no candidate satisfies the schema, as with contradictory keywords, returns the first candidate.
 *
 * @example
 * const body = generateValue(document, media.schema, { properties: 'all', examples: media.examples, seed: 7 });
 */
export function generateValue(document: OpenApiDocument, schema: Schema, options: GenerateOptions = {}): unknown {
  const { direction = 'request', examples, override } = options;
  const isValid = (candidate: unknown) => isValidValue(document, schema, candidate, direction);
  let value = (examples || []).values().map(replaceHosts).find(isValid);
  if (value === undefined) {
    // The first candidate is usually valid, and validating the root once is faster than validating each value.
    value = new ValueGenerator(document, options, false).generateRoot(schema);
    if (!isValid(value)) value = new ValueGenerator(document, options, true).generateRoot(schema);
  }

  function applyOverrides(node: unknown, nodeSchema: Schema, nodePointer: string): void {
    if (typeof node !== 'object' || node === null) return;
    const flat = flattenSchema(document, nodeSchema, { value: node, direction });
    if (!isRecord(node)) {
      for (const [index, item] of (node as unknown[]).entries()) {
        applyOverrides(item, flat.prefixItems?.[index] ?? flat.items ?? true, `${nodePointer}/${index}`);
      }
      return;
    }
    for (const [name, property] of Object.entries(flat.properties)) {
      if (isExcludedProperty(document, property, direction)) continue;
      const context = {
        name,
        pointer: appendPointer(nodePointer, name),
        schema: property,
        required: flat.required.includes(name),
      };
      const replacement = override?.({ ...context, value: getChild(node, name) });
      if (replacement === undefined) applyOverrides(getChild(node, name), property, context.pointer);
      else setChild(node, name, replacement);
    }
  }
  if (override) applyOverrides(value, schema, '');
  return value;
}
