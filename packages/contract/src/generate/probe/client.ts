import { setTimeout as sleep } from 'node:timers/promises';
import { KennelError } from '@kennel/bruno-core';
import type { CallOptions, ContractViolation, RequestResult, Runner, Session } from '@kennel/bruno-engine';
import type { Collection } from '@kennel/bruno-format';
import { parseRetryAfter } from '@kennel/bruno-transports';
import type { Endpoint } from '../analysis/endpoint.ts';
import type { Renderer } from '../render/renderer.ts';
import type { Outcome } from '../steps/executor.ts';
import { expectsSuccess, isSuccessStatus, type Step } from '../steps/step.ts';
import { extractMessage, parseJson } from './messages.ts';

const REQUEST_TIMEOUT_MS = 20_000;
const INITIAL_BACKOFF_MS = 500;
const MAX_RETRY_COUNT = 6;
const MAX_RETRY_DELAY_MS = 60_000;
const MAX_CONSECUTIVE_ERRORS = 5;
/** Number of initial consecutive 401 responses after which credentials are considered invalid, to avoid a lockout. */
const MAX_INITIAL_REJECTIONS = 8;

interface ProbeProgress {
  requestCount: number;
  /** The number of operations that returned a 2xx response. */
  reachedCount: number;
  /** Maximum number of probe requests, excluding cleanup and replay. */
  maxRequestCount: number;
}

export interface ClientOptions
  extends Pick<CallOptions, 'approve' | 'signal' | 'environment' | 'variables' | 'validators'> {
  runner: Runner;
  /** A collection with the suite's settings and script, and no requests. */
  collection: Collection;
  renderer: Renderer;
  maxRequestCount: number;
  onProgress?(progress: ProbeProgress): void;
}

/** Sends steps sequentially through the engine. */
export class ProbeClient {
  requestCount = 0;
  /** The latest result of each create request. */
  readonly creationResults = new Map<Step, RequestResult>();
  /** The contract violations in all responses to each step. */
  readonly violations = new Map<Step, ContractViolation[]>();
  readonly #options: ClientOptions;
  readonly #reached = new Set<Endpoint>();
  #rejectionCount = 0;
  #consecutiveErrorCount = 0;

  constructor(options: ClientOptions) {
    this.#options = options;
  }

  /** Returns undefined if the suite's script skipped the request. Cancellation does not affect the cleanup. */
  async send(step: Step, session: Session, variables: Record<string, unknown> = {}): Promise<Outcome | undefined> {
    const result = await this.#sendWithRetries(step, session, variables);
    if (result.outcome === 'skipped') return undefined;
    this.#checkAvailability(result, step);
    const { response, error, checks, operationCalls = [] } = result;
    this.violations.getOrInsert(step, []).push(...operationCalls.flatMap(({ violations }) => violations));
    if (!response || response.detail)
      return { status: 0, message: error?.message ?? 'The response is a stream.', failedAssertions: [] };

    const { status, headers, body: text = '' } = response;
    if (isSuccessStatus(status) && expectsSuccess(step)) this.#reached.add(step.endpoint);
    if (step.endpoint.role === 'create') this.creationResults.set(step, result);
    this.#options.onProgress?.({
      requestCount: this.requestCount,
      reachedCount: this.#reached.size,
      maxRequestCount: this.#options.maxRequestCount,
    });
    const body = parseJson(text);
    // Skip the first assertion, which checks the status code.
    const verdicts = checks.filter(({ stage }) => stage === 'assertion').slice(1);
    return {
      status,
      body,
      location: headers.location?.toString(),
      message: isSuccessStatus(status) ? '' : extractMessage(text, body),
      failedAssertions: step.assertions.filter((_, index) => verdicts[index]?.status !== 'pass'),
    };
  }

  async #sendWithRetries(step: Step, session: Session, variables: Record<string, unknown>): Promise<RequestResult> {
    const { runner, collection, renderer, approve, environment, validators } = this.#options;
    const signal = step.stage === 'cleanup' ? undefined : this.#options.signal;
    const model = renderer.renderStep(step);
    model.settings = { ...model.settings, timeout: REQUEST_TIMEOUT_MS };
    const options = {
      approve,
      environment,
      validators,
      session,
      variables: { ...this.#options.variables, ...variables },
    };
    for (let retryCount = 0; retryCount <= MAX_RETRY_COUNT; retryCount++) {
      if (signal?.aborted) throw new KennelError('PROBE_CANCELLED', 'Probing was cancelled.');
      // An in-flight write is not aborted, because cleanup needs the resource id from its response.
      const result = await runner.runRequest(collection, model, {
        ...options,
        signal: step.endpoint.role === 'read' ? signal : undefined,
      });
      if (result.outcome !== 'skipped') this.requestCount++;
      if (signal?.aborted && !result.response) continue;
      if (result.response?.status !== 429) return result;
      const delayMs = parseRetryAfter(result.response.headers) ?? INITIAL_BACKOFF_MS * 2 ** retryCount;
      if (delayMs > MAX_RETRY_DELAY_MS) break;
      await sleep(delayMs, undefined, { signal }).catch(() => undefined);
    }
    throw new KennelError('RATE_LIMITED', `The server keeps responding with 429 to ${step.endpoint.operation.key}.`, {
      remedy: 'Probe later, or select fewer operations with tags.',
    });
  }

  #checkAvailability({ response, error }: RequestResult, step: Step): void {
    this.#consecutiveErrorCount = response ? 0 : this.#consecutiveErrorCount + 1;
    if (error && this.#consecutiveErrorCount >= Math.min(this.requestCount, MAX_CONSECUTIVE_ERRORS)) {
      throw new KennelError('PROBE_FAILED', `${step.endpoint.operation.key} got no response: ${error.message}`, {
        remedy: error.remedy ?? 'Check the base URL, and that the server is running.',
      });
    }
    if (response?.status === 401 && this.#reached.size === 0 && ++this.#rejectionCount === MAX_INITIAL_REJECTIONS) {
      throw createCredentialsError(this.#options.renderer.credentials.variables);
    }
  }
}

export function createCredentialsError(variables: string[]): KennelError {
  return new KennelError('CREDENTIALS_REJECTED', 'The server rejects the requests with 401 or 403.', {
    remedy:
      variables.length > 0
        ? `Supply a valid value for ${variables.join(' and ')}, or select another security scheme.`
        : 'The document has no security scheme. Supply the credential as a header.',
  });
}
