import { truncateText } from '@kennel/bruno-core';
import type { GroupResult, RequestResult, RunResult, Summary } from '@kennel/bruno-engine';
import { isFailure } from '@kennel/bruno-reporters';
import { formatError } from './error.ts';
import { formatOrchestration } from './orchestration.ts';
import type { ToolResult } from './view.ts';

const MAX_TEXT_CHARS = 500;
const MAX_LINE_WARNINGS = 10;

type FormattedSummary = Omit<Summary, 'durationMs' | 'uncheckedErrors'> & {
  uncheckedErrors?: number;
  duration_ms: number;
};

export function formatSummary({ durationMs, uncheckedErrors, ...counts }: Summary): FormattedSummary {
  return { ...counts, uncheckedErrors: uncheckedErrors || undefined, duration_ms: durationMs };
}

/** Formats `group` without its results. `listLength` limits each list. */
export function formatGroup(group: GroupResult, root: string, listLength = Number.POSITIVE_INFINITY): ToolResult {
  const { name, index, iterationIndex, environment, error, missingRequests, capturedVariableNames, capturedVariables } =
    group;
  const missing = missingRequests.slice(0, listLength);
  return {
    name,
    index,
    iterationIndex,
    environment,
    summary: formatSummary(group.summary),
    ...(error && formatError(error, { root, textChars: MAX_TEXT_CHARS })),
    ...(missing.length > 0 && {
      missingRequests: missing.map(({ request }) => request),
      candidates: [...new Set(missing.flatMap(({ candidates }) => candidates.slice(0, 3)))],
    }),
    capturedVariableNames: capturedVariableNames.slice(0, listLength),
    capturedVariables: Object.keys(capturedVariables).length ? capturedVariables : undefined,
  };
}

/** Formats `run` without its groups. `listLength` limits each list. */
export function formatRun(run: RunResult, listLength = Number.POSITIVE_INFINITY): ToolResult {
  const { parseFailures, warnings, collection } = run;
  const view = { root: collection.root, textChars: MAX_TEXT_CHARS };
  return {
    summary: formatSummary(run.summary),
    bail: run.bail,
    ...(parseFailures.length > 0 && {
      parseErrors: parseFailures.length,
      parseFailures: parseFailures
        .slice(0, listLength)
        .map(({ path, error }) => ({ path, ...formatError(error, view) })),
    }),
    warnings: formatWarnings(warnings, listLength),
  };
}

/** Formats the outcome and warnings of `result`, without its checks, request or response. */
export function formatResultLine(result: RequestResult): ToolResult {
  const { name, path, outcome, response, skipReason, warnings } = result;
  return {
    name,
    path,
    outcome,
    status: response?.status ?? 0,
    ...(skipReason && { skipped: true, skipReason }),
    ...formatOrchestration(result),
    warnings: formatWarnings(warnings, MAX_LINE_WARNINGS),
  };
}

/** Whether `result` is a failure that no earlier failure caused. */
export function isRootFailure(result: RequestResult): boolean {
  return isFailure(result) && !result.blockedBy;
}

function formatWarnings(warnings: string[], listLength: number): string[] | undefined {
  return warnings.length
    ? warnings.slice(0, listLength).map((warning) => truncateText(warning, MAX_TEXT_CHARS))
    : undefined;
}
