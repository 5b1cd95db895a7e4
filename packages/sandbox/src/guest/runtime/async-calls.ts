/** The asynchronous host calls: sleeps and requests. */
import type { Reply } from '../../protocol/serialization.ts';
import { callHost, toError } from './bridge.ts';

interface PendingCall {
  resolve(value: unknown): void;
  reject(error: Error): void;
  /** Whether the job must wait for this call to settle. */
  isBlocking: boolean;
}

const pendingCalls = new Map<number, PendingCall>();
let lastId = 0;
let blockingCount = 0;

export function startAsyncCall<T>(start: (id: number) => void, isBlocking = true): Promise<T> {
  const id = ++lastId;
  return new Promise<unknown>((resolve, reject) => {
    start(id);
    pendingCalls.set(id, { resolve, reject, isBlocking });
    if (isBlocking) blockingCount++;
  }) as Promise<T>;
}

function removePendingCall(id: number): PendingCall | undefined {
  const pendingCall = pendingCalls.get(id);
  pendingCalls.delete(id);
  if (pendingCall?.isBlocking) blockingCount--;
  return pendingCall;
}

export function settleCall(id: number, { value, error }: Reply): void {
  const pendingCall = removePendingCall(id);
  if (error) pendingCall?.reject(toError(error));
  else pendingCall?.resolve(value);
}

export function cancelSleep(id: number): void {
  if (removePendingCall(id)) callHost('cancelSleep', id);
}

export function hasBlockingCalls(): boolean {
  return blockingCount > 0;
}

export function hasPendingCalls(): boolean {
  return pendingCalls.size > 0;
}
