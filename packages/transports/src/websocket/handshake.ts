import type { Socket } from 'node:net';
import { WebSocket } from 'ws';
import { TransportError } from '../common/errors.ts';
import { toTransportError } from '../common/network-errors.ts';
import { openWithTimeout } from '../common/timeout.ts';
import type { AddressGuard, HttpRequest, HttpResponse } from '../common/types.ts';
import { formatPeer } from '../common/url.ts';
import { createDialer } from '../connect/dialer.ts';
import type { ResponseHead } from '../http/client.ts';
import { encodeHeaders, findHeaderValue, groupHeaders } from '../http/headers.ts';
import { toResponseHead } from '../http/http1-client.ts';
import { getMaxResponseBytes } from '../http/size-limit.ts';
import { type WebSocketConnection, wrapConnection } from './connection.ts';

/** The timeout and the signal are for the handshake. `maxResponseBytes` is for each message. */
export type WebSocketRequest = Omit<HttpRequest, 'method' | 'body' | 'omitConnection' | 'watch'>;

export interface HandshakeResult {
  /** The handshake response, without its body. */
  response: HttpResponse;
  /** Absent unless the status is 101. */
  connection?: WebSocketConnection;
}

/** Performs one opening handshake. The caller handles redirects, cookies and auth. */
export function openWebSocket(guard: AddressGuard, request: WebSocketRequest): Promise<HandshakeResult> {
  const startedAt = performance.now();
  return openWithTimeout(request, async (closeController) => {
    if (!/^(ws|http)s?:$/.test(request.url.protocol)) {
      throw new TransportError('UNSUPPORTED_PROTOCOL', `Unsupported protocol ${request.url.protocol}`, {
        remedy: 'Start the URL with ws:// or wss://.',
      });
    }
    const plan = await createDialer(guard)(request.url, { ...request, tunnel: true });
    const webSocket = createWebSocket(request, await plan.open(closeController.signal));
    const head = await waitForHandshake(webSocket, formatPeer(request.url));
    const elapsedMs = performance.now() - startedAt;
    const timings = { firstByteMs: elapsedMs, totalMs: elapsedMs };
    const response = { ...head, body: Buffer.alloc(0), addressClass: plan.addressClass, timings };
    if (webSocket.readyState === WebSocket.OPEN)
      return { response, connection: wrapConnection(webSocket, closeController) };
    closeController.abort();
    return { response };
  });
}

function createWebSocket(request: WebSocketRequest, socket: Socket): WebSocket {
  const headers = encodeHeaders(request.headers);
  // ws validates the selected subprotocol against its `protocols` argument, not against the headers.
  const protocols = headers
    .filter(([name]) => name.toLowerCase() === 'sec-websocket-protocol')
    .flatMap(([, value]) => value.match(/[^,\s]+/g) ?? []);
  try {
    return new WebSocket(request.url.href.replace(/#.*/, ''), protocols, {
      headers: groupHeaders(headers.filter(([name]) => !/^sec-websocket-(protocol|version)$/i.test(name))),
      protocolVersion: Number(findHeaderValue(headers, 'sec-websocket-version') ?? 13),
      createConnection: () => socket,
      maxPayload: getMaxResponseBytes(request),
      // Disables compression, so that a message's size equals its transmitted payload size.
      perMessageDeflate: false,
    });
  } catch (cause) {
    throw new TransportError('INVALID_REQUEST', `The handshake is not valid (${(cause as Error).message})`, {
      remedy: 'Check its Sec-WebSocket-Protocol and Sec-WebSocket-Version headers.',
      cause,
    });
  }
}

function waitForHandshake(webSocket: WebSocket, peer: string): Promise<ResponseHead> {
  return new Promise((resolve, reject) => {
    webSocket.on('unexpected-response', (_request, response) =>
      resolve(toResponseHead(response.on('error', () => {}))),
    );
    webSocket.on('upgrade', (response) =>
      webSocket.on('open', () => {
        // Frames may arrive with the response, before a listener is attached.
        webSocket.pause();
        resolve(toResponseHead(response));
      }),
    );
    webSocket.on('error', (cause) =>
      reject('code' in cause ? toTransportError(cause, peer) : createHandshakeError(cause, peer)),
    );
  });
}

function createHandshakeError(cause: Error, peer: string): TransportError {
  return new TransportError('MALFORMED_RESPONSE', `The handshake with ${peer} failed (${cause.message})`, {
    remedy: 'Check the URL, and that the server supports a subprotocol in the Sec-WebSocket-Protocol header.',
    cause,
  });
}
