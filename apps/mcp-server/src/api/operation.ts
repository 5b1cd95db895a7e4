import { truncateText } from '@kennel/bruno-core';
import type { JsonSchema, RequestArguments, RequestSignature } from '@kennel/bruno-engine';
import type { Tool } from '@modelcontextprotocol/server';
import * as v from 'valibot';
import type { CallContext } from '../context/call.ts';
import { createSessionOptions } from '../context/call.ts';
import type { ServedTool } from '../mcp/server-definition.ts';
import { parseArguments } from '../schema/arguments.ts';
import { createOutputSchema, type OperationResponse, toCallToolResult, toOperationResponse } from './response.ts';

const MAX_DESCRIPTION_CHARS = 4_000;

/** A request that is exposed as the tool `name`. */
export interface Operation extends RequestSignature {
  root: string;
  name: string;
}

const scalar = v.union([v.string(), v.number(), v.boolean()]);

/** Validates a map without copying it, because `v.record` drops keys such as `constructor`, which an API may use. */
function defineMap<Value extends v.GenericSchema>(
  value: Value,
  valueDescription: string,
): v.GenericSchema<Record<string, v.InferInput<Value>>> {
  return v.custom(
    (input) =>
      input?.constructor !== Array &&
      Object(input) === input &&
      Object.values(Object(input)).every((entry) => v.is(value, entry)),
    `It must be an object of ${valueDescription}.`,
  );
}

// Validates only the structure. The types inferred from a saved body are hints, and the API validates the values.
const argumentsSchema = v.strictObject({
  vars: v.optional(defineMap(scalar, 'strings')),
  params: v.optional(defineMap(scalar, 'strings')),
  query: v.optional(defineMap(v.nullable(v.union([scalar, v.array(scalar)])), 'strings or arrays of strings')),
  body: v.optional(v.unknown()),
});

export function isReadOnly({ file: { model } }: RequestSignature): boolean {
  return model.type === 'http-request' && /^(GET|HEAD|OPTIONS)$/i.test(model.request.method ?? '');
}

export function describeOperation({ file: { path, model } }: Operation): string {
  const docs = String(model.request.docs ?? '').trim() || model.description?.trim();
  return docs ? truncateText(docs, MAX_DESCRIPTION_CHARS) : `Execute Bruno request: ${path}`;
}

/** Reloads the request's file and sends it. */
export async function executeOperation(
  { root, file }: Operation,
  input: RequestArguments,
  call: CallContext,
): Promise<OperationResponse> {
  const runner = await call.context.getRunner();
  const collection = await runner.open(root);
  // Looks up the exact path, so that a deleted request does not resolve to another with the same name.
  const { path } = collection.request(file.path);
  const options = await createSessionOptions(collection, {}, call);
  return toOperationResponse(await runner.runRequest(collection, path, { ...options, arguments: input }));
}

/**
 * Some model APIs reject a schema node without `type`, as inferred from `null`, an unquoted template or an empty array.
 */
function addMissingTypes({ properties, items, ...keywords }: JsonSchema): JsonSchema {
  if (!keywords.type) return { type: 'string', description: 'Any JSON type is accepted', ...keywords };
  const entries = Object.entries(properties ?? {}).map(([name, schema]) => [name, addMissingTypes(schema)]);
  return {
    ...keywords,
    properties: properties && Object.fromEntries(entries),
    items: items && addMissingTypes(items),
  };
}

export function createOperationTool(operation: Operation): ServedTool {
  const readOnly = isReadOnly(operation);
  return {
    listing: {
      name: operation.name,
      title: operation.file.model.name && String(operation.file.model.name),
      description: describeOperation(operation),
      inputSchema: addMissingTypes(operation.input) as Tool['inputSchema'],
      outputSchema: createOutputSchema(operation.output),
      annotations: { readOnlyHint: readOnly, destructiveHint: !readOnly, openWorldHint: true },
    },
    callTool: async (input, call) =>
      toCallToolResult(await executeOperation(operation, parseArguments(argumentsSchema, input), call)),
  };
}
