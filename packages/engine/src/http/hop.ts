import type { HttpResponse, StreamedBody } from '@kennel/bruno-transports';
import { safeDecodeURIComponent } from '@usebruno/common/utils';
import type { HeaderMap } from './header-map.ts';

/** One HTTP request in its wire form. */
export interface Hop {
  method: string;
  url: URL;
  headers: HeaderMap;
  body?: Uint8Array | StreamedBody;
  /** The body as text, or a description of a file or binary body. */
  text?: string;
  isTextDescription?: boolean;
  /** Suppresses the default `Connection` header. */
  omitConnection?: boolean;
}

/** Sends one hop through the address guard, with the run's TLS, proxy, timeout and abort signal. */
export type SendHop = (hop: Hop) => Promise<HttpResponse>;

/** Calls `callback` with a function that sends hops over one connection, which no other request uses. */
export type WithDedicatedConnection = <Result>(callback: (send: SendHop) => Promise<Result>) => Promise<Result>;

/** Wraps the sending of a hop, to sign it or to respond to an authentication challenge. */
export type InterceptHop = (
  hop: Hop,
  send: SendHop,
  withDedicatedConnection: WithDedicatedConnection,
) => Promise<HttpResponse>;

export function formatBasicAuthorization(username: string, password: string): string {
  return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
}

/** Converts `user:password@` in the URL to an `Authorization` header, which replaces any other. */
export function moveUrlCredentials({ url, headers }: Hop): void {
  if (!url.username && !url.password) return;
  headers.set(
    'Authorization',
    formatBasicAuthorization(safeDecodeURIComponent(url.username), safeDecodeURIComponent(url.password)),
  );
  url.username = '';
  url.password = '';
}
