import { truncateText } from '@kennel/bruno-core';
import type { GroupResult, RequestResult, RunResult } from '@kennel/bruno-engine';
import { type FailureCause, isFailure } from '@kennel/bruno-reporters';
import { formatRequestResult } from './request.ts';
import { formatGroup, formatResultLine, formatRun } from './run.ts';
import { measureJson } from './size-limit.ts';
import type { ResultView, ToolResult } from './view.ts';

export const READ_RESPONSE_HINT = 'read_response with this runId has everything.';
const SHORT_LIST_LENGTH = 10;

export function formatFailuresOnly(
  run: RunResult,
  causes: FailureCause[],
  fullView: ResultView,
  maxChars: number,
): ToolResult {
  const briefView: ResultView = {
    ...fullView,
    bodyBytes: undefined,
    headerBytes: undefined,
    detail: false,
    tests: 'first failure',
    textChars: 200,
    listLength: 1,
  };
  const capBytes = (bytes: number | undefined, limit: number): number | undefined => bytes && Math.min(bytes, limit);
  const compactView: ResultView = {
    ...fullView,
    bodyBytes: capBytes(fullView.bodyBytes, 1_000),
    headerBytes: capBytes(fullView.headerBytes, 200),
    tests: 'failed',
    textChars: 400,
    listLength: SHORT_LIST_LENGTH,
  };

  const formattedRun = formatRun(
    { ...run, warnings: [...run.warnings, ...collectPassingWarnings(run)] },
    SHORT_LIST_LENGTH,
  );
  let remainingChars = maxChars - measureJson(formattedRun);
  const groups = new Map<GroupResult, ToolResult>();
  const results = new Map<RequestResult, ToolResult>();
  const trySetEntry = <Key>(included: Map<Key, ToolResult>, key: Key, formatted: ToolResult): boolean => {
    const addedChars = measureJson(formatted) - (included.has(key) ? measureJson(included.get(key)) : 0);
    if (addedChars > remainingChars) return false;
    remainingChars -= addedChars;
    included.set(key, formatted);
    return true;
  };
  const tryAddGroup = (group: GroupResult): boolean => {
    if (groups.has(group)) return true;
    const formatted = { ...formatGroup(group, run.collection.root, SHORT_LIST_LENGTH), results: [] };
    // Large captured values must not displace the group's failures.
    const displacesFailures = group.results.some(isFailure) && measureJson(formatted) > maxChars / 2;
    return trySetEntry(groups, group, displacesFailures ? { ...formatted, capturedVariables: undefined } : formatted);
  };
  const tryAddResult = (result: RequestResult, ...views: ResultView[]): boolean =>
    views.some((view) => trySetEntry(results, result, formatRequestResult(result, view)));

  // Adds the first failure in `compactView` and the others in `briefView`, then expands them while the budget allows.
  const failures = [...causes.map((cause) => cause.failures[0]), ...causes.flatMap((cause) => cause.failures.slice(1))];
  for (const group of run.groups
    .filter(({ error, missingRequests }) => error || missingRequests.length)
    .slice(0, SHORT_LIST_LENGTH))
    tryAddGroup(group);
  failures.every(
    ({ group, result }, index) =>
      tryAddGroup(group) && tryAddResult(result, ...(index ? [] : [compactView]), briefView),
  );
  if (results.size === failures.length && failures.every(({ result }) => tryAddResult(result, compactView)))
    failures.every(({ result }) => tryAddResult(result, fullView));
  const omittedFailureCount = failures.length - results.size;
  const flakyResults = run.groups.flatMap((group) =>
    group.results.flatMap((result) => (result.flaky ? { group, result } : [])),
  );
  flakyResults.every(
    ({ group, result }) => tryAddGroup(group) && trySetEntry(results, result, formatResultLine(result)),
  );
  const optionalGroups = run.groups.filter(
    ({ capturedVariables }) => run.groups.length <= SHORT_LIST_LENGTH || Object.keys(capturedVariables).length,
  );
  optionalGroups.every(tryAddGroup);

  const resultCount = run.groups.reduce((sum, group) => sum + group.results.length, 0);
  const blockedCount = causes.reduce((sum, { blocked }) => sum + blocked.length, 0);
  const omittedCounts = {
    'passing or skipped results': resultCount - results.size - blockedCount - omittedFailureCount,
    'blocked results': blockedCount,
    'later failures': omittedFailureCount,
    groups: run.groups.length - groups.size,
  };
  const omitted = Object.entries(omittedCounts).flatMap(([omission, count]) => (count ? `${count} ${omission}` : []));
  return {
    ...formattedRun,
    groups: run.groups
      .filter((group) => groups.has(group))
      .map((group) => ({
        ...groups.get(group),
        results: group.results.flatMap((result) => results.get(result) ?? []),
      })),
    omitted: `${[...omitted, ...(failures.length ? ['some detail of failures'] : [])].join(', ')}. ${READ_RESPONSE_HINT}`,
  };
}

/** Groups the warnings of passing results by text, so that they are reported when those results are omitted. */
function collectPassingWarnings({ groups }: RunResult): string[] {
  const pathsByWarning = new Map<string, string[]>();
  for (const result of groups.flatMap(({ results }) => results)) {
    for (const warning of isFailure(result) ? [] : result.warnings) {
      if (!pathsByWarning.get(warning)?.push(result.path)) pathsByWarning.set(warning, [result.path]);
    }
  }
  return Array.from(
    pathsByWarning,
    ([warning, [first, ...others]]) =>
      `${first}${others.length ? ` and ${others.length} more` : ''}: ${truncateText(warning, 200)}`,
  );
}
