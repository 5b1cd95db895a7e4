import type { Readable } from 'node:stream';
import type { HeaderList, HttpResponse } from '../common/types.ts';
import type { ConnectionPlan } from '../connect/dialer.ts';

/** The idle timeout of a pooled connection. Below the 5-second keep-alive timeout of many servers. */
export const KEEP_ALIVE_TIMEOUT_MS = 4_000;

/** A validated request, ready to be serialized. */
export interface RequestMessage {
  method: string;
  url: URL;
  /** A path and query, or an absolute URL for a proxy. */
  target: string;
  /** Each character of a value is one byte. */
  headers: HeaderList;
  hasUtf8Header: boolean;
  omitConnection: boolean;
  body?: { length: number; content: Uint8Array | Readable };
}

export type ResponseHead = Pick<HttpResponse, 'status' | 'statusText' | 'headers'>;

export interface ResponseHandler {
  /** Called for a 1xx response. */
  onInformation(): void;
  onHead(head: ResponseHead): void;
  onData(chunk: Buffer): void;
  onEnd(): void;
  onError(error: unknown): void;
}

export interface PendingRequest {
  /** Whether the connection was reused from an earlier request. */
  isConnectionReused(): boolean;
  /** Stops the request and discards its connection. */
  abort(): void;
}

/** Sends each message at most once. */
export interface HttpClient {
  send(message: RequestMessage, plan: ConnectionPlan, handler: ResponseHandler): PendingRequest;
  close(): void;
}

export interface ClientOptions {
  /** Whether connections are pooled. If false, each request opens its own. */
  keepAlive: boolean;
}
