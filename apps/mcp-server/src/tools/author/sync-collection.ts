import * as v from 'valibot';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { collectionPath, defineOptionalBoolean, defineOptionalString } from '../../schema/fields.ts';

export const syncCollection: Tool = defineTool({
  name: 'sync_collection',
  toolset: 'author',
  description: 'Update requests to a changed OpenAPI document, keeping edits. Lists breaking changes and conflicts.',
  destructive: true,
  hints: { openWorldHint: true },
  input: v.strictObject({
    collectionPath,
    spec: defineOptionalString('A file or URL. Default: the linked document'),
    dryRun: defineOptionalBoolean(),
    prune: defineOptionalBoolean('Delete requests of removed operations'),
  }),
  output: v.looseObject({ hasDrift: v.boolean() }),
  run: async (input, call) => (await import('./sync-document.ts')).syncServedCollection(call, input),
});
