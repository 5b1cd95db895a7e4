import { CALLBACK_GRACE_MS, type PendingWorkState } from '../protocol/messages.ts';

/** Limits the wait for recursively scheduled timers. */
const MAX_WAIT_MS = 60_000;
/** The resource types of the process's stdio and IPC channels, and of writes to them. */
const IGNORED_RESOURCES = new Set(['PipeWrap', 'SimpleWriteWrap', 'WriteWrap']);

function listActiveResources(): string[] {
  return process.getActiveResourcesInfo().filter((type) => !IGNORED_RESOURCES.has(type));
}

/**
 * Tracks the timers and I/O that one script started. They are complete when the event loop is empty. If a resource of
 * an earlier script, such as a connection pool, keeps the loop alive, they are complete when no additional resource is
 * active. That is less exact, because Node does not list thread pool work.
 */
export class PendingWork {
  /** The due time of each of the script's timeouts, on the `performance.now()` clock. */
  readonly timeouts = new Map<NodeJS.Timeout, number>();
  isEventLoopEmpty = false;
  #initialResources: string[] | undefined;
  #promiseCount = 0;
  #waitStartMs: number | undefined;

  /** Records the active resources that predate the script. Subsequent calls are no-ops. */
  recordInitialResources(): void {
    // An immediate scheduled before the script has already run by the first poll.
    this.#initialResources ??= listActiveResources().filter((type) => type !== 'Immediate');
  }

  /** Tracks a promise that may not keep the event loop alive, such as a `fetch` that is about to reuse a connection. */
  async addPromise<Value>(promise: Promise<Value>): Promise<Value> {
    this.#promiseCount++;
    try {
      return await promise;
    } finally {
      this.#promiseCount--;
    }
  }

  pollState(): PendingWorkState {
    if (this.#promiseCount === 0) {
      if (this.#initialResources?.length ? !this.#hasNewResource(this.#initialResources) : this.isEventLoopEmpty)
        return 'none';
      // Unreferences the IPC channel so that the event loop can drain. The `beforeExit` listener references it again.
      process.channel?.unref();
    }
    const now = performance.now();
    this.#waitStartMs ??= now;
    const latestDueMs = this.timeouts.values().reduce((latest, dueMs) => Math.max(latest, dueMs), this.#waitStartMs);
    return now < Math.min(latestDueMs + CALLBACK_GRACE_MS, this.#waitStartMs + MAX_WAIT_MS) ? 'pending' : 'expired';
  }

  #hasNewResource(initial: string[]): boolean {
    const active = listActiveResources();
    const countType = (resources: string[], type: string): number => resources.filter((each) => each === type).length;
    return [...new Set(active)].some((type) => countType(active, type) > countType(initial, type));
  }
}
