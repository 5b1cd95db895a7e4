import type { GuestTest } from '../../protocol/messages.ts';
import { callHost, native } from '../runtime/bridge.ts';
import { job } from '../runtime/job.ts';
import { trackAssertion } from '../runtime/tracked-values.ts';
import { serializeError } from '../runtime/values.ts';
import { recordAssertion, runTestBody } from './activity.ts';
import { chai, toFailedOutcome } from './chai.ts';

export const finishedTests: GuestTest[] = [];
const unfinishedTests = new Set<{ description: string }>();

function recordTest(test: GuestTest): void {
  finishedTests.push(test);
  callHost('recordResult', test);
}

export async function test(name: unknown, body: () => unknown): Promise<void> {
  const entry = { description: String(name) };
  let outcome: Omit<GuestTest, 'description'> = { status: 'pass' };
  unfinishedTests.add(entry);
  try {
    // Awaited even if synchronous: Bruno lists a test that throws synchronously before earlier tests that passed.
    await runTestBody(body);
  } catch (error) {
    outcome = { ...toFailedOutcome(error), stack: serializeError(error).stack };
  }
  if (unfinishedTests.delete(entry)) recordTest({ ...entry, ...outcome });
  native.node?.scheduleIdle();
}

export function hasTests(): boolean {
  return finishedTests.length > 0 || unfinishedTests.size > 0;
}

/** Whether a callback that runs after the script returns may contain an assertion, so that the job must wait for it. */
export function expectsAsyncChecks(): boolean {
  return job.response !== undefined || hasTests();
}

/** Records an error that escaped from a promise callback or a timer. The test that started it is unknown. */
export function recordUnawaitedFailure(error: unknown): void {
  recordTest({
    description: 'Callback that nothing awaits',
    ...toFailedOutcome(error),
    stack: serializeError(error).stack,
  });
}

export function hasUnfinishedTests(): boolean {
  return unfinishedTests.size > 0;
}

export function failUnfinishedTests(): void {
  for (const entry of unfinishedTests) recordTest({ ...entry, status: 'fail', error: 'The test never finished.' });
  unfinishedTests.clear();
}

// Every `expect` and `assert` calls `Assertion.prototype.assert`.
const { prototype } = chai.Assertion;
const originalAssert = prototype.assert;
prototype.assert = function (...args) {
  recordAssertion();
  originalAssert.apply(this, args);
  if (job.tracked) trackAssertion([this._obj, args[3], args[4]]);
};
