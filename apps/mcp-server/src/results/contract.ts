import type { ContractReport, CoverageState } from '@kennel/bruno-engine';
import { formatLocation } from './error.ts';
import { takeWithinBudget } from './size-limit.ts';
import type { ToolResult } from './view.ts';

/** Formats `report` in about `maxChars` of JSON. The counts are complete; the lists may not be. */
export function formatContract(
  { violations, baseline, coverage }: ContractReport,
  root: string,
  maxChars: number,
): ToolResult {
  const takeShareOfBudget = <Item>(items: Item[], share: number) =>
    items.length > 0 ? takeWithinBudget(items, maxChars * share) : undefined;
  const listOperations = (state: CoverageState) =>
    coverage.operations.filter((operation) => operation.state === state).map(({ operation }) => operation);
  const groups = violations.map(({ pointer, message, place, operations, requests }) => ({
    error: pointer ? `${pointer}: ${message}` : message,
    operation: operations[0],
    operationCount: operations.length,
    requestCount: requests.length,
    ...formatLocation(place, root),
  }));
  const { knownCount, stale, update } = baseline;
  const staleLines = stale.map(({ operation, status, pointer, rule }) =>
    [operation, status, pointer, rule].filter(Boolean).join(' '),
  );
  return {
    causeCount: groups.length,
    violations: takeShareOfBudget(groups, 0.6),
    knownCount: knownCount || undefined,
    staleCount: stale.length || undefined,
    stale: takeShareOfBudget(staleLines, 0.1),
    baselineUpdate: update,
    coverage: {
      percent: coverage.percent,
      minPercent: coverage.minPercent,
      operations: coverage.operationCounts,
      statuses: coverage.statusCounts,
      notExercised: takeShareOfBudget(listOperations('not-exercised'), 0.2),
    },
  };
}
