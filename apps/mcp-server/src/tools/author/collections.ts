import { createSharedModel, modifyFolder as modify } from '@kennel/bruno-format';
import * as v from 'valibot';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { collectionPath, defineOptionalBoolean, defineOptionalString, withDescription } from '../../schema/fields.ts';
import { scriptMode, sharedFields } from '../../schema/request-fields.ts';
import { createServedCollection } from './served-collection.ts';
import { createWriteOptions, formatWriteResult, openForWriting, writeOutput } from './writing.ts';

export const createCollection: Tool = defineTool({
  name: 'create_collection',
  toolset: 'author',
  description: 'Create a collection in a new directory named after it.',
  input: v.strictObject({
    name: v.string(),
    outputPath: withDescription(v.string(), 'Parent directory'),
    format: v.optional(v.picklist(['yaml', 'bru'])),
    description: defineOptionalString(),
    baseUrl: defineOptionalString('Becomes {{baseUrl}}'),
    workspacePath: defineOptionalString('A workspace that is to list it'),
  }),
  output: v.looseObject({ collectionPath: v.string(), files: v.array(v.string()) }),
  async run({ name, outputPath, format, description: docs, baseUrl, workspacePath: workspace }, { context }) {
    const root =
      docs || baseUrl ? createSharedModel({ docs, vars: { preRequest: { baseUrl: baseUrl ?? null } } }) : undefined;
    const collection = { name, dialect: format === 'bru' ? format : ('yml' as const), root };
    const { root: collectionPath, files } = await createServedCollection(context, outputPath, collection, {
      workspace,
    });
    return { collectionPath, files: files.map(({ path }) => path) };
  },
});

export const modifyFolder: Tool = defineTool({
  name: 'modify_folder',
  toolset: 'author',
  destructive: true,
  description: 'Change what requests inherit from a folder or the collection. Fields work as in modify_request.',
  input: v.strictObject({
    collectionPath,
    folder: defineOptionalString('Omit for the collection'),
    create: defineOptionalBoolean('Allows a new folder whose name resembles an existing one'),
    name: defineOptionalString(),
    tags: v.optional(v.nullable(v.array(v.string()))),
    scriptMode,
    ...sharedFields,
  }),
  output: writeOutput,
  async run({ collectionPath, folder: requestedFolder, ...changes }, { context }) {
    const { collection, folder } = await openForWriting(context, { collectionPath, folder: requestedFolder });
    return formatWriteResult(context, await modify(collection, folder, changes, createWriteOptions(context)));
  },
});
