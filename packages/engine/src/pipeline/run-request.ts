import { KennelError, toErrorData } from '@kennel/bruno-core';
import { inherit, REQUEST_KINDS, resolveRequest } from '@kennel/bruno-format';
import { HttpClient } from '../http/client.ts';
import { formatRequestKey } from '../policy/approvals.ts';
import { ScriptRunner } from '../scripts/script-runner.ts';
import type { RequestSource } from '../shared/request.ts';
import type { UnmaskedResult } from '../shared/unmasked-result.ts';
import { WarningCollector } from '../shared/warnings.ts';
import type { Validation } from '../validators.ts';
import type { GroupVariables } from '../variables/group-variables.ts';
import { RequestVariables } from '../variables/request-variables.ts';
import type { PipelineServices, RequestContext } from './context.ts';
import { runStages } from './pipeline.ts';
import { recordValidations } from './validate.ts';

const MAX_NESTING_DEPTH = 20;

/** The state that a request passes to those that it starts with `bru.runRequest`. */
interface Nesting {
  depth: number;
  validations: Validation[];
}

/** Runs one request and sets its outcome. It never rejects: an error is part of the result. */
export async function runRequest(
  run: PipelineServices,
  group: GroupVariables,
  source: RequestSource,
  nesting: Nesting = { depth: 0, validations: [] },
): Promise<UnmaskedResult> {
  const result = createEmptyResult(source, run.startTime);
  try {
    const skipReason = await runStages(createRequestContext(run, group, source, result, nesting));
    if (skipReason) Object.assign(result, { outcome: 'skipped', skipReason });
  } catch (error) {
    run.approvals.recordRequiredApproval(formatRequestKey(run.collection.root, source), error);
    Object.assign(result, { outcome: 'error', error: toErrorData(error) });
  }
  group.saveSecrets(result.variablesChanged);
  if (nesting.depth === 0) recordValidations(result, nesting.validations);
  if (run.call.signal?.aborted)
    Object.assign(result, { outcome: 'skipped', skipReason: 'cancelled', error: undefined, checks: [] });
  else if (result.outcome === 'passed' && result.checks.some(({ status }) => status === 'fail'))
    result.outcome = 'failed';
  result.durationMs = performance.now() - run.startTime - result.startMs;
  return result;
}

export function createEmptyResult(source: RequestSource, runStartTime: number): UnmaskedResult {
  const { name = '', type, request } = source.model;
  return {
    name,
    path: source.path,
    kind: REQUEST_KINDS[type],
    outcome: 'passed',
    request: { method: request.method ?? '', url: request.url ?? '', headers: {} },
    checks: [],
    logs: [],
    warningDetails: 'warnings' in source ? [...source.warnings] : [],
    variablesChanged: [],
    startMs: performance.now() - runStartTime,
    durationMs: 0,
  };
}

export function createRequestContext(
  run: PipelineServices,
  group: GroupVariables,
  source: RequestSource,
  result: UnmaskedResult,
  { depth, validations }: Nesting = { depth: 0, validations: [] },
): RequestContext {
  const runNestedRequest = async (path: string): Promise<UnmaskedResult> => {
    if (depth >= MAX_NESTING_DEPTH)
      throw new KennelError('LIMIT_EXCEEDED', `bru.runRequest is nested more than ${MAX_NESTING_DEPTH} deep`);
    const target = resolveRequest(run.collection, path);
    // Polling uses `bru.runRequest` on the same path, so the outer request is the last attempt.
    if (target.path === source.path) result.pollAttempts = (result.pollAttempts ?? 1) + 1;
    return runRequest(run, group, target, { depth: depth + 1, validations });
  };
  const inherited = inherit(run.collection, source);
  const warnings = new WarningCollector(result.warningDetails);
  const variables = new RequestVariables(group, inherited.variables, warnings);
  const http = new HttpClient({ settings: run.httpSettings, session: group.session, variables, warnings });
  const scripts = new ScriptRunner({
    settings: run.scriptSettings,
    source,
    variables,
    http,
    output: result,
    warnings,
    runNestedRequest,
  });
  return { run, source, inherited, isNested: depth > 0, variables, http, scripts, warnings, result, validations };
}
