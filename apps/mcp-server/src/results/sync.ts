import type { SyncResult } from '@kennel/bruno-contract';
import { truncateList } from './text.ts';

export type SyncLists = Record<Exclude<keyof SyncResult, 'source' | 'hasDrift'>, string[]>;

/** Formats each entry of `result` as one line. A breaking change names at most `maxNameCount` operations and requests. */
export function formatSyncLists(result: SyncResult, maxNameCount: number): SyncLists {
  const joinNames = (names: string[]) => truncateList(maxNameCount, names)?.join(', ');
  return {
    added: result.added.map(({ operation, name, path }) => `${path ?? name} (${operation})`),
    updated: result.updated.map(({ path, fields }) => `${path} (${fields.join(', ')})`),
    obsolete: result.obsolete.map(({ path, operation }) => `${path} (${operation})`),
    unmatched: result.unmatched,
    conflicts: result.conflicts.map(({ path, field, change }) => `${path}: the document ${change} ${field}`),
    breakingChanges: result.breakingChanges.map(
      ({ change, operations, requests }) =>
        `${joinNames(operations)}: ${change}. Affects ${joinNames(requests) ?? 'no request'}`,
    ),
    variables: result.variables,
    notes: result.notes,
  };
}
