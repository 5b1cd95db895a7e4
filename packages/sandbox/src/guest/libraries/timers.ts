/** Timer implementations for safe mode. Developer mode uses Node's timers. */
import { CALLBACK_GRACE_MS } from '../../protocol/messages.ts';
import { cancelSleep, startAsyncCall } from '../runtime/async-calls.ts';
import { callHost } from '../runtime/bridge.ts';
import { expectsAsyncChecks } from '../testing/test.ts';

type TimerCallback = (...args: unknown[]) => unknown;

/** Maps each timer to the id of its pending `sleep` call. */
const sleeps = new WeakMap<object, number>();

function startSleep(timer: object, ms: unknown, isBlocking: boolean): Promise<unknown> {
  return startAsyncCall((id) => {
    sleeps.set(timer, id);
    callHost('sleep', id, Number(ms));
  }, isBlocking);
}

/** Returns a promise, as Bruno's does: scripts write `await setTimeout(...)`. */
export function setTimeout(callback: TimerCallback, ms?: unknown, ...args: unknown[]): Promise<void> {
  const pending = {};
  const timer = startSleep(pending, ms, true).then(() => void callback(...args));
  sleeps.set(timer, sleeps.get(pending) as number);
  return timer;
}

/** An interval delays the end of the job by at most `CALLBACK_GRACE_MS`, since it may never be cleared. */
export function setInterval(callback: TimerCallback, ms?: unknown, ...args: unknown[]): object {
  const timer = {};
  const deadline = Date.now() + CALLBACK_GRACE_MS;
  const scheduleNextTick = (): void =>
    void startSleep(timer, ms, expectsAsyncChecks() && Date.now() + (Number(ms) || 0) < deadline).then(() => {
      scheduleNextTick();
      callback(...args);
    });
  scheduleNextTick();
  return timer;
}

export function clearTimer(timer: object): void {
  const id = sleeps.get(timer);
  if (id !== undefined) cancelSleep(id);
}
