import * as v from 'valibot';
import { DEFAULT_SESSION } from '../../context/session-store.ts';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { defineOptionalString } from '../../schema/fields.ts';

export const resetSession: Tool = defineTool({
  name: 'reset_session',
  toolset: 'run',
  description: "Clear a session's variables, cookies and tokens.",
  hints: { openWorldHint: false },
  input: v.strictObject({ session: defineOptionalString('Default "default"') }),
  output: v.object({ session: v.string(), cleared: v.boolean() }),
  run: async ({ session = DEFAULT_SESSION }, { context }) => ({
    session,
    cleared: context.sessions.resetSession(session) > 0,
  }),
});
