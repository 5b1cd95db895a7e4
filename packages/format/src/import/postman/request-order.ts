import type { Item } from '../../author/items.ts';

/**
 * Postman runs items in their listed order, and Bruno runs folders before requests.
 * So each sequence of requests that precedes a folder becomes a folder, named after its first request.
 */
export function preserveRequestOrder(items: Item[]): Item[] {
  const orderedItems: Item[] = [];
  let requests: Item[] = [];
  for (const item of items) {
    if (item.type !== 'folder') {
      requests.push(item);
      continue;
    }
    if (requests[0]) orderedItems.push({ type: 'folder', name: requests[0].name ?? 'Requests', items: requests });
    orderedItems.push({ ...item, items: preserveRequestOrder(item.items ?? []) });
    requests = [];
  }
  return [...orderedItems, ...requests];
}
