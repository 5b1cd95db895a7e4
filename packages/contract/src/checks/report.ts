import type { BaselineEntry, RequestResult, ViolationGroup } from '@kennel/bruno-engine';
import { getEntryKey, normalizeEntries } from './baseline.ts';

/** Groups the new violations of `results` by cause, sorted by descending request count. */
export function groupViolations(results: RequestResult[]): ViolationGroup[] {
  const occurrences = results.flatMap(({ path, name, operationCalls = [] }) =>
    operationCalls
      .flatMap(({ violations }) => violations.filter(({ known }) => !known))
      .map((violation) => ({ violation, request: path || name })),
  );
  return Array.from(Map.groupBy(occurrences, ({ violation }) => violation.cause).values(), (group) => {
    const { cause, rule, pointer, message, place } = (group[0] as (typeof group)[number]).violation;
    const operations = [...new Set(group.map(({ violation }) => violation.operation))];
    const requests = [...new Set(group.map(({ request }) => request))];
    return { cause, rule, pointer, message, place, operations, requests };
  }).sort((left, right) => right.requests.length - left.requests.length);
}

export interface BaselineComparison {
  /** The distinct known violations of the run. */
  observed: BaselineEntry[];
  added: BaselineEntry[];
  stale: BaselineEntry[];
  /** The baseline with `added` and without `stale`. */
  updated: BaselineEntry[];
}

/**
 * An entry is stale if its operation returned its status without the violation. If `isCompleteRun`, any call of the
 * operation suffices; otherwise a request that did not run might still return the entry's status.
 */
export function compareBaseline(
  baseline: BaselineEntry[],
  results: RequestResult[],
  isCompleteRun: boolean,
): BaselineComparison {
  const calls = results.flatMap(({ operationCalls = [] }) => operationCalls);
  const observed = normalizeEntries(calls.flatMap(({ violations }) => violations.filter(({ known }) => known)));
  const getScope = ({ operation, status }: { operation: string; status: number }) =>
    isCompleteRun ? operation : `${operation} ${status}`;
  const exercisedScopes = new Set(calls.map(getScope));
  const [observedKeys, baselineKeys] = [new Set(observed.map(getEntryKey)), new Set(baseline.map(getEntryKey))];
  const isStale = (entry: BaselineEntry) =>
    exercisedScopes.has(getScope(entry)) && !observedKeys.has(getEntryKey(entry));
  const added = observed.filter((entry) => !baselineKeys.has(getEntryKey(entry)));
  return {
    observed,
    added,
    stale: normalizeEntries(baseline.filter(isStale)),
    updated: [...baseline.filter((entry) => !isStale(entry)), ...added],
  };
}
