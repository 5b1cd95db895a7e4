import { modifyRequest, type RequestChanges } from '@kennel/bruno-format';
import * as v from 'valibot';
import type { CallContext } from '../../context/call.ts';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { collectionPath } from '../../schema/fields.ts';
import { scriptMode, scriptType } from '../../schema/request-fields.ts';
import { createWriteOptions, formatWriteResult, openRequestForWriting, writeOutput } from './writing.ts';

const scriptSlotFields = { request: v.string(), collectionPath, scriptType };

export const addTestScript: Tool = defineTool({
  name: 'add_test_script',
  toolset: 'author',
  destructive: true,
  description: 'Add a script to a request, by default after the one it has. Only an expect() inside test() is counted.',
  input: v.strictObject({ ...scriptSlotFields, script: v.string(), scriptMode }),
  output: writeOutput,
  run: ({ scriptType, script, scriptMode = 'append', ...location }, call) =>
    writeScriptChanges(location, { scripts: { [scriptType]: script }, scriptMode }, call),
});

export const removeScript: Tool = defineTool({
  name: 'remove_script',
  toolset: 'author',
  destructive: true,
  description: 'Remove one script from a request.',
  input: v.strictObject(scriptSlotFields),
  output: writeOutput,
  run: ({ scriptType, ...location }, call) => writeScriptChanges(location, { scripts: { [scriptType]: null } }, call),
});

async function writeScriptChanges(
  { request, collectionPath }: { request: string; collectionPath?: string },
  changes: RequestChanges,
  { context }: CallContext,
): ReturnType<typeof formatWriteResult> {
  const [collection, path] = await openRequestForWriting(context, request, collectionPath);
  return formatWriteResult(context, await modifyRequest(collection, path, changes, createWriteOptions(context)));
}
