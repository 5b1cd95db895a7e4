import { appendPointer, getChild, type JsonObject, setChild } from '../json.ts';
import type { Direction, OpenApiDocument, Schema, SchemaObject } from '../model.ts';
import { isExcludedProperty } from '../schema/direction.ts';
import { type FlatSchema, intersectSchemas } from '../schema/merge.ts';
import type { GenerateOptions } from './options.ts';

/** After this many values are generated, nested objects include only their required properties. */
const MAX_OPTIONAL_VALUE_COUNT = 200;

export interface Position {
  name: string;
  pointer: string;
  /** The schemas with properties or items of the enclosing values, by depth. */
  ancestors: SchemaObject[][];
  /** The index of the permitted value to generate. 0 selects the simplest value. */
  variation: number;
  isMinimal: boolean;
}

export interface Result {
  value: unknown;
  isValid: boolean;
}

export interface GenerationContext {
  readonly document: OpenApiDocument;
  readonly options: GenerateOptions;
  readonly direction: Direction;
  /** The number of values generated so far, including rejected candidates. */
  readonly valueCount: number;
  generateNestedValue(schema: Schema, position: Position): Result;
}

export function generateObject(context: GenerationContext, schema: FlatSchema, position: Position): JsonObject {
  const { minProperties = 0, maxProperties = Number.POSITIVE_INFINITY, dependentRequired } = schema;
  const { properties: selection = 'required' } = context.options;
  const values = new Map<string, unknown>();
  const addProperty = (name: string, required: boolean, isForced = false): void => {
    const declared = getChild(schema.properties, name) as Schema | undefined;
    const property = {
      name,
      required,
      pointer: appendPointer(position.pointer, name),
      schema: declared ?? schema.additionalProperties ?? true,
    };
    if (values.has(name) || isExcludedProperty(context.document, property.schema, context.direction)) return;
    if (!required && !isForced) {
      const isOverBudget = position.ancestors.length > 1 && context.valueCount > MAX_OPTIONAL_VALUE_COUNT;
      if (position.isMinimal || isOverBudget || values.size >= maxProperties) return;
      if (typeof selection === 'function' ? !selection(property) : selection === 'required') return;
    }
    const { value, isValid } = context.generateNestedValue(property.schema, {
      ...position,
      name,
      pointer: property.pointer,
    });
    if (!isValid && !required) return;
    values.set(name, value);
    for (const dependent of (getChild(dependentRequired, name) as string[]) ?? []) addProperty(dependent, true);
  };

  const declaredNames = Object.keys(schema.properties);
  for (const name of schema.required) addProperty(name, true);
  for (const name of declaredNames) addProperty(name, false);
  for (const name of declaredNames) if (values.size < minProperties) addProperty(name, false, true);
  for (let index = 1; values.size < minProperties && index <= minProperties; index++) {
    const [pattern] = Object.keys(schema.patternProperties ?? {});
    const nameSchema = intersectSchemas(schema.propertyNames ?? true, { type: 'string', pattern });
    addProperty(
      String(context.generateNestedValue(nameSchema, { ...position, name: 'key', variation: index - 1 }).value),
      false,
      true,
    );
  }
  const object: JsonObject = {};
  for (const name of new Set([...declaredNames, ...values.keys()]))
    if (values.has(name)) setChild(object, name, values.get(name));
  return object;
}

export function generateArray(context: GenerationContext, schema: FlatSchema, position: Position): unknown[] {
  const { prefixItems = [], items = true, contains, minItems = 0, maxItems = Number.POSITIVE_INFINITY } = schema;
  const containedCount = contains === undefined ? 0 : (schema.minContains ?? 1);
  const requiredLength = Math.max(minItems, containedCount && prefixItems.length + containedCount);
  const length = Math.min(
    maxItems,
    position.isMinimal ? requiredLength : Math.max(requiredLength, prefixItems.length, 1),
  );
  const array: unknown[] = [];
  for (let index = 0; index < length; index++) {
    const isContained = index < prefixItems.length + containedCount;
    const itemSchema = prefixItems[index] ?? intersectSchemas(items, (isContained && contains) || true);
    const variation = position.variation + index;
    const { value, isValid } = context.generateNestedValue(itemSchema, {
      ...position,
      variation,
      pointer: `${position.pointer}/${index}`,
    });
    if (!isValid && index >= requiredLength) break;
    array.push(value);
  }
  return array;
}
