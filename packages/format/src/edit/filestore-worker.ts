import { createRequire, getCompileCacheDir } from 'node:module';
import { Worker } from 'node:worker_threads';
import { KennelError } from '@kennel/bruno-core';
import type { FileKind, Models } from '../model/file-kinds.ts';
import type { Dialect } from '../model/index.ts';

interface PendingCall {
  resolve(output: unknown): void;
  reject(error: Error): void;
}

/**
 * Runs `@usebruno/filestore`, which is slow to load and to run, in a worker thread. The worker is unreferenced while no
 * call is pending.
 */
class FilestoreWorker {
  readonly #worker = new Worker(createRequire(import.meta.url).resolve('#worker/bruno.cjs'), {
    execArgv: [],
    // A worker does not inherit the compile cache of the process.
    env: { NODE_COMPILE_CACHE: getCompileCacheDir() ?? '' },
  });
  readonly #pendingCalls = new Map<number, PendingCall>();
  #lastId = 0;

  constructor() {
    this.#worker.on('message', ({ id, output }) => {
      this.#pendingCalls.get(id)?.resolve(output);
      this.#pendingCalls.delete(id);
      if (this.#pendingCalls.size === 0) this.#worker.unref();
    });
    this.#worker.unref();
    this.#worker.on('error', (cause: Error) => {
      worker = undefined;
      const error = new KennelError('WRITE_FAILED', `Bruno's library stopped: ${cause.message}`, { cause });
      for (const { reject } of this.#pendingCalls.values()) reject(error);
    });
  }

  sendMessage<Output>(message: object): Promise<Output | undefined> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#worker.postMessage({ id, ...message });
      this.#pendingCalls.set(id, { resolve: resolve as PendingCall['resolve'], reject });
      this.#worker.ref();
    });
  }
}

let worker: FilestoreWorker | undefined;

/** Starts the worker if it is not running. An early call overlaps its startup with other work. */
export function startFilestoreWorker(): FilestoreWorker {
  worker ??= new FilestoreWorker();
  return worker;
}

/** Resolves to undefined if Bruno's parser rejects `text`. */
export function parseWithBruno<Kind extends FileKind>(
  kind: Kind,
  format: Dialect,
  text: string,
): Promise<Models[Kind] | undefined> {
  return startFilestoreWorker().sendMessage({ action: 'read', kind, format, input: text });
}

/** Resolves to undefined if Bruno's serializer throws on `model`. */
export function stringifyWithBruno<Kind extends FileKind>(
  kind: Kind,
  format: Dialect,
  model: Models[Kind],
): Promise<string | undefined> {
  return startFilestoreWorker().sendMessage({ action: 'write', kind, format, input: model });
}
