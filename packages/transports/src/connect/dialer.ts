import type { Socket } from 'node:net';
import { toTransportError } from '../common/network-errors.ts';
import type {
  AddressClass,
  AddressGuard,
  ConnectionOptions,
  HeaderList,
  PinnedHost,
  TlsOptions,
} from '../common/types.ts';
import { formatAuthority, getPort, isSecure } from '../common/url.ts';
import { buildProxyHeaders, isSocks, parseProxy } from '../proxy/proxy-server.ts';
import { connectTcp } from './tcp.ts';
import type { ClientHello, HandshakeOptions, TlsConnector } from './tls.ts';

/** The connection parameters for a peer whose addresses passed the address guard. */
export interface ConnectionPlan {
  /** The pool key: equal for two plans whose connections are interchangeable. */
  key: string;
  addressClass: AddressClass;
  /** Set when the socket ends at an HTTP proxy, which takes absolute URLs and these headers. */
  forwardingHeaders?: HeaderList;
  /** Rejects with a `TransportError`. `signal` destroys the socket, also after it has connected. */
  open(signal: AbortSignal): Promise<Socket>;
  /** The peer or its proxy, for a library that opens the TCP connection itself. */
  firstHop: PinnedHost;
  /** Adds the tunnel and TLS to a socket that is connected to `firstHop`. */
  upgrade(socket: Socket): Promise<Socket>;
}

interface DialOptions extends ConnectionOptions {
  /** The name to send in SNI and to verify, if it differs from the URL's. */
  servername?: string;
  /** Tunnels through a proxy even for an `http:` URL, for protocols other than HTTP/1. */
  tunnel?: boolean;
}

export type Dialer = (url: URL, options: DialOptions) => Promise<ConnectionPlan>;

type SocketUpgrade = (socket: Socket, onResumptionError?: () => void) => Promise<Socket>;

/** Keyed by address guard, because each gRPC call and WebSocket session creates a separate dialer. */
const tlsConnectors = new WeakMap<AddressGuard, TlsConnector>();

/** Applies the guard, the proxy and TLS. A proxy forwards `http:` requests and tunnels all others. */
export function createDialer(guard: AddressGuard, hello: ClientHello = {}): Dialer {
  async function startTls(socket: Socket, handshake: HandshakeOptions): Promise<Socket> {
    try {
      const { TlsConnector } = await import('./tls.ts');
      return await tlsConnectors.getOrInsertComputed(guard, () => new TlsConnector()).connect(socket, handshake);
    } catch (error) {
      socket.destroy();
      throw error;
    }
  }

  return async (url, { proxy: proxyOptions, tls = {}, redirectedFrom, servername, tunnel }) => {
    const proxy = proxyOptions && parseProxy(proxyOptions);
    const target = await guard[proxy ? 'pinProxiedHost' : 'pinHost'](url.hostname, getPort(url), redirectedFrom);
    const proxyHost =
      proxy && (await guard[proxyOptions.allowPrivate ? 'pinSystemHost' : 'pinHost'](proxy.hostname, proxy.port));
    const { addressClass } = target;
    const identity = servername ?? target.hostname;
    const peerKey = proxyHost ? `${buildHostKey(target)} via ${buildHostKey(proxyHost)}` : buildHostKey(target);
    const optionsKey = isSecure(url) ? buildTlsKey(tls) : '';
    const key = `${url.protocol}${peerKey} ${optionsKey && identity + optionsKey}`;
    const peer = formatAuthority(target.hostname, target.port);
    const startTargetTls: SocketUpgrade = async (socket, onResumptionError) =>
      isSecure(url)
        ? startTls(socket, { identity, options: tls, optionsKey, hello, peerKey, onResumptionError })
        : socket;
    if (!proxy || !proxyHost) return { key, addressClass, ...createConnector(target, peer, peer, startTargetTls) };

    const proxyName = `the proxy ${formatAuthority(proxyHost.hostname, proxyHost.port)}`;
    const isForwarded = url.protocol === 'http:' && !tunnel && !isSocks(proxy);
    // The client certificate is sent only to the target.
    const proxyTls = { verify: tls.verify, ca: tls.ca, onlyCa: tls.onlyCa };
    const proxyTlsKey = buildTlsKey(proxyTls);
    const proxyHandshake = {
      identity: proxyHost.hostname,
      options: proxyTls,
      optionsKey: proxyTlsKey,
      hello: {},
      peerKey: buildHostKey(proxyHost),
    };
    const connectThroughProxy: SocketUpgrade = async (tcpSocket, onResumptionError) => {
      const { openTunnel } = await import('../proxy/tunnel.ts');
      const socket =
        proxy.protocol === 'https:'
          ? await startTls(tcpSocket, { ...proxyHandshake, onResumptionError }).catch(rethrowForPeer(proxyName))
          : tcpSocket;
      if (!isForwarded) await openTunnel(socket, proxy, target);
      return startTargetTls(socket, onResumptionError);
    };
    return {
      key: `${key} ${JSON.stringify(proxy)} ${proxyTlsKey}`,
      addressClass,
      forwardingHeaders: isForwarded ? buildProxyHeaders(proxy) : undefined,
      ...createConnector(proxyHost, proxyName, peer, connectThroughProxy),
    };
  };
}

function createConnector(
  firstHop: PinnedHost,
  firstHopName: string,
  peer: string,
  upgradeSocket: SocketUpgrade,
): Pick<ConnectionPlan, 'firstHop' | 'upgrade' | 'open'> {
  const upgrade: SocketUpgrade = (socket, onResumptionError) =>
    upgradeSocket(socket, onResumptionError).catch(rethrowForPeer(peer));
  const connect = (signal: AbortSignal): Promise<Socket> =>
    connectTcp(firstHop, signal).catch(rethrowForPeer(firstHopName));
  return {
    firstHop,
    upgrade,
    async open(signal) {
      let resumptionFailed = false;
      try {
        return await upgrade(await connect(signal), () => {
          resumptionFailed = true;
        });
      } catch (error) {
        // Some servers abort a handshake that offers a session. No request has been sent yet.
        if (!resumptionFailed) throw error;
        return upgrade(await connect(signal));
      }
    },
  };
}

function rethrowForPeer(peer: string): (error: unknown) => never {
  return (error) => {
    throw toTransportError(error, peer);
  };
}

function buildHostKey({ hostname, port, addresses }: PinnedHost): string {
  return `${hostname} ${port} ${addresses.toSorted()}`;
}

function buildTlsKey({ verify, ca, onlyCa, cert, key, pfx, passphrase }: TlsOptions): string {
  return JSON.stringify([verify, ca, onlyCa, passphrase, ...[cert, key, pfx].map((file) => file?.toString('base64'))]);
}
