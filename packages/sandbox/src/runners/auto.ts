import type { Realm, RealmListener, RealmOptions, Runner } from '../protocol/realm.ts';
import { inlineRunner } from './inline.ts';
import { WorkerRunner } from './worker.ts';

/** Runs a script inline unless it contains a loop, which could block the event loop and prevent cancellation. */
export class AutoRunner implements Runner {
  readonly capacity = inlineRunner.capacity;
  readonly warmUp = inlineRunner.warmUp;
  readonly #worker = new WorkerRunner();

  openRealm(options: RealmOptions, listener: RealmListener): Realm {
    return (options.hasLoop ? this.#worker : inlineRunner).openRealm(options, listener);
  }

  close(): Promise<void> {
    return this.#worker.close();
  }
}
