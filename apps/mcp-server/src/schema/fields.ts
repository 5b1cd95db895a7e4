import * as v from 'valibot';

export function withDescription<Schema extends v.GenericSchema>(schema: Schema, description: string): Schema {
  // `v.description` does not change the input or output type.
  return v.pipe(schema, v.description(description)) as unknown as Schema;
}

export const defineOptionalString = (description?: string): v.OptionalSchema<v.StringSchema<undefined>, undefined> =>
  v.optional(description ? withDescription(v.string(), description) : v.string());

export const defineOptionalBoolean = (description?: string): v.OptionalSchema<v.BooleanSchema<undefined>, undefined> =>
  v.optional(description ? withDescription(v.boolean(), description) : v.boolean());

export const defineOptionalStrings = (description?: string): v.OptionalSchema<v.GenericSchema<string[]>, undefined> =>
  v.optional(description ? withDescription(v.array(v.string()), description) : v.array(v.string()));

export function defineOptionalInteger(
  description?: string,
  min = 0,
  max = Number.POSITIVE_INFINITY,
): v.OptionalSchema<v.GenericSchema<number>, undefined> {
  const minimumSchema = v.pipe(v.number(), v.integer(), v.minValue(min));
  const schema = Number.isFinite(max) ? v.pipe(minimumSchema, v.maxValue(max)) : minimumSchema;
  return v.optional(description ? withDescription(schema, description) : schema);
}

/** Lists the smaller `displaySchema` in `tools/list`, and validates arguments against `fullSchema`. */
export function withDisplaySchema<Schema extends v.GenericSchema>(
  displaySchema: v.GenericSchema,
  fullSchema: Schema,
): Schema {
  return v.pipe(displaySchema, fullSchema) as unknown as Schema;
}

/** Any JSON object. */
export const anyObject: v.GenericSchema<Record<string, unknown>> = v.looseObject({});

export const collectionPath = defineOptionalString();
