import type { Worker } from 'node:worker_threads';
import { resolveAssetPath } from '../assets.ts';
import type { Realm, RealmListener, RealmOptions, Runner } from '../protocol/realm.ts';
import { encodeReply } from '../protocol/serialization.ts';
import type { FromWorker, ToWorker, WorkerData } from './worker-messages.ts';

const MAX_IDLE_THREADS = 4;
const idleThreads: Thread[] = [];

/** Each run has its own thread, so that terminating the thread does not affect other runs. */
export class WorkerRunner implements Runner {
  readonly capacity = 64;
  #thread?: Thread;

  openRealm(options: RealmOptions, listener: RealmListener): Realm {
    return this.#acquireThread().openRealm(options, listener);
  }

  warmUp(): void {
    this.#acquireThread();
  }

  async close(): Promise<void> {
    const thread = this.#thread;
    this.#thread = undefined;
    thread?.flushReleasedRealms();
    if (thread?.isAlive && idleThreads.length < MAX_IDLE_THREADS) idleThreads.push(thread);
    else await thread?.terminate();
  }

  #acquireThread(): Thread {
    while (!this.#thread?.isAlive) this.#thread = idleThreads.pop() ?? new Thread();
    return this.#thread;
  }
}

function createSharedFlag(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4));
}

class Thread {
  isAlive = true;
  readonly #worker: Worker;
  readonly #listeners = new Map<number, RealmListener>();
  readonly #releasedIds: number[] = [];
  #lastId = 0;
  #mayBeBlocked = false;

  constructor() {
    // Loaded on use, because `AutoRunner` imports this module and rarely starts a thread.
    const { MessageChannel, Worker } = process.getBuiltinModule('node:worker_threads');
    const { port1: replyPort, port2 } = new MessageChannel();
    const workerData: WorkerData = { replyPort: port2, replyFlag: createSharedFlag() };
    this.#worker = new Worker(resolveAssetPath('worker.mjs'), {
      workerData,
      transferList: [port2],
      env: {},
      execArgv: [],
    });
    this.#worker.on('message', ({ id, calls, awaitsReply, termination }: FromWorker) => {
      const replies = calls.map((message) => this.#listeners.get(id)?.handleCall(message));
      if (termination) this.#listeners.get(id)?.onTerminated(termination);
      if (!awaitsReply) return;
      replyPort.postMessage(replies.at(-1) ?? encodeReply({}));
      Atomics.store(workerData.replyFlag, 0, 1);
      Atomics.notify(workerData.replyFlag, 0);
    });
    this.#worker.on('error', (error: Error) => this.#onExit(error.message));
    this.#worker.on('exit', () => this.#onExit('its thread was ended.'));
    this.#worker.unref();
  }

  openRealm(options: RealmOptions, listener: RealmListener): Realm {
    const id = ++this.#lastId;
    const cancellationFlag = createSharedFlag();
    this.#listeners.set(id, listener);
    let initialization: ToWorker['initialization'] = { options, cancellationFlag };
    return {
      deliverMessage: (message) => {
        this.#postMessage(id, message, initialization);
        initialization = undefined;
      },
      release: (mayBeRunning) => {
        this.#listeners.delete(id);
        this.#releasedIds.push(id);
        if (mayBeRunning) Atomics.store(cancellationFlag, 0, 1);
        // `cancellationFlag` interrupts the script. As a fallback, the thread is terminated after its last realm is
        // released.
        this.#mayBeBlocked ||= mayBeRunning;
        if (this.#mayBeBlocked && this.#listeners.size === 0) void this.terminate();
      },
    };
  }

  /** Sends `#releasedIds` immediately instead of batching them with the next message. */
  flushReleasedRealms(): void {
    if (this.#releasedIds.length > 0) this.#postMessage(0, '');
  }

  async terminate(): Promise<void> {
    this.isAlive = false;
    await this.#worker.terminate();
  }

  #postMessage(id: number, message: string, initialization?: ToWorker['initialization']): void {
    this.#worker.postMessage({
      id,
      message,
      initialization,
      releasedIds: this.#releasedIds.splice(0),
    } satisfies ToWorker);
  }

  #onExit(detail: string): void {
    this.isAlive = false;
    for (const listener of this.#listeners.values()) listener.onTerminated({ reason: 'crash', detail });
  }
}
