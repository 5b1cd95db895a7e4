import type { MessagePort } from 'node:worker_threads';
import type { RealmOptions, Termination } from '../protocol/realm.ts';

/** The worker blocks on `replyFlag` until the reply to its call is queued on `replyPort`. */
export interface WorkerData {
  replyPort: MessagePort;
  replyFlag: Int32Array;
}

/** A message to the realm `id`. The first one includes `initialization`. */
export interface ToWorker {
  id: number;
  message: string;
  initialization?: { options: RealmOptions; cancellationFlag: Int32Array };
  /** The realms released since the previous message. */
  releasedIds: number[];
}

export interface FromWorker {
  id: number;
  calls: string[];
  /** Whether the thread is blocked until the reply to the last of `calls`. */
  awaitsReply?: boolean;
  termination?: Termination;
}
