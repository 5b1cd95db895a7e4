import { randomUUID } from 'node:crypto';
import { setLruEntry } from '@kennel/bruno-core';
import {
  isInitializeRequest,
  type Server,
  WebStandardStreamableHTTPServerTransport as Transport,
} from '@modelcontextprotocol/server';

const MAX_CLIENTS = 1_000;

export function createJsonRpcError(message: string): object {
  return { jsonrpc: '2.0', id: null, error: { code: -32000, message } };
}

/**
 * Handles the protocol versions that start with `initialize`. Each client has its own transport, which cancellation and
 * elicitation require.
 */
export class StatefulHandler {
  readonly #transports = new Map<string, Transport>();
  readonly #createServer: () => Server;

  constructor(createServer: () => Server) {
    this.#createServer = createServer;
  }

  async fetch(request: Request): Promise<Response> {
    const id = request.headers.get('mcp-session-id');
    if (id !== null) return this.#resumeSession(id, request);
    if (request.method !== 'POST')
      return Response.json(createJsonRpcError('Without a session, only POST is served.'), {
        status: 405,
        headers: { allow: 'POST' },
      });
    const message = await request
      .clone()
      .json()
      .catch(() => undefined);
    return isInitializeRequest(message) ? this.#startSession(request) : this.#handleSessionless(request);
  }

  async #startSession(request: Request): Promise<Response> {
    const transport = new Transport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => this.#storeTransport(id, transport),
      onsessionclosed: (id) => void this.#transports.delete(id),
    });
    await this.#createServer().connect(transport);
    return transport.handleRequest(request);
  }

  async #resumeSession(id: string, request: Request): Promise<Response> {
    const transport = this.#transports.get(id);
    if (!transport)
      return Response.json(createJsonRpcError('The session has ended: initialize again.'), { status: 404 });
    this.#storeTransport(id, transport);
    return transport.handleRequest(request);
  }

  /** Responds with JSON to a request without a session, such as one from `curl`, regardless of its `Accept` header. */
  async #handleSessionless(request: Request): Promise<Response> {
    const transport = new Transport({ sessionIdGenerator: undefined, enableJsonResponse: true });
    await this.#createServer().connect(transport);
    request.signal.addEventListener('abort', () => void transport.close());
    request.headers.set('accept', 'application/json, text/event-stream');
    return transport.handleRequest(request).finally(() => transport.close());
  }

  /** Many clients disconnect without closing their session, so the least recently used transport is evicted. */
  #storeTransport(id: string, transport: Transport): void {
    void setLruEntry(this.#transports, id, transport, MAX_CLIENTS)?.close();
  }
}
