import { KennelError } from '@kennel/bruno-core';
import * as format from '@kennel/bruno-format';
import * as v from 'valibot';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { collectionPath, defineOptionalBoolean, defineOptionalString } from '../../schema/fields.ts';
import { newRequestFields, requestFields, scriptMode } from '../../schema/request-fields.ts';
import { examples, resolveExamples } from './examples.ts';
import {
  createWriteOptions,
  formatWriteResult,
  openForWriting,
  openRequestForWriting,
  writeOutput,
} from './writing.ts';

export const createRequest: Tool = defineTool({
  name: 'create_request',
  toolset: 'author',
  description:
    'Write a new request, last in its folder. Auth is inherited unless given; its config is {token}, {username, password}, {key, value, in} and so on. vars.postResponse holds expressions such as res.body.id.',
  input: v.strictObject({ collectionPath, folder: defineOptionalString(), ...newRequestFields }),
  output: writeOutput,
  async run({ collectionPath, ...fields }, { context }) {
    const { collection, folder } = await openForWriting(context, { collectionPath, folder: fields.folder });
    return formatWriteResult(
      context,
      await format.createRequest(collection, { ...fields, folder }, createWriteOptions(context)),
    );
  },
});

export const modifyRequest: Tool = defineTool({
  name: 'modify_request',
  toolset: 'author',
  destructive: true,
  description:
    'Change only the fields given; null removes one. For headers, query, pathParams, assert and vars, a map merges and a list replaces all.',
  input: v.strictObject({
    request: v.string(),
    collectionPath,
    filename: defineOptionalString('Renames the file'),
    name: defineOptionalString(),
    url: defineOptionalString(),
    scriptMode,
    examples,
    ...requestFields,
  }),
  output: writeOutput,
  async run({ request, collectionPath, ...changes }, { context }) {
    const [collection, path] = await openRequestForWriting(context, request, collectionPath);
    return formatWriteResult(
      context,
      await format.modifyRequest(
        collection,
        path,
        { ...changes, examples: resolveExamples(context, collection, path, changes.examples) },
        createWriteOptions(context),
      ),
    );
  },
});

export const moveRequest: Tool = defineTool({
  name: 'move_request',
  toolset: 'author',
  destructive: true,
  description: 'Move or copy a request to another folder or collection, in either format.',
  input: v.strictObject({
    request: v.string(),
    collectionPath,
    targetFolder: defineOptionalString('Omit for the root'),
    targetCollectionPath: defineOptionalString(),
    copy: defineOptionalBoolean(),
  }),
  output: writeOutput,
  async run({ request, collectionPath, targetFolder, targetCollectionPath, copy }, { context }) {
    const [source, path] = await openRequestForWriting(context, request, collectionPath);
    const to = { collectionPath: targetCollectionPath ?? source.root, folder: targetFolder };
    const destination = { ...(await openForWriting(context, to)), copy };
    return formatWriteResult(context, await format.moveRequest(source, path, destination, createWriteOptions(context)));
  },
});

export const deleteRequest: Tool = defineTool({
  name: 'delete_request',
  toolset: 'author',
  destructive: true,
  description: "Delete a request's file.",
  input: v.strictObject({ request: v.string(), collectionPath, confirm: v.boolean() }),
  output: writeOutput,
  async run({ request, collectionPath, confirm }, { context }) {
    if (!confirm) throw new KennelError('INVALID_ARGUMENTS', 'Nothing was deleted', { remedy: 'Set confirm to true.' });
    const [collection, path] = await openRequestForWriting(context, request, collectionPath);
    return formatWriteResult(context, await format.deleteRequest(collection, path, createWriteOptions(context)));
  },
});
