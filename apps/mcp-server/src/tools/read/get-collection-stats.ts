import { findOpenApiLocations } from '@kennel/bruno-format';
import * as v from 'valibot';
import { maskKnownSecrets } from '../../context/secrets.ts';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { MAX_RESULT_CHARS } from '../../results/size-limit.ts';
import { collectionPath, defineOptionalBoolean, defineOptionalString } from '../../schema/fields.ts';
import { formatListingErrors, listFolder, summarizeRequest } from './listing.ts';

const MAX_DEFAULT_LISTED_REQUESTS = 50;

export const getCollectionStats: Tool = defineTool({
  name: 'get_collection_stats',
  toolset: 'read',
  description: "A collection's folders, environments, request counts, and OpenAPI operations with no request.",
  input: v.strictObject({
    collectionPath,
    folder: defineOptionalString(),
    includeRequests: defineOptionalBoolean(`Default: only up to ${MAX_DEFAULT_LISTED_REQUESTS} requests`),
  }),
  output: v.looseObject({
    name: v.string(),
    totalRequests: v.number(),
    requestsByMethod: v.record(v.string(), v.number()),
    folders: v.array(v.string()),
    environments: v.array(v.string()),
  }),
  getMaxResultChars: ({ includeRequests }) => (includeRequests ? Number.POSITIVE_INFINITY : MAX_RESULT_CHARS),
  async run({ collectionPath, folder, includeRequests }, { context }) {
    const location = await context.collections.openCollection(collectionPath);
    const { collection } = location;
    const listing = listFolder(location, folder);
    const requests = listing.requests.map(summarizeRequest);
    const countsByMethod = new Map<string, number>();
    for (const { kind, method } of requests) {
      const label = kind === 'grpc' || kind === 'websocket' ? kind : method;
      countsByMethod.set(label, (countsByMethod.get(label) ?? 0) + 1);
    }
    return maskKnownSecrets(context, location.collection, {
      name: collection.name,
      path: collection.root,
      format: collection.dialect === 'bru' ? 'bru' : 'yaml',
      totalRequests: requests.length,
      requestsByMethod: Object.fromEntries(countsByMethod),
      folders: listing.folders,
      environments: collection.environmentNames(),
      openapi:
        findOpenApiLocations(collection) &&
        (await (await import('../openapi/documents.ts')).getDocumentStats(context, collection)),
      requests: (includeRequests ?? requests.length <= MAX_DEFAULT_LISTED_REQUESTS) ? requests : undefined,
      ...formatListingErrors(location, listing),
    });
  },
});
