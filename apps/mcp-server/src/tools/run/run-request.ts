import * as v from 'valibot';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { defineOptionalBoolean, withDescription } from '../../schema/fields.ts';
import { websocket } from '../../schema/protocol-fields.ts';
import { callFields, getMaxResultChars, resultOutput, sendSingleRequest } from './single-request.ts';

export const runRequest: Tool = defineTool({
  name: 'run_request',
  toolset: 'run',
  description:
    'Send one saved request with its auth, scripts and tests. State carries over, so a login serves later calls.',
  input: v.strictObject({
    request: withDescription(v.string(), 'A path, Folder/Name, or a unique name'),
    ...callFields,
    websocket,
    dryRun: defineOptionalBoolean('Show what would be sent, and send nothing'),
  }),
  output: resultOutput,
  getMaxResultChars,
  async run({ request, ...input }, call) {
    return sendSingleRequest(
      await call.context.collections.openContainingCollection(request, input.collectionPath),
      request,
      input,
      call,
    );
  },
});
