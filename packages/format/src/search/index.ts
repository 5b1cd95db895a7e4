import type { RequestFile } from '../model/collection.ts';

/**
 * Returns the `requests` that match `query` by name, URL, method, folder, tags or docs, in descending relevance. The
 * index is cached, so a later search among requests from the same file cache reindexes only the changed files.
 *
 * @example
 * const [best] = await searchRequests(collection.list().requests, 'refund an order');
 */
export async function searchRequests(requests: readonly RequestFile[], query: string): Promise<RequestFile[]> {
  return (await import('./rank.ts')).rankRequests(requests, query);
}
