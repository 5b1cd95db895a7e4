import type { Tool as ListedTool } from '@modelcontextprotocol/server';
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import type * as v from 'valibot';

/** Converts `schema` to a minimal JSON Schema, because the tool list costs tokens on every model turn. */
export function toListedSchema(schema: v.GenericSchema): ListedTool['inputSchema'] {
  const { $schema: _dialect, ...converted } = toJsonSchema(schema, {
    errorMode: 'ignore',
    typeMode: 'input',
    overrideSchema({ jsonSchema, valibotSchema }) {
      if (jsonSchema.required?.length === 0) delete jsonSchema.required;
      if (jsonSchema.properties && Object.keys(jsonSchema.properties).length === 0) delete jsonSchema.properties;
      // The server rejects unknown keys at any depth, so only the root schema declares it.
      if (jsonSchema.additionalProperties === false && valibotSchema !== schema) delete jsonSchema.additionalProperties;
      if (Number(jsonSchema.minimum) <= 1) delete jsonSchema.minimum;
      delete jsonSchema.propertyNames;
      // Declaring a single type for map values would make a validating client reject other types and `null`.
      if (valibotSchema.type === 'record') delete jsonSchema.additionalProperties;
      return jsonSchema.anyOf && selectListedOption(jsonSchema, (valibotSchema as { listedType?: string }).listedType);
    },
  });
  return converted as ListedTool['inputSchema'];
}

/**
 * Gemini's API rejects a node with several types, so a union is listed as one of its options: the one of `listedType`,
 * or the first. The server still accepts all of them.
 */
function selectListedOption({ anyOf, ...keywords }: JsonSchema, listedType?: string): JsonSchema {
  const options = anyOf as JsonSchema[];
  return { ...(options.find(({ type }) => listedType && type === listedType) ?? options[0]), ...keywords };
}

/** Lists a union as its option of type `listedType`, for a union in which that option cannot be first. */
export function withListedType<Schema extends v.GenericSchema>(listedType: string, schema: Schema): Schema {
  return { ...schema, listedType };
}
