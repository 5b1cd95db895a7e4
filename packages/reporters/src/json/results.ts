import { randomUUID } from 'node:crypto';
import { join, posix } from 'node:path';
import { parseJsonOrText } from '@kennel/bruno-core';
import type { Check, RequestResult, RunResult } from '@kennel/bruno-engine';
import { applyOmissions, type Omissions } from '../common/omissions.ts';
import { stripExtension } from '../common/strings.ts';
import { type BruMessage, type ResultExtension, removeRepeatedFields } from './extension.ts';

/** One entry of `results` in the JSON report of `bru run`. */
export type BruResult = Record<string, unknown> & { status: string };

const NO_RESPONSE = { data: null, responseTime: 0, duration: 0, size: 0 };
const UNSTARTED_RESPONSE = { status: 'skipped', statusText: null, data: null, responseTime: 0 };
const SKIP_STATUS_TEXTS: Record<string, string | undefined> = {
  script: 'request skipped via pre-request script',
  prompt: 'Prompt variables detected in request. CLI execution is not supported for requests with prompt variables.',
};

export function toBruResult(
  fullResult: RequestResult,
  root: string,
  iterationIndex: number,
  omissions: Omissions,
): BruResult {
  const result = applyOmissions(fullResult, omissions);
  const { path, outcome, request, skipReason } = result;
  const skipped = outcome === 'skipped';
  const listStageChecks = (stage: Check['stage']): unknown[] =>
    result.checks.filter((check) => check.stage === stage).map(toBruCheck);
  const data = result.kind === 'graphql' ? request.body && parseJsonOrText(request.body) : request.body;
  const bruRequest = { method: request.method, url: request.url, headers: request.headers, data };
  const bruResponse = isUnstarted(result) ? UNSTARTED_RESPONSE : toBruResponse(result);
  const extension: ResultExtension = {
    ...result,
    request: removeRepeatedFields(request, bruRequest),
    response: result.response && removeRepeatedFields(result.response, bruResponse),
  };

  return {
    test: { filename: path },
    request: bruRequest,
    response: bruResponse,
    error: isUnstarted(result) ? undefined : (result.error?.message ?? null),
    status: outcome === 'error' || skipped ? outcome : 'pass',
    ...(skipped && { skipped }),
    ...(isUnstarted(result) && { skipReason }),
    assertionResults: listStageChecks('assertion'),
    testResults: [...listStageChecks('tests'), ...listStageChecks('contract')],
    preRequestTestResults: listStageChecks('pre-request'),
    postResponseTestResults: listStageChecks('post-response'),
    nextRequestName: result.nextRequest,
    shouldStopRunnerExecution: isUnstarted(result) ? undefined : (result.stopExecution ?? false),
    runDuration: result.durationMs / 1000,
    name: result.name,
    suitename: stripExtension(join(root, path)),
    path: toBruPath(result),
    iterationIndex,
    kennel: extension,
  };
}

/** `bru` strips `.bru`, but not `.yml`, and only from the path of a request that it started. */
export function toBruPath(result: RequestResult): string {
  return isUnstarted(result) ? result.path : result.path.replace('.bru', '');
}

function isUnstarted({ outcome, skipReason }: RequestResult): boolean {
  return outcome === 'skipped' && SKIP_STATUS_TEXTS[skipReason ?? ''] === undefined;
}

/** `bru` reports an unparsable file with the status `skipped`. */
export function toBruParseFailure({ path, error }: RunResult['parseFailures'][number]): BruResult {
  return {
    test: { filename: path },
    request: { method: null, url: null, headers: null, data: null },
    response: { status: 'skipped', statusText: error.message, data: null, responseTime: 0 },
    error: error.message,
    status: 'skipped',
    skipped: true,
    assertionResults: [],
    testResults: [],
    preRequestTestResults: [],
    postResponseTestResults: [],
    runDuration: 0,
    suitename: stripExtension(path),
    name: posix.basename(path),
    path,
  };
}

function toBruResponse({ response, outcome, skipReason }: RequestResult): BruMessage & Record<string, unknown> {
  if (outcome === 'skipped')
    return { status: 'skipped', statusText: SKIP_STATUS_TEXTS[skipReason ?? ''], ...NO_RESPONSE };
  if (!response) return { status: 'error', statusText: null, headers: null, url: null, ...NO_RESPONSE };
  const { status, statusText, headers, body, url, timeMs, size, detail: protocolDetail } = response;
  // `bru` supports event streams and reports no `detail` for them.
  const detail = protocolDetail?.kind === 'events' ? undefined : protocolDetail;
  const data = response.binary
    ? `(${size} bytes of binary data)`
    : response.parseJson && body
      ? parseJsonOrText(body)
      : body;
  return { status, statusText, headers, data, url, responseTime: timeMs, duration: timeMs, size, detail };
}

function toBruCheck({ assertion, description, status, error, expected, actual, scriptError }: Check): unknown {
  if (scriptError) return { status, description, error, isScriptError: true };
  if (!assertion) return { uid: randomUUID(), description, status, error, expected, actual };
  const { expression, text, operand, operator } = assertion;
  return { uid: randomUUID(), lhsExpr: expression, rhsExpr: text, rhsOperand: operand, operator, status, error };
}
