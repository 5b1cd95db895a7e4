/** The messages between the guest (the script API, inside a realm) and its session (on the caller's thread). */
import type {
  AssertionCheck,
  Assignment,
  Job,
  ScriptOutcome,
  ScriptRequest,
  ScriptResponse,
  TestOutcome,
} from '../contract.ts';
import type { Reply } from './serialization.ts';

export type RequestHead = Omit<ScriptRequest, 'body'>;

/** Bodies are fetched lazily, as is `request` if no script references it. */
export interface GuestContext extends Pick<Job, 'collection' | 'environmentName' | 'iteration' | 'tracked'> {
  request?: RequestHead;
  response?: Omit<ScriptResponse, 'bytes' | 'text' | 'body'> & { size: number };
}

/** `label` is the name under which the code appears in stack traces. */
export interface GuestSource {
  label: string;
  code: string;
  file: string;
  directory: string;
}

export type Task =
  | { kind: 'scripts'; scripts: GuestSource[] }
  | { kind: 'assertions'; checks: AssertionCheck[] }
  | { kind: 'assignments'; assignments: Assignment[] };

export type GuestMessage =
  | { type: 'start'; context: GuestContext; task: Task }
  | { type: 'settle'; id: number; reply: Reply }
  | { type: 'request-failed'; error: { message: string; code?: string } };

/** Sent to the guest whenever the realm's microtask queue is empty. */
export const IDLE = 'idle';

/** Queries whether the next `IDLE` would finish the job. Until then a rejected promise can still get a handler. */
export const IS_DONE = 'is-done';

/** The maximum wait for an interval or for unawaited I/O, since either may never complete. */
export const CALLBACK_GRACE_MS = 2000;

/** Sent to the guest with the reason of an unhandled promise rejection. */
export const REJECTED = 'rejected';

/** A one-way call has no return value, so a guest in another thread or process does not block on it. */
export function isOneWayCall(callHost: string): boolean {
  return /^\["(recordResult|setVariable|finishJob)"/.test(callHost);
}

export interface SerializedError {
  name: string;
  message: string;
  stack?: string;
}

export interface GuestTest extends Omit<TestOutcome, 'place'> {
  stack?: string;
}

export interface GuestReport extends Omit<ScriptOutcome, 'tests' | 'failure' | 'onFail'> {
  thrownError?: SerializedError;
  handlesFailure?: boolean;
  /** Set by `req.setBody(undefined)`, because serialization drops an `undefined` member of `request`. */
  removesBody?: boolean;
}

export type PendingWorkState = 'none' | 'pending' | 'expired';

/** The native functions that a realm provides to the guest. */
export interface NativeBindings {
  isSafeMode: boolean;
  callHost(message: string): string;
  evaluateCode(code: string, label: string): unknown;
  /** Returns the module factory of the bundled library `name`, without calling it. */
  loadLibrary(name: string): LibraryFactory;
  /** Developer mode only. */
  node?: {
    /** Returns the built-in module or installed package `name`, resolved from `directory`, or `undefined`. */
    requireInstalled(name: string, directory: string): unknown;
    /** Schedules an `IDLE` message, since in Node promises also settle between messages. */
    scheduleIdle(): void;
    /**
     * Returns the state of the script's timers and I/O. After `pending`, another `IDLE` follows. `expired` means that
     * the wait timed out.
     */
    pollPendingWork(): PendingWorkState;
  };
}

export type LibraryFactory = (
  module: { exports: unknown },
  exports: unknown,
  requireInstalled: (name: string) => unknown,
) => void;

/** The value of the evaluated guest bundle. */
export type GuestFactory = (exports: object, natives: NativeBindings) => void;
