import type { Collection } from '@kennel/bruno-format';
import type { BreakingChange, SyncResult } from './result.ts';
import type { SyncOptions } from './sync-collection.ts';

export type { BreakingChange, SyncOptions, SyncResult };

/**
 * Merges the changes of the linked document, or of `options.spec`, into `collection`, and keeps the user's edits. Writes
 * the requests, the stored copy and the link in one transaction.
 *
 * @example
 * const { breakingChanges, conflicts } = await syncCollection(await openCollection('./api'), { prune: true });
 */
export async function syncCollection(collection: Collection, options: SyncOptions = {}): Promise<SyncResult> {
  return (await import('./sync-collection.ts')).syncCollection(collection, options);
}
