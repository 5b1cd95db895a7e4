import type { Job, ScriptFailure, ScriptHost } from '../contract.ts';
import type { Calls, SessionCalls } from '../protocol/calls.ts';
import type { GuestMessage, GuestReport, Task } from '../protocol/messages.ts';
import type { Realm, Runner } from '../protocol/realm.ts';
import { decodeValue, encodeReply, encodeValue, type Reply } from '../protocol/serialization.ts';
import {
  createAbortFailure,
  createExceptionFailure,
  createTerminationFailure,
  createTestLimitFailure,
  createTimeoutFailure,
} from './failures.ts';
import { createHostCalls } from './host-calls.ts';
import { createGuestContext, createRealmOptions } from './realm-options.ts';
import type { NestedSemaphore, Permit } from './semaphore.ts';
import { services } from './services.ts';
import type { SourceRegistry } from './source-registry.ts';

const MAX_RECORDS = 100_000;
const MAX_TIMER_MS = 2 ** 31 - 1;

export interface SessionResult {
  report?: GuestReport;
  failure?: ScriptFailure;
}

interface SessionOptions {
  job: Job;
  host: ScriptHost;
  sources: SourceRegistry;
  runner: Runner;
  semaphore: NestedSemaphore;
  onRelease(): void;
}

/**
 * The lifecycle of one job: acquires a permit, dispatches the guest's calls, owns its timers and enforces its limits.
 */
export class Session {
  /** Appended as the guest reports them, so that a terminated script keeps its earlier results. */
  readonly records: object[] = [];
  readonly #options: SessionOptions;
  readonly #sleeps = new Map<number, NodeJS.Timeout>();
  #realm?: Realm;
  #permit?: Permit;
  #deadline?: NodeJS.Timeout;
  #resolve?: (result: SessionResult) => void;
  #failure?: ScriptFailure;
  #released = false;

  constructor(options: SessionOptions) {
    this.#options = options;
    const { signal } = options.job;
    if (signal?.aborted) this.#failure = createAbortFailure();
    signal?.addEventListener('abort', this.abortJob);
  }

  readonly abortJob = (): void => this.failJob(createAbortFailure());

  failJob(failure: ScriptFailure): void {
    this.#failure ??= failure;
    this.#releaseRealm(true);
    this.#resolveResult({ failure: this.#failure });
  }

