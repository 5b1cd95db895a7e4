import type { PreviousRun } from '../options.ts';
import type { SkipReason } from '../results.ts';
import { isUnsuccessful } from './outcomes.ts';

/** A rerun includes the requests that these reasons skipped, because its pass would otherwise leave them untested. */
const UNSTARTED_REASONS: (SkipReason | undefined)[] = ['bail', 'setup', 'cancelled'];

/** Returns the entries to run again, by the group's unsharded index. `all` is for a group that had an `error`. */
export function listRerunEntries({ groups, parseFailures = [] }: PreviousRun): Map<number, string[] | 'all'> {
  // After `stopExecution`, skipped requests are rerun only if the run has a failure.
  const hasFailure = groups.some(({ results }) => results.some(isUnsuccessful));
  const skipReasons = hasFailure ? [...UNSTARTED_REASONS, 'stopExecution'] : UNSTARTED_REASONS;
  const entriesByGroup = new Map<number, string[] | 'all'>();
  for (const { index, planIndex = index, error, results, missingRequests = [] } of groups) {
    const entries = new Set([
      ...results
        .filter((result) => isUnsuccessful(result) || skipReasons.includes(result.skipReason))
        .map(({ path }) => path),
      ...missingRequests.map(({ request }) => request),
      ...parseFailures.map(({ path }) => path),
    ]);
    if (error || entries.size > 0) entriesByGroup.set(planIndex, error ? 'all' : [...entries]);
  }
  return entriesByGroup;
}
