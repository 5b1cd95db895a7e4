import type { RunEvent } from '@kennel/bruno-engine';
import type { Reporter } from './reporter.ts';

export interface ReporterMultiplexer extends Reporter {
  /** Never throws or rejects. For `run-end`, returns a promise that resolves when every reporter has finished. */
  onEvent(event: RunEvent): Promise<unknown> | undefined;
  /** The first value that each failed reporter threw or rejected with, by the reporter's name. */
  readonly failures: ReadonlyMap<string, unknown>;
}

/**
 * Delivers each event to all `reporters`, which are keyed by name. A reporter that fails still receives later events.
 *
 * @example
 * const { onEvent, failures } = createReporterMultiplexer({ terminal, junit });
 * await runCollection('./api', { onEvent });
 */
export function createReporterMultiplexer(reporters: Record<string, Reporter>): ReporterMultiplexer {
  const failures = new Map<string, unknown>();
  const queues = Object.entries(reporters).map(([name, reporter]) =>
    createEventQueue(reporter, (error) => failures.getOrInsert(name, error)),
  );
  return {
    failures,
    onEvent(event) {
      const deliveries = queues.map((enqueueEvent) => enqueueEvent(event));
      return event.type === 'run-end' ? Promise.all(deliveries) : undefined;
    },
  };
}

/** Delivers events synchronously until `reporter` returns a promise, then queues subsequent events in order. */
function createEventQueue(
  reporter: Reporter,
  onError: (error: unknown) => void,
): (event: RunEvent) => Promise<unknown> | undefined {
  let lastDelivery: Promise<unknown> | undefined;
  return (event) => {
    try {
      const returned = lastDelivery ? lastDelivery.then(() => reporter.onEvent(event)) : reporter.onEvent(event);
      if (isThenable(returned)) lastDelivery = Promise.resolve(returned).catch(onError);
    } catch (error) {
      onError(error);
    }
    return lastDelivery;
  };
}

function isThenable(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
}
