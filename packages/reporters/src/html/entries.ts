import type { RequestResult, RunResult } from '@kennel/bruno-engine';
import type { GroupedResult } from '../common/causes.ts';

/** A request result with the identifiers that the page filters and sorts by. */
export interface Entry extends GroupedResult {
  /** The zero-based index of `result` across all groups. */
  id: number;
  /** `unchecked` means passed with no test or assertion. */
  state: 'failed' | 'passed' | 'unchecked' | 'skipped';
  /** The index of `group` in `run.groups`. */
  groupIndex: number;
}

export const FILTERS: Record<string, { label: string; matchesEntry(entry: Entry): boolean }> = {
  all: { label: 'All', matchesEntry: () => true },
  failed: { label: 'Failed', matchesEntry: ({ state }) => state === 'failed' },
  flaky: { label: 'Flaky', matchesEntry: ({ result }) => Boolean(result.flaky) },
  passed: { label: 'Passed', matchesEntry: ({ result }) => result.outcome === 'passed' },
  unchecked: { label: 'No checks', matchesEntry: ({ state }) => state === 'unchecked' },
  skipped: { label: 'Skipped', matchesEntry: ({ state }) => state === 'skipped' },
};

export function listEntries({ groups }: RunResult): Entry[] {
  let id = 0;
  return groups.flatMap((group, groupIndex) =>
    group.results.map((result) => ({ id: id++, state: getEntryState(result), groupIndex, group, result })),
  );
}

function getEntryState({ outcome, checks }: RequestResult): Entry['state'] {
  if (outcome === 'error') return 'failed';
  return outcome === 'passed' && checks.length === 0 ? 'unchecked' : outcome;
}

/** Orders root failures first, then blocked failures, then all other entries. */
export function compareFailuresFirst(a: Entry, b: Entry): number {
  const getRank = ({ state, result }: Entry): number => (state !== 'failed' ? 2 : result.blockedBy ? 1 : 0);
  return getRank(a) - getRank(b);
}
