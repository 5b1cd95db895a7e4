// Formats failure messages for all report formats.
import type { SourceLocation } from '@kennel/bruno-core';
import { truncateText } from '@kennel/bruno-core';
import type { Check, GroupResult, RequestResult, RunResult } from '@kennel/bruno-engine';
import { type FailureCause, groupFailuresByCause } from './causes.ts';
import { formatErrorLines } from './messages.ts';
import { formatQuantity, stripExtension } from './strings.ts';

const MAX_VALUE_LENGTH = 1_000;
const MAX_MESSAGE_LENGTH = 2_000;

export interface FailureDescription {
  /** The failure as one message, without values or remedy, and not truncated. */
  summary: string;
  title: string;
  details: string[];
  place?: SourceLocation;
}

/** Omits a cause that is only an `uncheckedError` and blocks no request, because it does not fail the run. */
export function listCauses({ groups }: RunResult): FailureCause[] {
  return groupFailuresByCause(groups).filter(
    ({ failures, blocked }) => blocked.length > 0 || failures.some(({ result }) => result.outcome !== 'passed'),
  );
}

/** Describes the `error` of `result`, or else its first failed check, or else its `uncheckedError`. */
export function describeFailure({ error, checks, uncheckedError = '' }: RequestResult): FailureDescription {
  if (error) {
    const [title = '', ...details] = formatErrorLines({ ...error, place: undefined }, '');
    return { summary: error.message, title, details, place: error.place };
  }
  const check = checks.find(({ status }) => status === 'fail');
  if (!check) return { summary: uncheckedError, title: uncheckedError, details: [] };
  const summary = `${check.description}: ${check.error}`;
  return { summary, title: check.description, details: formatCheckDetails(check), place: check.place };
}

/** Returns the message of a failed check, then its expected and actual values if they are defined. */
export function formatCheckDetails(check: Check): string[] {
  const values = Object.entries({ expected: formatExpectation(check), actual: JSON.stringify(check.actual) });
  return [
    truncateText(check.error ?? '', MAX_MESSAGE_LENGTH),
    ...values.flatMap(([name, text]) => (text === undefined ? [] : `${name}: ${truncateText(text, MAX_VALUE_LENGTH)}`)),
  ];
}

/** Formats `expected` as JSON. For an assertion, prefixes the operator, as in `gt 5`. */
export function formatExpectation({ assertion, expected }: Check, indent?: number): string | undefined {
  const json: string | undefined = JSON.stringify(expected, null, indent);
  if (!assertion) return json;
  const { operator, operand } = assertion;
  // `expected` is preferred to `operand`, in which variables are not interpolated.
  return operand === '' ? operator : `${operator} ${json ?? operand}`;
}

/** Returns the counts of `cause`, such as `3 failures, blocks 30 requests`, or `''` for a single failure. */
export function describeCauseCounts({ failures, blocked }: FailureCause): string {
  return [
    failures.length > 1 && formatQuantity(failures.length, 'failure'),
    blocked.length > 0 && `blocks ${formatQuantity(blocked.length, 'request')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function describeBlocker({ blockedBy }: RequestResult): string | undefined {
  if (!blockedBy) return undefined;
  const { path, variable } = blockedBy;
  return `blocked by ${stripExtension(path)}${variable ? `, which did not set {{${variable}}}` : ''}`;
}

export function describeAttempts({ flaky, attempts, retryReasons = [], pollAttempts }: RequestResult): string {
  const reasons = [...new Set(retryReasons)].join(', ');
  return [
    attempts && `${flaky ? `flaky: passed on attempt ${attempts}` : `${attempts} attempts`}, after ${reasons}`,
    pollAttempts && `polled ${formatQuantity(pollAttempts, 'time')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Returns lines with the method, URL and status of `result`, and the data row of `group`. */
export function formatContextLines({ request, response }: RequestResult, { row = {} }: GroupResult): string[] {
  const status = response ? ` → ${`${response.status || ''} ${response.statusText}`.trim()}` : '';
  return [
    `request: ${request.method} ${request.url}${status}`,
    ...(Object.keys(row).length > 0 ? [`row: ${JSON.stringify(row)}`] : []),
  ].map((line) => truncateText(line, MAX_VALUE_LENGTH));
}
