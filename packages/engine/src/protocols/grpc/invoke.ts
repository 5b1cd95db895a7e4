import type { GrpcMessage } from '@kennel/bruno-sandbox';
import type { HttpRequest } from '@kennel/bruno-transports';
import type { GrpcChannel, GrpcMethod, GrpcStatus } from '@kennel/bruno-transports/grpc';
import type { StreamBounds } from '../../options.ts';
import type { StopState } from '../../results.ts';
import { listUnsentNames } from '../messages.ts';
import { StreamLimiter } from '../stream-limiter.ts';
import type { CallPlan } from './plan.ts';

export interface CallRecord {
  method: GrpcMethod;
  status: GrpcStatus;
  stopState: StopState;
  sent: GrpcMessage[];
  received: GrpcMessage[];
  unsent: string[];
  /** The error from decoding a response message. */
  failure?: Error;
}

/** For a method without a response stream. Only the deadline limits it, and a second message is an error. */
const UNARY_LIMITS = {
  maxMessages: 2,
  maxDurationMs: 0,
  idleTimeoutMs: 0,
  maxTranscriptBytes: Number.POSITIVE_INFINITY,
};

/** Performs a unary or streaming call, and cancels it if it reaches one of `bounds`. */
export async function invokeMethod(
  channel: GrpcChannel,
  { url, signal }: HttpRequest,
  { method, messages }: CallPlan,
  { bounds, deadlineMs }: { bounds: Required<StreamBounds>; deadlineMs?: number },
): Promise<CallRecord> {
  const limiter = new StreamLimiter(method.responseStream ? bounds : { ...bounds, ...UNARY_LIMITS }, signal);
  const sent: GrpcMessage[] = [];
  const received: GrpcMessage[] = [];
  let failure: Error | undefined;

  const call = channel.call(url.pathname, {
    deadlineMs,
    onMessage(bytes) {
      if (!limiter.isOpen) return;
      try {
        if (received.length && !method.responseStream) throw new Error('the method has only one');
        received.push({ data: method.decode(bytes), timestamp: Date.now() });
        limiter.recordReceivedData(bytes.length, 1);
      } catch (error) {
        failure = error as Error;
        limiter.stopStream('error');
      }
    },
  });
  void call.status.then(() => limiter.stopStream('closed'));
  limiter.sendMessages(
    messages,
    ({ data, bytes }) => {
      call.send(bytes);
      sent.push({ data, timestamp: Date.now() });
    },
    call.halfClose,
  );

  await limiter.stopped;
  call.cancel();
  const status = await call.status;
  const unsent = listUnsentNames(messages, limiter);
  return { method, status, stopState: limiter.stopState, sent, received, unsent, failure };
}