  startTask(task: Task): Promise<SessionResult> {
    return this.#waitForResult(() =>
      this.#options.semaphore.acquirePermit((permit) => {
        if (this.#released) return permit.release();
        this.#permit = permit;
        this.#openRealm(task);
      }),
    );
  }

  /** Runs the script's `req.onFail` handler with `error`, or releases the realm if `error` is undefined. */
  async resumeAfterFailure(error?: { message: string; code?: string }): Promise<ScriptFailure | undefined> {
    if (!error || this.#released) return void this.#releaseRealm(false);
    const { message, code } = error;
    const { failure } = await this.#waitForResult(() =>
      this.#startExecution({ type: 'request-failed', error: { message, code } }),
    );
    return failure;
  }

  #waitForResult(action: () => void): Promise<SessionResult> {
    return new Promise((resolve) => {
      this.#resolve = resolve;
      if (this.#failure) this.failJob(this.#failure);
      else action();
    });
  }

  #openRealm(task: Task): void {
    const { job, host, sources, runner } = this.#options;
    const realmOptions = createRealmOptions(job, task);
    const calls = Object.assign(createHostCalls(job, host, sources), services, this.#createSessionCalls(task));
    try {
      this.#realm = runner.openRealm(realmOptions, {
        handleCall: (message) => this.#dispatchCall(calls, message),
        onOutput: (level, text) => host.log(level, text),
        onTerminated: (termination) =>
          this.failJob(this.#addLocation(createTerminationFailure(termination, realmOptions), termination.stack)),
      });
      this.#startExecution({ type: 'start', context: createGuestContext(job, task), task });
    } catch (error) {
      this.failJob(createTerminationFailure({ reason: 'crash', detail: toErrorReply(error).message }, realmOptions));
    }
  }

  #startExecution(message: GuestMessage): void {
    const { totalMs } = this.#options.job.limits;
    // Set even without `totalMs`: workers and child processes are unreferenced, so this timer keeps the event loop
    // alive.
    this.#deadline = startTimer(totalMs ?? MAX_TIMER_MS, () => this.failJob(createTimeoutFailure(totalMs)));
    this.#realm?.deliverMessage(encodeValue(message));
  }

  #dispatchCall(calls: Calls, message: string): string {
    try {
      if (!this.#resolve) throw new Error('The script has ended.');
      const [name, ...args] = decodeValue<[keyof typeof calls, ...unknown[]]>(message);
      if (!Object.hasOwn(calls, name)) throw new Error(`Unknown call: ${name}`);
      return encodeReply({ value: Reflect.apply(calls[name], undefined, args) });
    } catch (error) {
      return encodeReply({ error: toErrorReply(error) });
    }
  }

  #createSessionCalls(task: Task): SessionCalls {
    const { host } = this.#options;
    const runAsyncCall = (id: number, operation: () => Promise<unknown>): void => {
      if (task.kind !== 'scripts') throw new Error('An expression cannot send requests. Use a script.');
      // `operation` starts after the script yields, so that host code never runs under the script's limits.
      Promise.resolve()
        .then(() => (this.#released ? undefined : operation()))
        .then((value) => this.#settleCall(id, { value }))
        .catch((error) => this.#settleCall(id, { error: toErrorReply(error) }));
    };
    const permit = this.#permit as Permit;

    return {
      sleep: (id, ms) =>
        void this.#sleeps.set(
          id,
          startTimer(ms, () => this.#settleCall(id, {})),
        ),
      cancelSleep: (id) => this.#clearSleep(id),
      sendRequest: (id, request) => runAsyncCall(id, () => host.sendRequest(request)),
      runRequest: (id, path) => runAsyncCall(id, () => permit.runNested(() => host.runRequest(path))),
      recordResult: (result) => {
        if (this.records.length < MAX_RECORDS) this.records.push({ ...result });
        else this.failJob(createTestLimitFailure(MAX_RECORDS));
      },
      finishJob: (report) => {
        const { thrownError, handlesFailure } = report;
        const failure = thrownError && this.#addLocation(createExceptionFailure(thrownError), thrownError.stack);
        if (failure || !handlesFailure) this.#releaseRealm(false);
        this.#resolveResult({ report, failure });
      },
    };
  }

  #settleCall(id: number, reply: Reply): void {
    this.#clearSleep(id);
    if (this.#resolve) this.#realm?.deliverMessage(encodeValue({ type: 'settle', id, reply } satisfies GuestMessage));
  }

  #clearSleep(id: number): void {
    clearTimeout(this.#sleeps.get(id));
    this.#sleeps.delete(id);
  }

  #addLocation(failure: ScriptFailure, stack: string | undefined): ScriptFailure {
    const place = this.#options.sources.findLocation(stack);
    return place ? { ...failure, place } : failure;
  }

  #resolveResult(result: SessionResult): void {
    clearTimeout(this.#deadline);
    for (const id of this.#sleeps.keys()) this.#clearSleep(id);
    this.#permit?.release();
    this.#resolve?.(result);
    this.#permit = undefined;
    this.#resolve = undefined;
  }

  #releaseRealm(mayBeRunning: boolean): void {
    if (this.#released) return;
    this.#released = true;
    this.#options.job.signal?.removeEventListener('abort', this.abortJob);
    this.#realm?.release(mayBeRunning);
    this.#options.onRelease();
  }
}

function startTimer(ms: number, action: () => void): NodeJS.Timeout {
  return setTimeout(action, Math.min(Math.max(ms, 0) || 0, MAX_TIMER_MS));
}

function toErrorReply(error: unknown): NonNullable<Reply['error']> {
  const { name = 'Error', message = String(error), code } = Object(error);
  return { name, message, code };
}
