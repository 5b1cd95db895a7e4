import type { Socket } from 'node:net';
import type { TLSSocket } from 'node:tls';
import { isSecure } from '../common/url.ts';
import type { ConnectionPlan } from '../connect/dialer.ts';
import type { ClientOptions, HttpClient, PendingRequest, RequestMessage, ResponseHandler } from '../http/client.ts';
import { Http1Client } from '../http/http1-client.ts';
import { Http2Connection } from './connection.ts';

interface Http2ClientOptions extends ClientOptions {
  /** Whether `http:` URLs use HTTP/2 too. */
  priorKnowledge: boolean;
}

/** Uses the protocol that the server selects through ALPN: HTTP/2, or else HTTP/1.1. */
export class Http2Client implements HttpClient {
  readonly #options: Http2ClientOptions;
  readonly #http1: Http1Client;
  /** By `ConnectionPlan.key`. Concurrent requests share a connection. */
  readonly #connections = new Map<string, Http2Connection>();

  constructor(options: Http2ClientOptions) {
    this.#options = options;
    this.#http1 = new Http1Client(options);
  }

  send(message: RequestMessage, plan: ConnectionPlan, handler: ResponseHandler): PendingRequest {
    const usesTls = isSecure(message.url);
    if ((!usesTls && !this.#options.priorKnowledge) || this.#http1.hasIdleConnection(plan))
      return this.#http1.send(message, plan, handler);

    const pooled = this.#connections.get(plan.key);
    if (pooled?.isOpen) {
      const abortStream = pooled.send(message, handler);
      return {
        isConnectionReused: () => true,
        abort() {
          abortStream();
          pooled.close();
        },
      };
    }

    const connecting = new AbortController();
    const { signal } = connecting;
    const onConnect = (socket: Socket): void => {
      signal.throwIfAborted();
      if (!usesTls || (socket as TLSSocket).alpnProtocol === 'h2')
        this.#sendFirstRequest(socket, message, plan, handler);
      else
        signal.addEventListener(
          'abort',
          this.#http1.send(message, { ...plan, open: async () => socket }, handler).abort,
        );
    };
    plan.open(signal).then(onConnect).catch(handler.onError);
    return { isConnectionReused: () => false, abort: () => connecting.abort() };
  }

  close(): void {
    this.#http1.close();
    for (const connection of this.#connections.values()) connection.close();
    this.#connections.clear();
  }

  /** The connection joins the pool only after this response, so aborting the request may destroy the socket. */
  #sendFirstRequest(socket: Socket, message: RequestMessage, { key }: ConnectionPlan, handler: ResponseHandler): void {
    const connection = new Http2Connection(message.url.origin, socket, () => {
      if (this.#connections.get(key) === connection) this.#connections.delete(key);
    });
    connection.send(message, {
      ...handler,
      onEnd: () => {
        const isPooled = this.#options.keepAlive && connection.isOpen && !this.#connections.get(key)?.isOpen;
        if (isPooled) this.#connections.set(key, connection);
        else connection.close();
        handler.onEnd();
      },
    });
  }
}
