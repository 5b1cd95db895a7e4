import * as v from 'valibot';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { defineOptionalString } from '../../schema/fields.ts';

export const listCollections: Tool = defineTool({
  name: 'list_collections',
  toolset: 'read',
  description: 'List the Bruno collections that this server can reach.',
  input: v.strictObject({ workspacePath: defineOptionalString('Search this workspace or directory') }),
  output: v.looseObject({ collections: v.array(v.object({ name: v.string(), path: v.string(), format: v.string() })) }),
  async run({ workspacePath }, { context }) {
    const found = await context.collections.list(workspacePath);
    return {
      collections: found.map(({ name, root, dialect }) => ({
        name,
        path: root,
        format: dialect === 'bru' ? 'bru' : 'yaml',
      })),
    };
  },
});
