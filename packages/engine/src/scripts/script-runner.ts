import { join } from 'node:path';
import { type InheritedScript, POLL_VARIABLES } from '@kennel/bruno-format';
import type {
  AssertionOutcome,
  Job,
  Phase,
  Sandbox,
  ScriptLimits,
  ScriptOutcome,
  ScriptRequest,
  ScriptResponse,
  TrackedValues,
} from '@kennel/bruno-sandbox';
import type { RequestFields, RequestSource } from '../shared/request.ts';
import { listAssertions, toAssertionResults, toSandboxCheck } from './assertions.ts';
import { createHost, type HostContext, type HostSettings } from './host.ts';

/** The settings that all scripts of a run share. */
export interface ScriptSettings extends HostSettings, Pick<Job, 'collection' | 'limits' | 'signal'> {
  sandbox: Sandbox;
}

interface ScriptContext extends HostContext {
  settings: ScriptSettings;
  source: RequestSource;
}

/** The values exposed to scripts as `req` and `res`. */
export interface ScriptInput {
  request: Readonly<RequestFields>;
  readRequestBody?: Job['readRequestBody'];
  response?: ScriptResponse;
  /** The values for which the outcome reports `assertsTrackedValue`. */
  tracked?: Omit<TrackedValues, 'file'>;
}

/** Runs the scripts and assertions of one request, and records their checks and control flow in `context.output`. */
export class ScriptRunner {
  readonly #context: ScriptContext;

  constructor(context: ScriptContext) {
    this.#context = context;
  }

  async runScripts(phase: Phase, scripts: InheritedScript[], input: ScriptInput): Promise<ScriptOutcome> {
    const { settings, output, warnings } = this.#context;
    const job = { ...this.#createJob(input), phase, scripts, assertionResults: toAssertionResults(output.checks) };
    const outcome = await settings.sandbox.runScripts(job, createHost(this.#context));

    for (const test of outcome.tests) output.checks.push({ stage: phase, ...test });
    if (outcome.nextRequest !== undefined) output.nextRequest = outcome.nextRequest;
    if (outcome.stopExecution) output.stopExecution = true;
    if (outcome.hasExpectOutsideTest && !outcome.failure && outcome.tests.length === 0) {
      warnings.addWarning(
        'EXPECT_OUTSIDE_TEST',
        `The ${phase} script calls expect() outside test(), so a pass is recorded nowhere. Wrap it: test("name", () => { ... }).`,
      );
    }
    if (outcome.extensionsUsed?.length) {
      warnings.addWarning(
        'BRU_DIFFERENCE',
        `The ${phase} script uses ${outcome.extensionsUsed.join(', ')}, which bru run lacks in this sandbox mode.`,
      );
    }
    return outcome;
  }

  /** Evaluates the post-response variables of `input.request`. */
  async assignVariables(input: ScriptInput): Promise<void> {
    const { settings, warnings } = this.#context;
    const assignments = input.request.postResponseVariables.map(({ name, value }) => ({ name, expression: value }));
    if (assignments.length === 0) return;
    const failures = await settings.sandbox.assignVariables(
      this.#createJob(input),
      assignments,
      createHost(this.#context),
    );
    for (const { name, error } of failures)
      warnings.addWarning('VARIABLE_NOT_SET', `The post-response variable "${name}" was not set: ${error}`);
  }

  /** Returns whether an assertion passed on a value in `input.tracked`. */
  async checkAssertions(input: ScriptInput): Promise<boolean> {
    const { settings, source, variables, output, warnings } = this.#context;
    const entries = listAssertions(source.model);
    if (entries.length === 0) return false;
    const checks = entries.map(({ assertion }) => toSandboxCheck(assertion, variables));
    const outcomes = await settings.sandbox.checkAssertions(this.#createJob(input), checks, createHost(this.#context));

    for (const [outcomeIndex, { assertion, index }] of entries.entries()) {
      const { warning, assertsTrackedValue: _, ...outcome } = outcomes[outcomeIndex] as AssertionOutcome;
      if (warning) warnings.addWarning('BRU_DIFFERENCE', warning);
      const place =
        outcome.status === 'fail' && 'locate' in source ? source.locate('request', 'assertions', index) : undefined;
      const description = `${assertion.expression}: ${assertion.text}`;
      output.checks.push({ stage: 'assertion', description, ...outcome, place, assertion });
    }
    return outcomes.some(({ assertsTrackedValue }) => assertsTrackedValue);
  }

  #createJob({ request, readRequestBody, response, tracked }: ScriptInput): Job {
    const {
      settings: { collection, limits, signal },
      source,
      variables: { group, scopes },
    } = this.#context;
    return {
      request: toScriptRequest(request),
      readRequestBody,
      response,
      tracked: tracked && { ...tracked, file: join(collection.root, source.path) },
      collection,
      environmentName: group.environment.name,
      iteration: group.iteration,
      limits: raiseLimits(
        limits,
        Number(request.settings.timeout) || 0,
        Number(scopes.request.get(POLL_VARIABLES.timeoutMs)) || 0,
      ),
      signal,
    };
  }
}

/** Copies each field by name, so that a script cannot read other fields, such as `auth`. */
function toScriptRequest(request: ScriptRequest): ScriptRequest {
  return {
    name: request.name,
    method: request.method,
    url: request.url,
    headers: request.headers,
    disabledHeaders: request.disabledHeaders,
    deletedHeaders: request.deletedHeaders,
    body: request.body,
    pathParams: request.pathParams,
    tags: request.tags,
    authMode: request.authMode,
    timeout: request.timeout,
    maxRedirects: request.maxRedirects,
    parseResponseJson: request.parseResponseJson,
    grpc: request.grpc,
  };
}

/** The pre-request script of a request that polls also runs for up to `pollTimeoutMs`. */
function raiseLimits({ computeMs, totalMs }: ScriptLimits, minimumMs: number, pollTimeoutMs: number): ScriptLimits {
  return {
    computeMs: Math.max(computeMs, minimumMs),
    totalMs: totalMs && Math.max(totalMs, minimumMs) + pollTimeoutMs,
  };
}
