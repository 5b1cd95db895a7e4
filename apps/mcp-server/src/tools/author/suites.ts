import { createCrudRequests as createCrud, createSuite, type FileWriteResult } from '@kennel/bruno-format';
import * as v from 'valibot';
import type { ServerContext } from '../../context/server-context.ts';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { collectionPath, defineOptionalString, withDescription, withDisplaySchema } from '../../schema/fields.ts';
import { auth, newRequestFields } from '../../schema/request-fields.ts';
import { lintWrittenFiles } from './findings.ts';
import { createWriteOptions, openForWriting } from './writing.ts';

const request = withDisplaySchema(
  withDescription(v.looseObject({ name: v.string(), url: v.string() }), 'With any other field of create_request'),
  v.strictObject(newRequestFields),
);

const output = v.looseObject({ files: v.array(v.string()) });

export const createTestSuite: Tool = defineTool({
  name: 'create_test_suite',
  toolset: 'author',
  description: 'Write several requests to the folder suiteName, in running order, all or none.',
  input: v.strictObject({
    collectionPath,
    suiteName: v.string(),
    requests: v.pipe(v.array(request), v.minLength(1)),
    dependencies: v.optional(
      withDescription(v.array(v.strictObject({ from: v.string(), to: v.string() })), 'By name: from runs first'),
    ),
  }),
  output,
  async run({ collectionPath, suiteName, ...suite }, { context }) {
    const { collection, folder } = await openForWriting(context, { collectionPath, folder: suiteName });
    return formatSuiteResult(context, await createSuite(collection, { ...suite, folder }, createWriteOptions(context)));
  },
});

export const createCrudRequests: Tool = defineTool({
  name: 'create_crud_requests',
  toolset: 'author',
  description: 'Write create, list, get, update and delete requests for baseUrl/<entities>, chained by the new id.',
  input: v.strictObject({
    collectionPath,
    entityName: v.string(),
    baseUrl: v.string(),
    folder: defineOptionalString(),
    auth: v.optional(auth),
  }),
  output,
  async run({ entityName: name, baseUrl, auth, ...where }, { context }) {
    const { collection, folder } = await openForWriting(context, where);
    const entity = { name, baseUrl, auth, folder: folder || undefined };
    return formatSuiteResult(context, await createCrud(collection, entity, createWriteOptions(context)));
  },
});

async function formatSuiteResult(
  context: ServerContext,
  written: FileWriteResult[],
): Promise<v.InferInput<typeof output>> {
  return { files: written.map(({ path }) => path), findings: await lintWrittenFiles(context, written) };
}
