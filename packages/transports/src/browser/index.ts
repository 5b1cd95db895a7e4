import type { AddressGuard, HttpTransport } from '../common/types.ts';
import { createNegotiatingTransport } from '../http2/transport.ts';
import { generateBrowserProfile } from './profile.ts';

interface BrowserTransportOptions {
  guard: AddressGuard;
  /** Use HTTP/2 for `http:` URLs too, with prior knowledge. */
  http2?: boolean;
}

/** Creates a transport with a browser's ALPN protocols, cipher suites and `defaultHeaders`. */
export function createBrowserTransport({ guard, http2 = false }: BrowserTransportOptions): HttpTransport {
  const { headers, hello } = generateBrowserProfile();
  return { ...createNegotiatingTransport(guard, { priorKnowledge: http2, hello }), defaultHeaders: headers };
}
