import { type ClientRequest, type IncomingMessage, request } from 'node:http';
import type { Duplex, Readable } from 'node:stream';
import type { ConnectionPlan } from '../connect/dialer.ts';
import { DialerAgent, type DialerAgentOptions } from './agent.ts';
import type {
  ClientOptions,
  HttpClient,
  PendingRequest,
  RequestMessage,
  ResponseHandler,
  ResponseHead,
} from './client.ts';
import { findHeaderValue, groupHeaders } from './headers.ts';

const CONTENT_LENGTH = /^content-length$/i;

export class Http1Client implements HttpClient {
  readonly #agent: DialerAgent;

  constructor(options: ClientOptions) {
    this.#agent = new DialerAgent(options);
  }

  send(message: RequestMessage, plan: ConnectionPlan, handler: ResponseHandler): PendingRequest {
    const { method, target, body } = message;
    let connecting: AbortController | undefined;
    const options: DialerAgentOptions = {
      agent: this.#agent,
      method,
      path: target,
      headers: buildHeaders(message),
      setHost: false,
      poolKey: plan.key,
      openSocket() {
        connecting = new AbortController();
        return plan.open(connecting.signal);
      },
    };
    const outgoing = request(options);
    if (message.omitConnection && !outgoing.headersSent) outgoing.removeHeader('connection');
    // A `Content-Length` mismatch desynchronizes message framing for the next request on the connection.
    const isMisframed = Number(outgoing.getHeader('content-length') ?? 0) !== (body?.length ?? 0);
    const onUpgrade = (response: IncomingMessage, socket: Duplex): void => {
      socket.destroy();
      handler.onHead(toResponseHead(response));
      handler.onEnd();
    };
    outgoing.on('error', handler.onError).on('information', handler.onInformation);
    outgoing.on('upgrade', onUpgrade).on('connect', onUpgrade);
    outgoing.on('response', (response) => {
      if (isMisframed) outgoing.shouldKeepAlive = false;
      handler.onHead(toResponseHead(response));
      response.on('data', handler.onData).on('end', handler.onEnd).on('error', handler.onError);
    });
    // With `Expect`, Node writes the head early, in the socket's default encoding, which would encode UTF-8 twice.
    if (message.hasUtf8Header) outgoing.on('socket', (socket) => socket.setDefaultEncoding('latin1'));
    writeBody(outgoing, body?.content);

    return {
      isConnectionReused: () => outgoing.reusedSocket,
      abort() {
        outgoing.destroy();
        connecting?.abort();
      },
    };
  }

  hasIdleConnection(plan: ConnectionPlan): boolean {
    return this.#agent.hasIdleSocket(plan.key);
  }

  close(): void {
    this.#agent.destroy();
  }
}

function writeBody(outgoing: ClientRequest, content: Uint8Array | Readable | undefined): void {
  if (content && 'pipe' in content) {
    content.on('close', () => content.readableEnded || outgoing.destroy()).pipe(outgoing);
    return;
  }
  // Not `end(content)`: Node corrupts a non-ASCII `Content-Disposition` once it knows the body's length.
  if (content) outgoing.write(content);
  outgoing.end();
}

function buildHeaders(message: RequestMessage): Record<string, string | string[]> {
  const { headers, url, body, omitConnection } = message;
  const fields = [...headers];
  // See `writeBody`: `Content-Length` must come after `Content-Disposition`.
  if (message.hasUtf8Header) fields.sort(([a], [b]) => Number(CONTENT_LENGTH.test(a)) - Number(CONTENT_LENGTH.test(b)));
  if (body && findHeaderValue(fields, 'content-length') === undefined)
    fields.push(['Content-Length', String(body.length)]);
  if (findHeaderValue(fields, 'host') === undefined) fields.push(['Host', url.host]);
  if (!omitConnection && findHeaderValue(fields, 'connection') === undefined) fields.push(['Connection', 'keep-alive']);
  return groupHeaders(fields);
}

export function toResponseHead({ statusCode = 0, statusMessage = '', headers }: IncomingMessage): ResponseHead {
  return { status: statusCode, statusText: statusMessage, headers: headers as ResponseHead['headers'] };
}
