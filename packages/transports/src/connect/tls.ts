import { hash } from 'node:crypto';
import { once } from 'node:events';
import { isIP, type Socket } from 'node:net';
import tls from 'node:tls';
import { LRUCache } from 'lru-cache';
import { TransportError } from '../common/errors.ts';
import type { TlsOptions } from '../common/types.ts';

/** The ClientHello parameters that differ from Node's defaults. */
export type ClientHello = Pick<tls.ConnectionOptions, 'ALPNProtocols' | 'ciphers' | 'sigalgs' | 'ecdhCurve'>;

export interface HandshakeOptions {
  /** The name or address that the certificate must be valid for. */
  identity: string;
  options: TlsOptions;
  /** A cache key that uniquely identifies `options`. */
  optionsKey: string;
  hello: ClientHello;
  /** Identifies the server and the route to it. */
  peerKey: string;
  /** If present, a cached session is offered, and this is called when that handshake fails. */
  onResumptionError?(): void;
}

const MAX_CONTEXTS = 32;
const MAX_SESSIONS = 256;

/** Starts TLS on connected sockets, and caches secure contexts, which are slow to create, and sessions. */
export class TlsConnector {
  readonly #contexts = new LRUCache<string, tls.SecureContext>({ max: MAX_CONTEXTS });
  readonly #sessions = new LRUCache<string, Buffer>({ max: MAX_SESSIONS });

  async connect(socket: Socket, handshake: HandshakeOptions): Promise<Socket> {
    const { identity, options, hello, peerKey, onResumptionError } = handshake;
    const contextKey = hash('sha256', handshake.optionsKey + JSON.stringify(hello));
    const secureContext = this.#contexts.get(contextKey) ?? createContext(options, hello);
    this.#contexts.set(contextKey, secureContext);
    // Session resumption skips certificate verification, so the cache key includes every input of a full handshake's
    // verification.
    const sessionKey = `${contextKey} ${identity} ${peerKey}`;
    const session = onResumptionError && this.#sessions.get(sessionKey);

    const tlsSocket = tls.connect({
      socket,
      host: identity,
      servername: isIP(identity) ? undefined : identity,
      secureContext,
      session,
      rejectUnauthorized: options.verify !== false,
      ALPNProtocols: hello.ALPNProtocols,
    });
    tlsSocket.on('error', () => socket.destroy()).on('session', (ticket) => this.#sessions.set(sessionKey, ticket));
    try {
      await once(tlsSocket, 'secureConnect');
      return tlsSocket;
    } catch (error) {
      this.#sessions.delete(sessionKey);
      if (session) onResumptionError();
      throw error;
    }
  }
}

function createContext({ ca, onlyCa, cert, key, pfx, passphrase }: TlsOptions, hello: ClientHello): tls.SecureContext {
  try {
    return tls.createSecureContext({
      ...hello,
      ca: ca && onlyCa ? ca : listTrustedCertificates(ca),
      cert,
      key,
      pfx,
      passphrase,
    });
  } catch (cause) {
    const message = `Could not load the client certificate (${(cause as Error).message})`;
    throw new TransportError('INVALID_TLS_OPTIONS', message, {
      remedy: 'Check the passphrase, and that the files are a PEM certificate with its key, or a PFX file.',
      cause,
    });
  }
}

/** Like `bru`, trusts the operating system's store as well as Node's. */
function listTrustedCertificates(extraCa: string | undefined): string[] {
  return [...tls.getCACertificates('default'), ...tls.getCACertificates('system'), ...(extraCa ? [extraCa] : [])];
}
