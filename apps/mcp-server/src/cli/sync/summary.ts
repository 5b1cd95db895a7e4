import { relative } from 'node:path';
import type { SyncResult } from '@kennel/bruno-contract';
import { isHttpUrl } from '@kennel/bruno-format';
import { escapeTerminalText } from '@kennel/bruno-reporters';
import { formatSyncLists } from '../../results/sync.ts';

export function formatSyncResult(result: SyncResult, { check, prune }: Record<'check' | 'prune', boolean>): string {
  const source = isHttpUrl(result.source) ? result.source : relative('.', result.source);
  const lists = formatSyncLists(result, Number.POSITIVE_INFINITY);
  const sections: [heading: string, lines: string[]][] = [
    [check ? 'To add' : 'Added', lists.added],
    [check ? 'To update' : 'Updated', lists.updated],
    [prune ? (check ? 'To delete' : 'Deleted') : 'Removed from the document (--prune deletes them)', lists.obsolete],
    ['Not in the document', lists.unmatched],
    ['Conflicts, where your version stays', lists.conflicts],
    ['Breaking changes', lists.breakingChanges],
    ['New variables in the environments', lists.variables],
    ['Notes', lists.notes],
  ];
  const status = result.hasDrift ? (check ? 'Out of date with' : 'Synced with') : 'Up to date with';
  const blocks = sections.filter(([, lines]) => lines.length > 0).map(([heading, lines]) => [`${heading}:`, ...lines]);
  return [...blocks, [`${status} ${source}`]]
    .map((lines) => `${escapeTerminalText(lines.join('\n'), '  ')}\n`)
    .join('');
}
