import type { AddressGuard, HttpRequest, HttpResponse, HttpTransport } from '../common/types.ts';
import { createDialer, type Dialer } from '../connect/dialer.ts';
import type { ClientOptions, HttpClient } from './client.ts';
import { Exchange, type ExchangeClients } from './exchange.ts';
import { Http1Client } from './http1-client.ts';

/**
 * A server may close an idle connection while a request is in flight, and the client cannot determine whether the
 * request was processed. Only safe methods, which can be retried, use pooled connections.
 */
const SAFE_METHOD = /^(?:GET|HEAD|OPTIONS)$/i;

/** HTTP/1.1. Idle connections do not keep the process alive. */
export function createHttpTransport({ guard }: { guard: AddressGuard }): HttpTransport {
  return createTransport(createDialer(guard), (options) => new Http1Client(options));
}

export function createTransport(dialer: Dialer, createClient: (options: ClientOptions) => HttpClient): HttpTransport {
  const pooled = createClient({ keepAlive: true });
  const unpooled = createClient({ keepAlive: false });
  const activeExchanges = new Set<Exchange>();

  async function runExchange(request: HttpRequest, clients: ExchangeClients): Promise<HttpResponse> {
    const exchange = new Exchange(request);
    activeExchanges.add(exchange);
    try {
      return await exchange.run(dialer, clients);
    } finally {
      activeExchanges.delete(exchange);
    }
  }

  return {
    send: (request) =>
      runExchange(
        request,
        SAFE_METHOD.test(request.method) ? { client: pooled, resendClient: unpooled } : { client: unpooled },
      ),

    async withDedicatedConnection(use) {
      const client = createClient({ keepAlive: true });
      try {
        return await use((request) => runExchange(request, { client }));
      } finally {
        client.close();
      }
    },

    async close() {
      for (const exchange of activeExchanges) exchange.cancel();
      pooled.close();
      unpooled.close();
    },
  };
}
