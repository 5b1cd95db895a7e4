import { createRequire } from 'node:module';
import { join } from 'node:path';
import { type Context, constants, createContext, Script } from 'node:vm';
import { readAsset } from '../assets.ts';
import { type GuestFactory, IDLE, type PendingWorkState, REJECTED } from '../protocol/messages.ts';
import { PendingWork } from './pending-work.ts';

const POLL_INTERVAL_MS = 5;

/** The Node globals that Bruno's developer mode exposes to scripts. */
const SHARED_GLOBALS = `
  process Buffer queueMicrotask clearInterval clearImmediate atob btoa crypto performance structuredClone
  Error TypeError ReferenceError SyntaxError RangeError URIError EvalError AggregateError
  URL URLSearchParams TextEncoder TextDecoder Request Response Headers FormData AbortController AbortSignal Blob
  ReadableStream WritableStream TransformStream Event EventTarget CustomEvent MessageChannel MessagePort
  Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array
  BigInt64Array BigUint64Array`
  .trim()
  .split(/\s+/);

/** Installed packages run in the process's main context, and may read these globals from it. */
const SCRIPT_GLOBALS = ['bru', 'req', 'res', 'test', 'expect', 'assert'];

export interface NodeRealm {
  deliverMessage(message: string): void;
  reportUncaughtError(error: unknown): void;
  onEventLoopEmpty(): void;
  release(): void;
}

const compiledAssets = new Map<string, Script>();

function runAsset<T>(name: string, context: Context): T {
  const script = compiledAssets.get(name) ?? new Script(readAsset(name).toString(), { filename: name });
  compiledAssets.set(name, script);
  return script.runInContext(context);
}

export function createNodeRealm(callHost: (message: string) => string): NodeRealm {
  const timers = new Set<NodeJS.Timeout>();
  // An ordinary global object: Node would otherwise intercept each use of a global.
  const context = createContext(constants.DONT_CONTEXTIFY);
  const pendingWork = new PendingWork();
  addNodeGlobals(context, timers, pendingWork);
  const guest = {} as { receiveMessage(message: string, reason?: unknown): void };
  let isOpen = true;
  let pollTimer: NodeJS.Timeout | undefined;
  let idleImmediate: NodeJS.Immediate | undefined;

  // At most one immediate is scheduled, since a second would count as the script's pending work.
  function scheduleIdle(): void {
    clearImmediate(idleImmediate);
    idleImmediate = setImmediate(() => {
      idleImmediate = undefined;
      if (isOpen) guest.receiveMessage(IDLE);
    });
  }

  function pollPendingWork(): PendingWorkState {
    const state = pendingWork.pollState();
    clearTimeout(pollTimer);
    if (state === 'pending') pollTimer = setTimeout(scheduleIdle, POLL_INTERVAL_MS).unref();
    return state;
  }

  runAsset<GuestFactory>('guest.js', context)(guest, {
    isSafeMode: false,
    // Callbacks of a finished script must not make host calls during the next job.
    callHost: (message) => (isOpen ? callHost(message) : ''),
    evaluateCode: (code, filename) => new Script(code, { filename }).runInContext(context, { displayErrors: false }),
    loadLibrary: (name) => runAsset(`libraries/${name}.js`, context),
    node: { requireInstalled: requireInstalled, scheduleIdle, pollPendingWork },
  });
  for (const name of SCRIPT_GLOBALS) {
    Object.defineProperty(globalThis, name, { get: () => context[name], configurable: true });
  }

  return {
    deliverMessage(message) {
      pendingWork.recordInitialResources();
      guest.receiveMessage(message);
      scheduleIdle();
    },
    reportUncaughtError: (error) => guest.receiveMessage(REJECTED, error),
    onEventLoopEmpty() {
      pendingWork.isEventLoopEmpty = true;
      guest.receiveMessage(IDLE);
      pendingWork.isEventLoopEmpty = false;
    },
    release() {
      isOpen = false;
      clearImmediate(idleImmediate);
      for (const timer of timers) clearTimeout(timer);
    },
  };
}

function addNodeGlobals(globals: Context, timers: Set<NodeJS.Timeout>, pendingWork: PendingWork): void {
  const wrapTimerFunction = (start: typeof setTimeout | typeof setInterval): object =>
    // The copied properties include the `util.promisify.custom` symbol.
    Object.defineProperties((...args: unknown[]) => {
      const timer = Reflect.apply(start, undefined, args);
      timers.add(timer);
      if (start === setTimeout) pendingWork.timeouts.set(timer, performance.now() + (Number(args[1]) || 0));
      return timer;
    }, Object.getOwnPropertyDescriptors(start));

  Object.assign(globals, {
    setTimeout: wrapTimerFunction(setTimeout),
    setInterval: wrapTimerFunction(setInterval),
    setImmediate,
  });
  globals.clearTimeout = (timer: NodeJS.Timeout): void => {
    pendingWork.timeouts.delete(timer);
    clearTimeout(timer);
  };
  globals.fetch = (...args: Parameters<typeof fetch>): Promise<Response> => pendingWork.addPromise(fetch(...args));
  for (const name of SHARED_GLOBALS) {
    // Several of these globals are lazy getters, so reading them eagerly would load their modules.
    Object.defineProperty(globals, name, {
      configurable: true,
      get: () => Reflect.get(globalThis, name),
      set: (value) => Object.defineProperty(globals, name, { value, writable: true }),
    });
  }
}

function requireInstalled(name: string, directory: string): unknown {
  const require = createRequire(join(directory, 'script.js'));
  try {
    require.resolve(name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'MODULE_NOT_FOUND') return undefined;
    throw error;
  }
  return require(name);
}
