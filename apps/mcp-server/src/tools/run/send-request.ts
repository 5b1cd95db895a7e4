import { posix } from 'node:path';
import { KennelError, toErrorData } from '@kennel/bruno-core';
import {
  type Collection,
  createEmptyCollection,
  createRequest,
  createRequestModel,
  createVariablesOnlyCollection,
  type NewRequest,
} from '@kennel/bruno-format';
import * as v from 'valibot';
import type { ServerContext } from '../../context/server-context.ts';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { defineOptionalString } from '../../schema/fields.ts';
import { messageFields } from '../../schema/request-fields.ts';
import { createWriteOptions, formatWriteResult, prepareForWriting } from '../author/writing.ts';
import { callFields, getMaxResultChars, resultOutput, sendSingleRequest } from './single-request.ts';

export const sendRequest: Tool = defineTool({
  name: 'send_request',
  toolset: 'run',
  description:
    "Send an unsaved HTTP request, with variables and the session. It gets the collection's auth, headers and scripts only if its URL starts with a {{variable}} or its auth type is inherit.",
  input: v.strictObject({
    url: v.string(),
    ...messageFields,
    ...callFields,
    saveAs: defineOptionalString('Keep it, as Folder/Name'),
  }),
  output: resultOutput,
  getMaxResultChars,
  async run({ url, method, headers, body, auth, saveAs, ...input }, call) {
    const { context } = call;
    if (saveAs && !context.settings.hasAuthorTools)
      throw new KennelError('INVALID_ARGUMENTS', 'saveAs writes a file, and this server has no author tools');
    if (url.startsWith('/'))
      throw new KennelError('INVALID_URL', 'The URL has no host', {
        remedy: 'Start it with {{baseUrl}}, or with https://.',
      });
    const collection = await selectCollection(context, input);
    if (saveAs) await prepareForWriting(context, collection);

    // A literal URL may have a third-party host, so by default it does not inherit the collection's credentials.
    const inherits = url.startsWith('{{') || auth?.type === 'inherit';
    const { dir: folder, base: name } = posix.parse(saveAs?.replace(/\.(bru|yml)$/, '') || 'Unsaved request');
    const fields = { name, url, method, headers, body, auth: auth ?? (inherits ? undefined : null) };
    const result = await sendSingleRequest(
      inherits ? collection : createVariablesOnlyCollection(collection),
      createRequestModel(fields),
      input,
      call,
    );
    return { ...result, ...(saveAs && (await saveRequest(context, collection, { ...fields, folder }))) };
  },
});

async function selectCollection(
  { collections }: ServerContext,
  { collectionPath, environment }: { collectionPath?: string; environment?: string },
): Promise<Collection> {
  const isStandalone = !collectionPath && !environment && (await collections.list()).length === 0;
  return isStandalone ? createEmptyCollection() : (await collections.openCollection(collectionPath)).collection;
}

/** Returns a write error as `notSaved`, because the request was already sent and its result must not be lost. */
async function saveRequest(
  context: ServerContext,
  collection: Collection,
  request: NewRequest & { folder: string },
): Promise<object> {
  try {
    const written = await createRequest(collection, request, createWriteOptions(context));
    const { path, findings } = await formatWriteResult(context, written);
    return { saved: { path, findings } };
  } catch (error) {
    return { notSaved: toErrorData(error) };
  }
}
