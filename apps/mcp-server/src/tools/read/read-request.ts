import { resolve } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import {
  type Collection,
  describeRequestContext,
  getFileStats,
  MASK,
  maskCredentials,
  resolveRequest,
  summarizeExamples,
  toRequestFields,
  toSharedFields,
} from '@kennel/bruno-format';
import * as v from 'valibot';
import { type CallContext, createSessionOptions } from '../../context/call.ts';
import { collectKnownSecrets } from '../../context/secrets.ts';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import {
  anyObject,
  collectionPath,
  defineOptionalString,
  defineOptionalStrings,
  withDescription,
} from '../../schema/fields.ts';
import { getMaxResultChars, maxResultChars, omitLargestFields } from './omit-fields.ts';

const SHARED_FILE = /(^|[\\/])(folder|collection|opencollection)\.(bru|yml)$/;

export const readRequest: Tool = defineTool({
  name: 'read_request',
  toolset: 'read',
  description: `Read a request, in the fields that modify_request takes, and what it inherits. A literal credential shows as ${MASK}, which is safe to write back.`,
  input: v.strictObject({
    request: withDescription(
      v.string(),
      'A path, Folder/Name or a unique name. A folder, or "." gives its shared settings',
    ),
    collectionPath,
    format: v.optional(v.picklist(['curl'])),
    environment: defineOptionalString('For curl'),
    maxResultChars,
  }),
  output: v.looseObject({
    path: v.string(),
    url: defineOptionalString(),
    inherited: v.optional(anyObject),
    notes: defineOptionalStrings(),
  }),
  getMaxResultChars,
  async run({ request, collectionPath, format, environment, ...limits }, call) {
    const { context } = call;
    const collection = await context.collections.openContainingCollection(request, collectionPath);
    if (format === 'curl')
      return omitLargestFields(await exportCurl(collection, request, environment, call), getMaxResultChars(limits));
    if (environment !== undefined) throw new KennelError('INVALID_ARGUMENTS', 'environment requires format "curl"');
    const fields = maskCredentials(readFields(collection, request), collectKnownSecrets(context, collection));
    return omitLargestFields(fields, getMaxResultChars(limits));
  },
});

function readFields(collection: Collection, reference: string): { path: string } {
  const folder = reference.replace(SHARED_FILE, '');
  if (getFileStats(resolve(collection.root, folder))?.isDirectory()) {
    const file = collection.shared(folder);
    return { path: file?.path ?? folder, ...(file && toSharedFields(file.model)) };
  }
  const file = resolveRequest(collection, reference);
  const examples = file.model.examples.length ? { examples: summarizeExamples(file.model) } : {};
  return { path: file.path, ...toRequestFields(file.model), ...examples, ...describeRequestContext(collection, file) };
}

async function exportCurl(
  collection: Collection,
  reference: string,
  environment: string | undefined,
  call: CallContext,
): Promise<{ path: string; notes?: string[] }> {
  const { path } = resolveRequest(collection, reference);
  const runner = await call.context.getRunner();
  const options = await createSessionOptions(collection, { environment }, call);
  const { notes, ...exported } = await runner.exportCurl(collection, path, options);
  return { path, ...exported, notes: notes.length ? notes : undefined };
}
