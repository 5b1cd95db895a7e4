// The messages shared by all report formats.

import { isAbsolute, relative } from 'node:path';
import type { ErrorData, SourceLocation } from '@kennel/bruno-core';
import type { GroupLabel, RequestResult, RunResult, SkipReason } from '@kennel/bruno-engine';
import { formatQuantity } from './strings.ts';

export const SKIP_DESCRIPTIONS: Record<SkipReason, string> = {
  script: 'skipped by its script',
  prompt: 'skipped: it has prompt variables',
  bail: 'skipped after a failure',
  setup: 'skipped: the setup failed',
  stopExecution: 'skipped: a script stopped the run',
  cancelled: 'skipped: the run was cancelled',
  dryRun: 'not sent: a dry run',
};

export function formatGroupLabel({ name, index, iterationIndex }: GroupLabel): string {
  if (iterationIndex === undefined) return name || `group ${index + 1}`;
  return `${name || 'iteration'} #${iterationIndex + 1}`;
}

export function formatLocation({ file, line, column }: SourceLocation, baseDirectory: string): string {
  return [isAbsolute(file) ? relative(baseDirectory, file) : file, line, column].filter(Boolean).join(':');
}

/** Formats an error as lines: `message`, `place` (relative to `baseDirectory`), `candidates` and `remedy`. */
export function formatErrorLines({ message, place, candidates, remedy }: ErrorData, baseDirectory: string): string[] {
  return [
    message,
    place && `at ${formatLocation(place, baseDirectory)}`,
    candidates?.length && `Did you mean: ${candidates.join(', ')}?`,
    remedy,
  ].filter((line): line is string => Boolean(line));
}

/** The status corresponds to the exit code, so a run with an `uncheckedError` has the status `PASS`. */
export function getVerdict(run: RunResult): 'PASS' | 'FAIL' | 'CANCELLED' | 'NOTHING RAN' {
  if (run.summary.failed > 0 || listRunErrors(run).length > 0 || run.contract?.ok === false) return 'FAIL';
  if (run.cancelled) return 'CANCELLED';
  return run.summary.passed > 0 ? 'PASS' : 'NOTHING RAN';
}

/** A failure that has no `RequestResult`: an unparsable file, a missing request, a group error or `blockedByPrompts`. */
export interface RunError {
  title: string;
  /** The path of the unparsable file, or the selector of the missing request. */
  path?: string;
  group?: GroupLabel;
  error: ErrorData;
}

const PROMPT_ERROR: RunError = {
  title: 'Nothing ran',
  error: {
    code: 'SKIPPED',
    message: 'No selected request ran: a request that has a prompt variable is skipped',
    remedy: 'Replace each {{?prompt}} with a variable, or override the variable that contains it with --env-var.',
  },
};

export function listRunErrors({ summary, parseFailures, groups }: RunResult): RunError[] {
  return [
    ...parseFailures.map(({ path, error }) => ({ title: 'Unparsable file', path, error })),
    ...groups.flatMap((group) => [
      ...group.missingRequests.map(({ request, candidates }) => ({
        title: 'Missing request',
        path: request,
        group,
        error: { code: 'NOT_FOUND' as const, message: `No such request: ${request}`, candidates },
      })),
      ...(group.error ? [{ title: 'Group error', group, error: group.error }] : []),
    ]),
    ...(summary.blockedByPrompts ? [PROMPT_ERROR] : []),
  ];
}

export function listRequestWarnings({ uncheckedError, warnings }: RequestResult): string[] {
  return uncheckedError ? [uncheckedError, ...warnings] : warnings;
}

export function describeUncheckedErrors(errorCount: number): string {
  return `${formatQuantity(errorCount, 'request')} got an error response that nothing checks`;
}

export function describeRunCounts({ summary, groups, parseFailures }: RunResult): string {
  const { passed, flaky = 0, failed, skipped, tests } = summary;
  const missing = groups.flatMap(({ missingRequests }) => missingRequests).length;
  const formatNonZeroCounts = (counts: Record<string, number>): string =>
    Object.entries(counts)
      .map(([name, count]) => (count ? `, ${count} ${name}` : ''))
      .join('');
  const others = formatNonZeroCounts({ failed, skipped, unparsable: parseFailures.length, missing });
  const requests = `${passed} passed${flaky ? ` (${flaky} flaky)` : ''}${others}`;
  return `requests: ${requests} · checks: ${tests.passed} passed${formatNonZeroCounts({ failed: tests.failed })}`;
}

export function listRunWarnings({ warnings, bail }: RunResult): string[] {
  return [...warnings, ...(bail ? [`Stopped at ${bail.request}: ${bail.reason}.`] : [])];
}
