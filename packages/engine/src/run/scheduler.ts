import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import type { RunOptions } from '../options.ts';
import type { RunPhase, RunResult, SkipReason } from '../results.ts';
import { maskResult } from '../secrets/mask-result.ts';
import { Spool } from '../shared/spool.ts';
import type { UnmaskedResult } from '../shared/unmasked-result.ts';
import type { RunContext } from './context.ts';
import { getMaxConcurrentRequests } from './descriptor-limit.ts';
import type { EventDispatcher } from './events.ts';
import { hasFailedOutcome } from './outcomes.ts';
import { discardBodies, spoolPayloads } from './payloads.ts';
import type { PlannedGroup } from './planned-group.ts';
import type { StartBarrier } from './start-barrier.ts';

// The default concurrency per core. It exceeds 1 because requests are I/O-bound.
const REQUESTS_PER_CORE = 16;

/** Limits the concurrency of all groups, emits their results, and applies `bail` and `stopExecution`. */
export class RunScheduler {
  bail: Omit<NonNullable<RunResult['bail']>, 'skipped'> | undefined;
  #haltReason: SkipReason | undefined;
  readonly #run: RunContext;
  readonly #options: RunOptions;
  readonly #barrier: StartBarrier;
  readonly #events: EventDispatcher | undefined;
  readonly #spool = new Spool();
  readonly #limit: LimitFunction | undefined;

  constructor(run: RunContext, options: RunOptions, barrier: StartBarrier, events: EventDispatcher | undefined) {
    this.#events = events;
    this.#run = run;
    this.#options = options;
    this.#barrier = barrier;
    const concurrency = options.maxConcurrency ?? availableParallelism() * REQUESTS_PER_CORE;
    const isConcurrent = options.parallel || options.groups?.some(({ parallel }) => parallel);
    const requested = concurrency > 0 ? concurrency : Number.POSITIVE_INFINITY;
    this.#limit = isConcurrent ? pLimit(Math.min(requested, getMaxConcurrentRequests())) : undefined;
  }

  get haltReason(): SkipReason | undefined {
    return this.#run.call.signal?.aborted ? 'cancelled' : this.#haltReason;
  }

  /** Calls `executeRequest` within the concurrency limit, and emits its result. */
  async scheduleRequest(group: PlannedGroup, executeRequest: () => Promise<UnmaskedResult>): Promise<UnmaskedResult> {
    const result = await (this.#limit ? this.#limit(executeRequest) : executeRequest());
    if (this.#run.call.keepBodies === false) discardBodies(result);
    spoolPayloads(this.#spool, result);
    void this.#events?.emitEvent({
      type: 'request-end',
      group: group.label,
      result: maskResult(this.#run.masker, result),
    });
    return result;
  }

  /** Updates `haltReason` and the start barrier after a request that ran. */
  recordResult(group: PlannedGroup, result: UnmaskedResult, phase: RunPhase | undefined): void {
    if (this.#options.bail && !this.#haltReason && hasFailedOutcome(result)) {
      this.#haltReason = 'bail';
      const stage = result.checks.find(({ status }) => status === 'fail')?.stage;
      const reason = result.error ? 'request failure' : stage === 'assertion' ? 'assertion failure' : 'test failure';
      this.bail = { reason, request: result.path, group: group.label.index };
    }
    if (result.stopExecution) this.#haltReason ??= 'stopExecution';
    if (!phase) this.#barrier.recordCompletedRequest(group);
  }
}
