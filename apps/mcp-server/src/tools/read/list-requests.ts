import { KennelError } from '@kennel/bruno-core';
import { inherit, searchRequests } from '@kennel/bruno-format';
import * as v from 'valibot';
import { maskKnownSecrets } from '../../context/secrets.ts';
import { defineTool, type Tool } from '../../mcp/tool.ts';
import { MAX_RESULT_CHARS, measureJson, takeWithinBudget } from '../../results/size-limit.ts';
import {
  collectionPath,
  defineOptionalInteger,
  defineOptionalString,
  defineOptionalStrings,
} from '../../schema/fields.ts';
import { formatListingErrors, listFolder, requestSummary, summarizeRequest } from './listing.ts';

const DEFAULT_LIMIT = 100;
const SEARCH_LIMIT = 10;
const PAGING_CHARS = 100;

/** A `limit` above the default disables the limit on the result's length. */
function getMaxResultChars({ limit = 0 }: { limit?: number }): number {
  return limit > DEFAULT_LIMIT ? Number.POSITIVE_INFINITY : MAX_RESULT_CHARS;
}

export const listRequests: Tool = defineTool({
  name: 'list_requests',
  toolset: 'read',
  description: 'List requests in running order, or the best matches for query.',
  input: v.strictObject({
    collectionPath,
    query: defineOptionalString('Words to find in names, URLs, tags and docs'),
    folder: defineOptionalString(),
    method: defineOptionalString(),
    tags: defineOptionalStrings('Any of these'),
    limit: defineOptionalInteger(`Default ${DEFAULT_LIMIT}; ${SEARCH_LIMIT} with query`, 1),
    cursor: defineOptionalString('nextCursor of the page before'),
  }),
  output: v.looseObject({ total: v.number(), requests: v.array(requestSummary), nextCursor: defineOptionalString() }),
  getMaxResultChars,
  async run({ collectionPath, query, folder, method, tags, limit, cursor = '0' }, { context }) {
    if (!/^\d+$/.test(cursor))
      throw new KennelError('INVALID_ARGUMENTS', 'The cursor is not one that list_requests gave');
    const location = await context.collections.openCollection(collectionPath);
    const listing = listFolder(location, folder);
    const searchText = query?.trim();
    const matches = (searchText ? await searchRequests(listing.requests, searchText) : listing.requests).filter(
      (file) =>
        (!method || file.model.request.method?.toUpperCase() === method.toUpperCase()) &&
        (!tags?.length || inherit(location.collection, file).tags.some((tag) => tags.includes(tag))),
    );
    const start = Number(cursor);
    const page = matches.slice(start, start + (limit ?? (searchText ? SEARCH_LIMIT : DEFAULT_LIMIT)));
    const { lines, ...listingErrors } = maskKnownSecrets(context, location.collection, {
      lines: page.map(summarizeRequest),
      ...formatListingErrors(location, listing),
    });
    const requests = takeWithinBudget(lines, getMaxResultChars({ limit }) - measureJson(listingErrors) - PAGING_CHARS);
    const end = start + requests.length;
    return {
      total: matches.length,
      nextCursor: end < matches.length ? String(end) : undefined,
      requests,
      ...listingErrors,
    };
  },
});
