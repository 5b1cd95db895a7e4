import { AsyncLocalStorage } from 'node:async_hooks';

export const MAX_NESTING_DEPTH = 32;

interface Level {
  runningCount: number;
  queue: (() => void)[];
}

/**
 * Limits the number of concurrent jobs. Each `bru.runRequest` depth has a separate count, so a nested job cannot
 * deadlock on the permit that its caller holds.
 */
export class NestedSemaphore {
  readonly #capacity: number;
  readonly #levels: Level[] = [];
  readonly #depth = new AsyncLocalStorage<number>();

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  exceedsMaxDepth(): boolean {
    return (this.#depth.getStore() ?? 0) > MAX_NESTING_DEPTH;
  }

  /** Calls `onAcquired` synchronously if a permit is available, otherwise when one is released. */
  acquirePermit(onAcquired: (permit: Permit) => void): void {
    const depth = this.#depth.getStore() ?? 0;
    this.#levels[depth] ??= { runningCount: 0, queue: [] };
    const level = this.#levels[depth];
    const grantPermit = (): void =>
      onAcquired({
        runNested: (operation) => this.#depth.run(depth + 1, operation),
        release: () => {
          const next = level.queue.shift();
          if (next) queueMicrotask(next);
          else level.runningCount--;
        },
      });

    if (level.runningCount < this.#capacity) {
      level.runningCount++;
      grantPermit();
    } else {
      level.queue.push(grantPermit);
    }
  }

  /** Disables the `AsyncLocalStorage`, which adds overhead to every promise in the process. */
  close(): void {
    this.#depth.disable();
  }
}

export interface Permit {
  /** Runs `operation`. Jobs that it starts have this permit's depth plus one. */
  runNested<T>(operation: () => T): T;
  release(): void;
}
