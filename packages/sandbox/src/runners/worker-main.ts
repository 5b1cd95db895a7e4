/** The worker thread's entry point. Calls are batched, because message latency exceeds most scripts' run time. */
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { isOneWayCall } from '../protocol/messages.ts';
import type { RealmOptions } from '../protocol/realm.ts';
import { encodeReply, encodeValue } from '../protocol/serialization.ts';
import { QuickJsRealm, warmUpQuickJs } from '../quickjs/quickjs-realm.ts';
import type { FromWorker, ToWorker, WorkerData } from './worker-messages.ts';

const MAX_BUFFERED_CALLS = 100;
const MAX_BUFFERED_LENGTH = 65_536;
const RESPONSE_TEXT = encodeValue(['getResponseText']);

const parent = parentPort as MessagePort;
const { replyPort, replyFlag } = workerData as WorkerData;
const realms = new Map<number, QuickJsRealm>();
/** One-way calls are buffered until the next blocking call, or until the script yields. */
const bufferedCalls: string[] = [];

function postToParent(event: Omit<FromWorker, 'calls'>): void {
  parent.postMessage({ ...event, calls: bufferedCalls.splice(0) } satisfies FromWorker);
}

function callHost(id: number, message: string): string {
  const canBuffer = bufferedCalls.push(message) < MAX_BUFFERED_CALLS && message.length < MAX_BUFFERED_LENGTH;
  if (canBuffer && isOneWayCall(message)) return encodeReply({});
  postToParent({ id, awaitsReply: true });
  // A delayed notification for the previous call may arrive first.
  while (Atomics.exchange(replyFlag, 0, 0) === 0) Atomics.wait(replyFlag, 0, 0);
  return receiveMessageOnPort(replyPort)?.message;
}

function openRealm(id: number, options: RealmOptions, cancellationFlag: Int32Array): QuickJsRealm {
  const { responseText: value } = options;
  return new QuickJsRealm(
    options,
    {
      handleCall: (message) =>
        value !== undefined && message === RESPONSE_TEXT ? encodeReply({ value }) : callHost(id, message),
      onTerminated: (termination) => postToParent({ id, termination }),
    },
    () => Atomics.load(cancellationFlag, 0) === 1,
  );
}

parent.on('message', ({ id, initialization, message, releasedIds }: ToWorker) => {
  for (const releasedId of releasedIds) {
    realms.get(releasedId)?.release();
    realms.delete(releasedId);
  }
  if (initialization) realms.set(id, openRealm(id, initialization.options, initialization.cancellationFlag));
  realms.get(id)?.deliverMessage(message);
  if (bufferedCalls.length > 0) postToParent({ id });
});

warmUpQuickJs();
