import { KennelError } from '@kennel/bruno-core';
import * as v from 'valibot';
import { maskKnownSecrets } from '../../context/secrets.ts';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { collectionPath, defineOptionalString } from '../../schema/fields.ts';

export const describeApi: Tool = defineTool({
  name: 'describe_api',
  toolset: 'run',
  description: "List or search an API's operations, or describe one with a valid sample request.",
  hints: { readOnlyHint: true, destructiveHint: false },
  input: v.strictObject({
    collectionPath,
    source: defineOptionalString(
      'An OpenAPI, .graphql or .proto file or URL, a GraphQL endpoint or grpc://host:port. Default: the linked document',
    ),
    query: defineOptionalString('Words to search for'),
    operation: defineOptionalString('As listed, such as "GET /books/{id}", or an operationId'),
  }),
  output: v.looseObject({ operations: v.optional(v.array(v.string())), operation: defineOptionalString() }),
  async run({ collectionPath, ...input }, call) {
    const { context } = call;
    if (input.query && input.operation) throw new KennelError('INVALID_ARGUMENTS', 'Give query or operation, not both');
    const needsCollection = collectionPath || !input.source || (await context.collections.list()).length === 1;
    const collection = needsCollection
      ? (await context.collections.openCollection(collectionPath)).collection
      : undefined;
    const description = await (await import('./describe-document.ts')).describeDocument(call, collection, input);
    return { ...(collection ? maskKnownSecrets(context, collection, description) : description) };
  },
});
