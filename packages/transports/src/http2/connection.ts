import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { Client, type Dispatcher, errors } from 'undici';
import { KEEP_ALIVE_TIMEOUT_MS, type RequestMessage, type ResponseHandler, type ResponseHead } from '../http/client.ts';
import { findHeaderValue, omitConnectionHeaders } from '../http/headers.ts';

/** undici rejects `Expect`, and a `Content-Length` that differs from the body's is a protocol error in HTTP/2. */
const OMITTED_HEADER = /^(?:content-length|expect)$/i;

/** An undici `Client` confined to one socket: it can neither reconnect nor resend a request. */
export class Http2Connection {
  readonly #client: Client;
  readonly #socket: Socket;
  #isOpen = true;

  /** `onClose` is called when the connection stops accepting requests. */
  constructor(origin: string, socket: Socket, onClose: () => void) {
    // undici selects the protocol by this property, also for a socket without TLS.
    this.#socket = Object.assign(socket, { alpnProtocol: 'h2' });
    this.#client = new Client(origin, {
      connect: (_options, callback) =>
        queueMicrotask(() => (this.#isOpen ? callback(null, socket) : callback(createRefusedError(), null))),
      keepAliveTimeout: KEEP_ALIVE_TIMEOUT_MS,
      // The exchange enforces the timeouts.
      headersTimeout: 0,
      bodyTimeout: 0,
    });
    this.#client.on('disconnect', () => {
      this.#isOpen = false;
      onClose();
    });
  }

  get isOpen(): boolean {
    return this.#isOpen && this.#socket.writable;
  }

  /** Returns a function that aborts the request. */
  send(message: RequestMessage, handler: ResponseHandler): () => void {
    let controller: Dispatcher.DispatchController | undefined;
    let isAborted = false;
    this.#client.dispatch(toDispatchOptions(message), {
      onRequestStart(started) {
        // A second start is undici's own retry after REFUSED_STREAM.
        if (controller || isAborted) started.abort(createRefusedError());
        controller = started;
      },
      onResponseStart(_controller, status, headers) {
        if (status < 200) return handler.onInformation();
        // HTTP/2 has no reason phrase, and scripts expect the standard one.
        const statusText = STATUS_CODES[status] ?? '';
        handler.onHead({
          status,
          statusText,
          headers: Object.fromEntries(Object.entries(headers)) as ResponseHead['headers'],
        });
      },
      onResponseData: (_controller, chunk) => handler.onData(chunk),
      onResponseEnd: () => handler.onEnd(),
      onResponseError: (_controller, error) => handler.onError(error),
    });
    return () => {
      isAborted = true;
      controller?.abort(new errors.RequestAbortedError());
    };
  }

  /** Closes the socket once the requests in flight have finished. */
  close(): void {
    this.#isOpen = false;
    if (!this.#client.closed) this.#client.close(() => this.#socket.destroy());
  }
}

function toDispatchOptions({ method, url, target, headers, body }: RequestMessage): Dispatcher.DispatchOptions {
  const fields = omitConnectionHeaders(headers)
    .filter(([name]) => !OMITTED_HEADER.test(name))
    .flatMap(([name, value]) => [name.toLowerCase(), value]);
  fields.push('host', findHeaderValue(headers, 'host') ?? url.host);
  if (body) fields.push('content-length', String(body.length));
  // Without a constant `servername`, undici drops the connection when the `Host` header changes.
  const options = { method, path: target, headers: fields, body: body?.content, servername: url.hostname };
  return options;
}

function createRefusedError(): Error {
  return Object.assign(new Error('the server refused the HTTP/2 stream'), { code: 'ECONNRESET' });
}
