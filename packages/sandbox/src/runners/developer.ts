import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { resolveAssetPath } from '../assets.ts';
import { CALL_DESCRIPTOR, type ChildCommand, WATCHDOG_DESCRIPTOR } from '../developer/messages.ts';
import { isOneWayCall } from '../protocol/messages.ts';
import type { Realm, RealmListener, RealmOptions, Runner, Termination } from '../protocol/realm.ts';
import { encodeReply } from '../protocol/serialization.ts';

/** The heap limit, which also covers the libraries and packages that scripts load. */
const HEAP_MB = 768;
/** Each script's context is short-lived, so a large young generation reduces garbage collection time. */
const HEAP_FLAGS = [`--max-old-space-size=${HEAP_MB}`, '--min-semi-space-size=16'];

/** Killed when this process exits, because a child in an infinite loop never handles `disconnect`. */
const runningChildren = new Set<ChildProcess>();

function killRunningChildren(): void {
  for (const child of runningChildren) child.kill('SIGKILL');
}

/** Runs each concurrent job in its own process, so that killing one does not affect the others. */
export class DeveloperRunner implements Runner {
  readonly capacity = 8;
  readonly #env: Record<string, string>;
  #children: ScriptProcess[] = [];

  constructor(env: Record<string, string>) {
    this.#env = env;
  }

  openRealm(options: RealmOptions, listener: RealmListener): Realm {
    return this.#acquireIdleChild().openRealm(options, listener);
  }

  warmUp(): void {
    this.#acquireIdleChild();
  }

  async close(): Promise<void> {
    await Promise.all(this.#children.splice(0).map((child) => child.killProcess()));
  }

  #acquireIdleChild(): ScriptProcess {
    this.#children = this.#children.filter((child) => child.isAlive);
    const idle = this.#children.find((child) => !child.listener);
    if (idle) return idle;
    const child = new ScriptProcess(this.#env);
    this.#children.push(child);
    return child;
  }
}

class ScriptProcess {
  isAlive = true;
  listener?: RealmListener;
  readonly #process: ChildProcess;
  readonly #exited: Promise<void>;

  constructor(env: Record<string, string>) {
    const child = spawn(process.execPath, [...HEAP_FLAGS, resolveAssetPath('developer.mjs')], {
      env,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'pipe', 'ipc'],
    });
    this.#process = child;
    if (runningChildren.size === 0) process.on('exit', killRunningChildren);
    runningChildren.add(child);
    const stdout = child.stdout as Socket;
    const stderr = child.stderr as Socket;
    const calls = child.stdio[CALL_DESCRIPTOR] as Socket;
    const watchdog = child.stdio[WATCHDOG_DESCRIPTOR] as Socket;
    onLine(stdout, (line) => this.listener?.onOutput('log', line));
    onLine(stderr, (line) => this.listener?.onOutput('error', line));
    onLine(calls, (line) => {
      const reply = this.listener?.handleCall(line) ?? encodeReply({});
      if (!isOneWayCall(line)) calls.write(`${JSON.stringify(reply)}\n`);
    });
    onLine(watchdog, () => this.listener?.onTerminated({ reason: 'compute' }));

    this.#exited = new Promise((resolve) => {
      const onExit = (termination: Termination): void => {
        this.isAlive = false;
        runningChildren.delete(child);
        if (runningChildren.size === 0) process.off('exit', killRunningChildren);
        this.listener?.onTerminated(termination);
        resolve();
      };
      child.on('error', (error) => onExit({ reason: 'crash', detail: error.message }));
      child.on('exit', (code, signal) => onExit(classifyExit(code, signal)));
    });
    for (const handle of [child, child.channel, stdout, stderr, calls, watchdog]) handle?.unref();
  }

  openRealm({ directory, computeMs }: RealmOptions, listener: RealmListener): Realm {
    this.listener = listener;
    this.#sendCommand({ type: 'open', directory, computeMs });
    return {
      deliverMessage: (message) => this.#sendCommand({ type: 'deliver', message }),
      release: (mayBeRunning) => {
        this.listener = undefined;
        if (mayBeRunning) void this.killProcess();
        else this.#sendCommand({ type: 'release' });
      },
    };
  }

  killProcess(): Promise<void> {
    this.isAlive = false;
    this.#process.ref();
    this.#process.kill('SIGKILL');
    return this.#exited;
  }

  #sendCommand(message: ChildCommand): void {
    // The `exit` event reports a terminated child, so a write error is ignored.
    this.#process.send(message, () => {});
  }
}

function onLine(input: Socket, listener: (line: string) => void): void {
  createInterface({ input })
    .on('line', listener)
    .on('error', () => {});
}

function classifyExit(code: number | null, signal: NodeJS.Signals | null): Termination {
  // V8 aborts when its heap limit is exceeded, which Windows reports as exit code 134.
  if (signal === 'SIGABRT' || code === 134) return { reason: 'memory', memoryBytes: HEAP_MB * 2 ** 20 };
  return { reason: 'crash', detail: `its process ${signal ? `was ended by ${signal}` : `exited with code ${code}`}.` };
}
