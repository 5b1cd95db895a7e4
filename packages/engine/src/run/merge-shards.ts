import type { GroupResult, RequestResult, RunResult } from '../results.ts';
import { hasFailedOutcome } from './outcomes.ts';
import { buildSummary } from './summary.ts';

/**
 * Joins the results of all `shards` of one selection into the result of the unsharded run, without `contract`.
 * Every `startMs` stays relative to the start of its shard, and the duration is that of the longest shard.
 */
export function mergeShards(shards: readonly [RunResult, ...RunResult[]]): RunResult {
  const shardGroups = shards.flatMap((shard) => shard.groups);
  const groups = Array.from(Map.groupBy(shardGroups, getPlanIndex).values(), mergeGroupParts).sort(
    (left, right) => left.index - right.index,
  );
  const summary = buildSummary(groups, getMaxDuration(shards));
  const parseFailures = removeDuplicates(
    shards.flatMap((shard) => shard.parseFailures),
    ({ path }) => path,
  );
  const warningDetails = removeDuplicates(
    shards.flatMap((shard) => shard.warningDetails),
    ({ message }) => message,
  ).filter(({ code }) => code !== 'NO_REQUEST_SELECTED' || summary.total === 0);
  const cancelled = shards.some((shard) => shard.cancelled);
  const bail = mergeBails(shards);
  return {
    collection: shards[0].collection,
    startedAt: new Date(Math.min(...shards.map(({ startedAt }) => Date.parse(startedAt)))).toISOString(),
    summary: { ...summary, ok: summary.ok && parseFailures.length === 0 && !cancelled },
    groups,
    parseFailures,
    ...(bail && { bail }),
    ...(cancelled && { cancelled }),
    ...(shards.every((shard) => shard.emptySelection) && { emptySelection: true }),
    warnings: warningDetails.map(({ message }) => message),
    warningDetails,
  };
}

function getPlanIndex({ planIndex, index }: GroupResult): number {
  return planIndex ?? index;
}

function getMaxDuration(parts: readonly Pick<RunResult, 'summary'>[]): number {
  return Math.max(...parts.map(({ summary }) => summary.durationMs));
}

function removeDuplicates<Item>(items: Item[], getKey: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [getKey(item), item])).values()];
}

/** `parts` has one entry per shard if the group is sharded by folder, and one entry if it is a data row. */
function mergeGroupParts(parts: GroupResult[]): GroupResult {
  const [first] = parts as [GroupResult];
  const group = {
    ...first,
    index: getPlanIndex(first),
    planIndex: undefined,
    results: parts.length === 1 ? first.results : mergeResults(parts),
    error: parts.find(({ error }) => error)?.error,
    capturedVariableNames: [...new Set(parts.flatMap((part) => part.capturedVariableNames))],
  };
  return { ...group, summary: buildSummary([group], getMaxDuration(parts)) };
}

/** A setup, teardown or prerequisite request runs in several shards. Selects the shard with the highest rank. */
function mergeResults(parts: GroupResult[]): RequestResult[] {
  const selected = new Map<number, RequestResult[]>();
  for (const { results } of parts) {
    for (const [planIndex, executions] of Map.groupBy(results, (result) => result.planIndex ?? 0)) {
      const current = selected.get(planIndex);
      if (!current || rankExecutions(executions) > rankExecutions(current)) selected.set(planIndex, executions);
    }
  }
  return [...selected].sort(([left], [right]) => left - right).flatMap(([, executions]) => executions);
}

/** In ascending order of rank, so that a pass in one shard never hides a failure in another. */
const RANKED_CONDITIONS: ((result: RequestResult) => unknown)[] = [
  ({ outcome }) => outcome === 'passed',
  ({ phase }) => phase === undefined,
  ({ flaky }) => flaky,
  ({ uncheckedError }) => uncheckedError,
  hasFailedOutcome,
];

function rankExecutions(executions: RequestResult[]): number {
  return RANKED_CONDITIONS.findLastIndex((condition) => executions.some(condition));
}

function mergeBails(shards: readonly RunResult[]): RunResult['bail'] {
  const { bail, groups = [] } = shards.find((shard) => shard.bail) ?? {};
  if (!bail) return undefined;
  const skipped = shards.reduce((sum, shard) => sum + (shard.bail?.skipped ?? 0), 0);
  return { ...bail, group: groups[bail.group]?.planIndex ?? bail.group, skipped };
}
