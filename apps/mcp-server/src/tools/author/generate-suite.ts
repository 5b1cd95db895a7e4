import * as v from 'valibot';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import {
  anyObject,
  defineOptionalBoolean,
  defineOptionalInteger,
  defineOptionalString,
  defineOptionalStrings,
  withDescription,
} from '../../schema/fields.ts';

export const generateSuite: Tool = defineTool({
  name: 'generate_suite',
  toolset: 'author',
  description:
    'Write a test suite that creates, checks and deletes its own data. Call again with values for what is unreached; edits are kept. Then pass runArguments to run_collection.',
  hints: { openWorldHint: true },
  input: v.strictObject({
    spec: withDescription(v.string(), 'OpenAPI file or URL'),
    outputPath: defineOptionalString('Parent directory'),
    name: defineOptionalString(),
    collectionPath: defineOptionalString('Or add to this collection'),
    format: v.optional(v.picklist(['yaml', 'bru'])),
    baseUrl: defineOptionalString(),
    security: defineOptionalString('Scheme name'),
    headers: v.optional(v.record(v.string(), v.string())),
    tags: defineOptionalStrings(),
    values: v.optional(withDescription(anyObject, 'By property name, or {"POST /path": {name: value}}')),
    seed: defineOptionalInteger(),
    probe: defineOptionalBoolean('Try requests on the server, keep those that work'),
    variables: v.optional(withDescription(anyObject, 'Credentials by scheme name; never written')),
  }),
  output: v.looseObject({ collectionPath: v.string() }),
  run: async (...args) => (await import('./generation.ts')).generateServedSuite(...args),
});
