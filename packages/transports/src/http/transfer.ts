import type { BodyWatcher } from '../common/types.ts';
import type { ConnectionPlan } from '../connect/dialer.ts';
import { BodyBuffer } from './body-buffer.ts';
import type { HttpClient, PendingRequest, RequestMessage, ResponseHead } from './client.ts';
import { createSizeLimitError } from './size-limit.ts';

export interface RawResponse {
  head: ResponseHead;
  /** The response body before decompression. */
  body: Buffer;
  /** False if a watched body ended early. */
  complete: boolean;
}

export interface Transfer {
  request: PendingRequest;
  response: Promise<RawResponse>;
  /** Rejects `response`. */
  fail(error: unknown): void;
}

interface TransferOptions {
  plan: ConnectionPlan;
  maxBytes: number;
  onHead(head: ResponseHead): BodyWatcher | undefined;
  onProgress(): void;
}

/** Sends a message and buffers the response. The caller aborts the request unless the response is complete. */
export function startTransfer(client: HttpClient, message: RequestMessage, options: TransferOptions): Transfer {
  const { plan, maxBytes, onHead, onProgress } = options;
  const { promise: response, resolve, reject } = Promise.withResolvers<RawResponse>();
  const body = new BodyBuffer(maxBytes);
  let byteCount = 0;
  let head: ResponseHead;
  let watcher: BodyWatcher | undefined;
  const finish = (complete: boolean): void => resolve({ head, body: body.takeBytes(), complete });
  if (message.body && 'pipe' in message.body.content) message.body.content.on('error', reject);

  const request = client.send(message, plan, {
    onInformation: onProgress,
    onHead(received) {
      onProgress();
      head = received;
      watcher = onHead(head);
      watcher?.stopped.then(() => finish(false));
    },
    onData(chunk) {
      onProgress();
      byteCount += chunk.length;
      if (byteCount > maxBytes || Number(head.headers['content-length']) > maxBytes)
        reject(createSizeLimitError(maxBytes));
      else body.appendChunk(chunk);
      watcher?.onData(chunk);
    },
    onEnd: () => finish(true),
    onError(error) {
      if (!watcher) return reject(error);
      watcher.onError(error as Error);
      finish(false);
    },
  });
  return { request, response, fail: reject };
}
