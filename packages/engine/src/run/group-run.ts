import { setTimeout as sleep } from 'node:timers/promises';
import { KennelError } from '@kennel/bruno-core';
import type { RunOptions } from '../options.ts';
import { createEmptyResult, runRequest } from '../pipeline/run-request.ts';
import type { Blocker, SkipReason } from '../results.ts';
import type { UnmaskedResult } from '../shared/unmasked-result.ts';
import type { GroupVariables } from '../variables/group-variables.ts';
import { BlockerIndex } from './blockers.ts';
import { type RunContext, withoutSignal } from './context.ts';
import { hasFailedOutcome, isUnsuccessful } from './outcomes.ts';
import type { PlannedGroup } from './planned-group.ts';
import type { RunScheduler } from './scheduler.ts';
import type { Step } from './steps.ts';

const MAX_JUMPS = 10_000;

export interface GroupServices {
  run: RunContext;
  options: RunOptions;
  scheduler: RunScheduler;
}

/** Runs the steps of one group or row, and applies `setNextRequest`. */
export class GroupRun {
  readonly #services: GroupServices;
  readonly #plan: PlannedGroup;
  readonly #variables: GroupVariables;
  readonly #results: UnmaskedResult[];
  readonly #blockers: BlockerIndex;
  #hasStarted = false;
  #failedSetup: Blocker | undefined;

  /** Appends to `results` after each request, so that they remain available if `runSteps` throws. */
  constructor(services: GroupServices, plan: PlannedGroup, variables: GroupVariables, results: UnmaskedResult[]) {
    this.#services = services;
    this.#plan = plan;
    this.#variables = variables;
    this.#results = results;
    this.#blockers = new BlockerIndex(services.run.collection, variables);
  }

  async runSteps(): Promise<void> {
    const { steps, options } = this.#plan;
    const {
      sequential = [],
      concurrent = [],
      teardown = [],
    } = Object.groupBy(steps, ({ phase }) => {
      if (phase === 'teardown') return phase;
      return options.parallel && !phase ? 'concurrent' : 'sequential';
    });
    try {
      await this.#runSequence(sequential);
      for (const result of await Promise.all(concurrent.map((step) => this.#scheduleStep(step))))
        this.#results.push(result);
    } finally {
      await this.#runSequence(teardown);
    }
  }

  async #runSequence(steps: Step[]): Promise<void> {
    const { delayMs } = this.#services.options;
    for (let index = 0, jumps = 0; index < steps.length;) {
      const step = steps[index++] as Step;
      if (delayMs && this.#results.length && !this.#getSkipReason(step)) await this.#waitForDelay(delayMs);
      const result = await this.#scheduleStep(step);
      this.#results.push(result);
      if (result.nextRequest === undefined || this.#getSkipReason(step)) continue;
      const target = this.#findJumpTarget(steps, step, result.nextRequest);
      if (target < 0) continue;
      if (++jumps > MAX_JUMPS) {
        throw new KennelError('TOO_MANY_JUMPS', `setNextRequest jumped more than ${MAX_JUMPS} times`, {
          remedy: `Give the loop around "${result.name}" a way to end.`,
        });
      }
      index = target;
    }
  }

  /** Returns -1 to continue in order. A step that has a `phase` jumps only within it, so it cannot skip the selection. */
  #findJumpTarget(steps: Step[], source: Step, name: string | null): number {
    const hasName = ({ request }: Step): boolean => request.model.name === name;
    if (source.phase === 'prerequisite') return hasName(source) ? steps.indexOf(source) : -1;
    if (source.phase) return steps.findIndex((step) => step.phase === source.phase && hasName(step));
    if (name === null) return steps.length;
    const target = steps.findIndex(hasName);
    // A target in the plan but not in `steps` is a teardown request.
    return target < 0 && this.#plan.steps.some(hasName) ? steps.length : target;
  }

  #getSkipReason({ phase }: Step): SkipReason | undefined {
    if (phase === 'teardown' && this.#hasStarted) return undefined;
    return this.#failedSetup ? 'setup' : this.#services.scheduler.haltReason;
  }

  #scheduleStep(step: Step): Promise<UnmaskedResult> {
    const { run, scheduler } = this.#services;
    return scheduler.scheduleRequest(this.#plan, async () => {
      const skipReason = this.#getSkipReason(step);
      const result = skipReason ? createEmptyResult(step.request, run.startTime) : await this.#executeStep(step);
      if (skipReason) Object.assign(result, { outcome: 'skipped', skipReason });
      if (skipReason === 'setup') result.blockedBy = this.#failedSetup;
      if (step.phase) result.phase = step.phase;
      result.planIndex = step.planIndex;
      return result;
    });
  }

  async #executeStep(step: Step): Promise<UnmaskedResult> {
    const { request, phase } = step;
    const {
      options: { retries },
      scheduler,
    } = this.#services;
    const run = phase === 'teardown' ? withoutSignal(this.#services.run) : this.#services.run;
    this.#hasStarted = true;
    const result = await (retries
      ? (await import('./retry.ts')).runWithRetries(run, this.#variables, request, {
          retries,
          shouldRetry: async (failure) => !(await this.#blockers.findBlocker(request, failure)),
        })
      : runRequest(run, this.#variables, request));
    if (result.nextRequest !== undefined && !phase) this.#validateJump(result);

    if (isUnsuccessful(result)) {
      const blocker = await this.#blockers.findBlocker(request, result);
      if (blocker) result.blockedBy = blocker;
      this.#blockers.recordFailure(request, result);
    }
    if (phase === 'setup' && hasFailedOutcome(result))
      this.#failedSetup = { path: result.blockedBy?.path ?? request.path };
    scheduler.recordResult(this.#plan, result, phase);
    return result;
  }

  #validateJump(result: UnmaskedResult): void {
    const { nextRequest } = result;
    if (this.#plan.options.parallel) {
      result.outcome = 'error';
      result.error ??= {
        code: 'JUMP_IN_PARALLEL',
        message: 'setNextRequest has no meaning in a parallel group',
        remedy: 'Run this group without parallel.',
      };
    } else if (nextRequest !== null && !this.#plan.steps.some(({ request }) => request.model.name === nextRequest)) {
      result.warningDetails.push({
        code: 'JUMP_TARGET_MISSING',
        message: `setNextRequest names no request of this run: "${nextRequest}". The run goes on in order.`,
      });
    }
  }

  // An abort ends the delay without an error, and the next request is then skipped by `haltReason`.
  #waitForDelay(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.#services.run.call.signal }).catch(() => {});
  }
}
