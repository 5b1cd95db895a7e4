import { setTimeout as sleep } from 'node:timers/promises';
import type { RequestFile } from '@kennel/bruno-format';
import { parseRetryAfter } from '@kennel/bruno-transports';
import { SendLog } from '../http/send-log.ts';
import { runRequest } from '../pipeline/run-request.ts';
import { DELETED, SESSION_SCOPES } from '../session/session.ts';
import type { UnmaskedResult } from '../shared/unmasked-result.ts';
import type { GroupVariables } from '../variables/group-variables.ts';
import type { RunContext } from './context.ts';
import { hasFailedOutcome, isUnsuccessful } from './outcomes.ts';

const INITIAL_BACKOFF_MS = 250;
const MAX_BACKOFF_MS = 8_000;
/** A longer `Retry-After` ends the retries, because an earlier retry would violate it. */
const MAX_RETRY_AFTER_MS = 60_000;

export interface RetryPolicy {
  retries: number;
  /** Returns false for a failure that a retry cannot fix. */
  shouldRetry(result: UnmaskedResult): Promise<boolean>;
}

/** Runs `request`, and repeats it after each failure that had no side effect. Returns one result for all attempts. */
export async function runWithRetries(
  run: RunContext,
  variables: GroupVariables,
  request: RequestFile,
  { retries, shouldRetry }: RetryPolicy,
): Promise<UnmaskedResult> {
  const attempts: UnmaskedResult[] = [];
  const restoreVariables = saveVariables(variables);
  while (true) {
    const sendLog = new SendLog();
    const result = await runRequest({ ...run, httpSettings: { ...run.httpSettings, sendLog } }, variables, request);
    attempts.push(result);
    if (!isUnsuccessful(result) || attempts.length > retries || !sendLog.isRepeatable || result.stopExecution) break;
    const delayMs = getRetryDelay(result, attempts.length);
    if (delayMs > MAX_RETRY_AFTER_MS || !(await shouldRetry(result))) break;
    if (!(await sleep(delayMs, true, { signal: run.call.signal }).catch(() => false))) break;
    restoreVariables(result.variablesChanged);
  }
  return combineAttempts(attempts as [UnmaskedResult]);
}

function getRetryDelay({ response }: UnmaskedResult, attemptCount: number): number {
  const backoffMs = Math.min(INITIAL_BACKOFF_MS * 2 ** (attemptCount - 1), MAX_BACKOFF_MS);
  return Math.max(backoffMs, parseRetryAfter(response?.headers ?? {}) ?? 0);
}

/**
 * Returns a function that resets the variables `names` to their present values, so that a retry cannot pass on state
 * that a failed attempt set. Other variables may belong to concurrent requests.
 */
function saveVariables(variables: GroupVariables): (names: string[]) => void {
  const scopes = variables.createRequestScopes({ collection: {}, folder: {}, request: {} });
  const saved = SESSION_SCOPES.map((scope) => [scope, new Map(scopes[scope].entries())] as const);
  const captured = new Map(variables.captured);
  return (names) => {
    for (const name of names) {
      for (const [scope, values] of saved) {
        if (scopes[scope].get(name) !== values.get(name))
          variables.changeVariable(scope, name, values.has(name) ? values.get(name) : DELETED);
      }
      if (captured.has(name)) variables.captured.set(name, captured.get(name));
      else variables.captured.delete(name);
    }
  };
}

/** Only a pass replaces a failure: a retry that is skipped, or has an unchecked error, does not. */
function combineAttempts(attempts: [UnmaskedResult, ...UnmaskedResult[]]): UnmaskedResult {
  const [first] = attempts;
  const last = attempts.at(-1) ?? first;
  if (last === first) return first;
  const flaky = last.outcome === 'passed' && !isUnsuccessful(last);
  return {
    ...(flaky ? last : (attempts.findLast(hasFailedOutcome) ?? attempts.findLast(isUnsuccessful) ?? first)),
    attempts: attempts.length,
    retryReasons: attempts.slice(0, -1).map(({ error, response }) => error?.code ?? `status ${response?.status}`),
    ...(flaky && { flaky }),
    startMs: first.startMs,
    durationMs: last.startMs + last.durationMs - first.startMs,
  };
}
