/** The guest's entry point. It runs inside QuickJS in safe mode, and in a fresh Node context in developer mode. */
import { type GuestMessage, type GuestSource, IDLE, IS_DONE, REJECTED, type Task } from '../protocol/messages.ts';
import type { SnapshotName } from '../protocol/realm.ts';
import { decodeValue } from '../protocol/serialization.ts';
import { bru } from './api/bru.ts';
import { scriptConsole } from './api/console.ts';
import { createGrpcApi } from './api/grpc.ts';
import { getFailureHandler, req } from './api/request.ts';
import { hasUnserializedBody, reportRequestChanges, serializeRequestBody } from './api/request-draft.ts';
import { exposeResponse, reportBodyChanges } from './api/response.ts';
import { assignVariables, checkAssertions } from './expressions.ts';
import { installGlobals } from './libraries/globals.ts';
import { requireModule } from './libraries/require.ts';
import { hasBlockingCalls, hasPendingCalls, settleCall } from './runtime/async-calls.ts';
import { callHost, isSafeMode, native } from './runtime/bridge.ts';
import { job, report } from './runtime/job.ts';
import { loadLibrary } from './runtime/library-loader.ts';
import { selectTrackedScripts } from './runtime/tracked-values.ts';
import { serializeError } from './runtime/values.ts';
import { getSharedAjv } from './testing/ajv.ts';
import { assert, chai, expect } from './testing/chai.ts';
import {
  expectsAsyncChecks,
  failUnfinishedTests,
  hasTests,
  hasUnfinishedTests,
  recordUnawaitedFailure,
  test,
} from './testing/test.ts';

let state: 'running' | 'returned' | 'reported' = 'reported';
let failureHandler: ReturnType<typeof getFailureHandler>;

// Enough frames to include the script's line in an error thrown inside chai or Ajv.
Error.stackTraceLimit = 40;
installGlobals();
Object.assign(globalThis, { bru, req, test, expect, assert, console: scriptConsole });
Object.assign(globalThis, { require: (name: string) => requireModule(name, job.collection.root) });

/** Runs at build time, so that `snapshot` contains the loaded libraries. */
export function preloadLibraries(snapshot: SnapshotName): void {
  loadLibrary('buffer');
  if (snapshot === 'schemas') getSharedAjv().validateSchema({});
  if (snapshot === 'signing') for (const name of ['crypto-js', 'moment']) loadLibrary(name);
}

export function receiveMessage(message: string, reason?: unknown): boolean | undefined {
  if (message === IS_DONE) return isDone();
  if (message === IDLE) finishIfDone();
  else if (message === REJECTED) handleUncaughtError(reason);
  else handleMessage(decodeValue<GuestMessage>(message));
  return undefined;
}

function handleMessage(message: GuestMessage): void {
  if (message.type === 'settle') {
    settleCall(message.id, message.reply);
  } else if (message.type === 'request-failed') {
    const { error } = message;
    void runGuardedOperation(() => failureHandler?.(Object.assign(new Error(error.message), { code: error.code })));
  } else {
    Object.assign(job, message.context);
    void runGuardedOperation(() => runTask(message.task));
  }
}

function runTask(task: Task): void | Promise<void> {
  if (task.kind === 'assertions') return checkAssertions(task.checks);
  if (task.kind === 'assignments') return assignVariables(task.assignments);
  return runScripts(task.scripts);
}

async function runScripts(scripts: GuestSource[]): Promise<void> {
  if (job.tracked) selectTrackedScripts(scripts);
  if (job.response) exposeResponse();
  if (job.request?.grpc) Object.assign(bru, { grpc: createGrpcApi() });
  // As in Bruno, all scripts are compiled first, so a syntax error in one prevents all from running.
  const compiledScripts = scripts.map(({ code, label, directory, file }) => {
    const runScript = native.evaluateCode(`(async (__dirname, __filename) => {\n${code}\n})`, label);
    return () => (runScript as (...paths: string[]) => Promise<void>)(directory, file);
  });
  for (const runScript of compiledScripts) await runScript();
}

async function runGuardedOperation(operation: () => unknown): Promise<void> {
  state = 'running';
  try {
    await operation();
  } catch (error) {
    report.thrownError ??= serializeError(error);
  }
  if (state === 'running') state = 'returned';
  native.node?.scheduleIdle();
}

/**
 * An unhandled rejection is fatal in developer mode. Bruno's safe mode ignores it, which hides failed assertions. Here
 * safe mode records it as a failed test, unless the script has no tests and `reason` is not an `AssertionError`.
 */
function handleUncaughtError(reason: unknown): void {
  if (state === 'reported') return;
  const thrownError = serializeError(reason);
  if (!isSafeMode) {
    report.thrownError ??= thrownError;
    finishJob();
  } else if (hasTests() || reason instanceof chai.AssertionError) {
    recordUnawaitedFailure(reason);
  } else {
    callHost('log', 'error', [`Unhandled rejection: ${thrownError.message}`]);
  }
}

function isDone(): boolean {
  if (state === 'reported' || hasBlockingCalls()) return false;
  // Only safe mode tracks every operation that could still settle a promise.
  if (state === 'running' || hasUnfinishedTests()) return isSafeMode && !hasPendingCalls();
  if (!native.node || report.thrownError || !expectsAsyncChecks()) return true;
  if (hasPendingCalls()) return false;
  const pendingWork = native.node.pollPendingWork();
  if (pendingWork === 'expired')
    callHost('log', 'warn', [
      'The script left a timer or a connection open. Checks in its callbacks are not recorded.',
    ]);
  return pendingWork !== 'pending';
}

function finishIfDone(): void {
  if (!isDone()) return;
  if (state === 'running')
    report.thrownError = { name: 'Error', message: 'The script awaits a promise that never settles.' };
  if (hasUnserializedBody()) void runGuardedOperation(serializeRequestBody);
  else finishJob();
}

function finishJob(): void {
  state = 'reported';
  failUnfinishedTests();
  reportRequestChanges();
  reportBodyChanges();
  failureHandler = failureHandler ? undefined : getFailureHandler();
  callHost('finishJob', { ...report, handlesFailure: failureHandler && true });
}
