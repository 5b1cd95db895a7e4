import * as v from 'valibot';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { truncateList } from '../../results/text.ts';
import { defineOptionalString } from '../../schema/fields.ts';

const MAX_LISTED_PATHS = 10;

export const undoEdit: Tool = defineTool({
  name: 'undo_edit',
  toolset: 'author',
  destructive: true,
  description: 'Revert a write, unless its files changed since.',
  input: v.strictObject({ editId: defineOptionalString('Default: the latest') }),
  output: v.looseObject({ undone: v.string() }),
  async run(input, { context }) {
    const { editId, files } = await context.edits.undoEdit(input.editId);
    const listPaths = (expectedAction: string): string[] | undefined =>
      truncateList(
        MAX_LISTED_PATHS,
        files.filter(({ action }) => action === expectedAction).map(({ path }) => path),
      );
    return {
      undone: editId,
      created: listPaths('created'),
      changed: listPaths('changed'),
      removed: listPaths('removed'),
    };
  },
});
