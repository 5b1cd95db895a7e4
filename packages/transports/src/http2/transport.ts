import type { AddressGuard, HttpTransport } from '../common/types.ts';
import { createDialer, type Dialer } from '../connect/dialer.ts';
import type { ClientHello } from '../connect/tls.ts';
import { createTransport } from '../http/transport.ts';
import { Http2Client } from './client.ts';

/** HTTP/2: negotiated over TLS, where a server may choose HTTP/1.1, and with prior knowledge otherwise. */
export function createHttp2Transport({ guard }: { guard: AddressGuard }): HttpTransport {
  return createNegotiatingTransport(guard, { priorKnowledge: true });
}

export function createNegotiatingTransport(
  guard: AddressGuard,
  { priorKnowledge, hello }: { priorKnowledge: boolean; hello?: ClientHello },
): HttpTransport {
  const dialer = createDialer(guard, { ...hello, ALPNProtocols: ['h2', 'http/1.1'] });
  // An HTTP proxy forwards only HTTP/1, so cleartext HTTP/2 needs a tunnel.
  const tunnelingDialer: Dialer = (url, options) => dialer(url, { ...options, tunnel: priorKnowledge });
  return createTransport(tunnelingDialer, (options) => new Http2Client({ ...options, priorKnowledge }));
}
