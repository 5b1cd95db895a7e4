import { truncateText } from '@kennel/bruno-core';
import type { Check, RequestResult } from '@kennel/bruno-engine';
import { formatError, formatLocation } from './error.ts';
import { formatOrchestration } from './orchestration.ts';
import { formatResponse } from './response.ts';
import { sliceUtf8 } from './text.ts';
import type { ResultView, ToolResult } from './view.ts';

// Omitted from results: every request sends these values, so they do not help to diagnose a failure.
const DEFAULT_HEADERS: Record<string, RegExp | undefined> = {
  Accept: /^application\/json, text\/plain, \*\/\*$/,
  'Accept-Encoding': /^gzip, compress, deflate, br$/,
  'User-Agent': /^bruno-runtime\//,
};

export function formatRequestResult(result: RequestResult, view: ResultView): ToolResult {
  const { name, path, request, response, error, skipReason, warnings, variablesChanged } = result;
  const failedChecks = result.checks.filter(({ status }) => status === 'fail');
  const tests =
    view.tests === 'all' ? result.checks : failedChecks.slice(0, view.tests === 'failed' ? view.listLength : 1);
  const neverStarted = skipReason !== undefined && skipReason !== 'dryRun';
  return {
    name,
    path,
    outcome: result.outcome,
    uncheckedError: result.uncheckedError,
    method: request.method,
    url: truncateText(request.url, view.textChars),
    status: response?.status ?? 0,
    duration_ms: Math.round(result.durationMs),
    ...(skipReason && { skipped: true, skipReason }),
    ...formatOrchestration(result),
    ...(error && formatError(error, view)),
    tests: view.tests === 'all' || tests.length ? tests.map((check) => formatCheck(check, view)) : undefined,
    tests_omitted: result.checks.length - tests.length || undefined,
    warnings: warnings.length
      ? warnings.slice(0, view.listLength).map((warning) => truncateText(warning, view.textChars))
      : undefined,
    ...(response && formatResponse(response, view)),
    ...(view.detail && !neverStarted && { request: formatSentRequest(result, view) }),
    ...(view.detail && {
      ...formatLogs(result, view),
      timings: response && { first_byte_ms: response.firstByteMs, response_ms: response.timeMs },
      variablesChanged: variablesChanged.length ? variablesChanged.slice(0, view.listLength) : undefined,
    }),
  };
}

function formatCheck(
  { description, status, error = '', expected, actual, place }: Check,
  view: ResultView,
): ToolResult {
  const summary = { description: truncateText(description, view.textChars), status };
  if (status === 'pass') return summary;
  const truncateValue = (value: unknown): unknown => {
    const json = JSON.stringify(value) ?? '';
    return json.length > view.textChars
      ? truncateText(typeof value === 'string' ? value : json, view.textChars)
      : value;
  };
  return {
    ...summary,
    error: truncateText(error, view.textChars),
    expected: truncateValue(expected),
    actual: truncateValue(actual),
    ...formatLocation(place, view.root),
  };
}

function formatSentRequest({ request }: RequestResult, { bodyBytes, headerBytes, textChars }: ResultView): ToolResult {
  const headers = Object.entries(request.headers).filter(([name, value]) => !DEFAULT_HEADERS[name]?.test(value));
  const body = bodyBytes === undefined || request.body === undefined ? undefined : sliceUtf8(request.body, bodyBytes);
  return {
    method: request.method,
    url: truncateText(request.url, textChars),
    headers: Object.fromEntries(headers.map(([name, value]) => [name, truncateText(value, headerBytes ?? textChars)])),
    body: body?.text,
    body_truncated: body?.nextOffset === undefined ? undefined : true,
  };
}

function formatLogs({ logs }: RequestResult, { listLength, textChars }: ResultView): ToolResult {
  if (logs.length === 0) return {};
  const lines = logs
    .slice(0, listLength)
    .map(({ level, text }) => (level === 'log' ? '' : `${level}: `) + truncateText(text, textChars));
  return { logs: lines, logs_omitted: logs.length - lines.length || undefined };
}
