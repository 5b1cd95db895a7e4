import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { isIPv4, type Socket } from 'node:net';
import { TransportError } from '../common/errors.ts';
import type { PinnedHost } from '../common/types.ts';
import { formatAuthority } from '../common/url.ts';
import { buildProxyHeaders, isSocks, type ProxyServer } from './proxy-server.ts';

/** Opens a tunnel to `target` over `socket`, which is connected to `proxy`. */
export async function openTunnel(socket: Socket, proxy: ProxyServer, target: PinnedHost): Promise<void> {
  try {
    await (isSocks(proxy) ? openSocksTunnel : openHttpTunnel)(socket, proxy, target);
  } catch (cause) {
    socket.destroy();
    const reason = (cause as Error).message;
    const message = `The proxy ${proxy.hostname}:${proxy.port} did not connect to ${formatAuthority(target.hostname, target.port)} (${reason})`;
    throw new TransportError('PROXY_FAILED', message, {
      remedy: "Check the proxy's address and credentials, or add the host to its bypass list.",
      // The SOCKS client's errors contain its options, including the password.
      cause: isSocks(proxy) ? new Error(reason) : cause,
    });
  }
}

async function openHttpTunnel(socket: Socket, proxy: ProxyServer, target: PinnedHost): Promise<void> {
  const path = formatAuthority(target.hostname, target.port);
  const headers = { Host: path, ...Object.fromEntries(buildProxyHeaders(proxy)) };
  const connect = request({ method: 'CONNECT', path, headers, createConnection: () => socket });
  connect.removeHeader('Connection');
  const [response, , bufferedBytes] = (await once(connect.end(), 'connect')) as [IncomingMessage, Socket, Buffer];
  if (response.statusCode !== 200) throw new Error(`status ${response.statusCode} ${response.statusMessage}`);
  if (bufferedBytes.length > 0) socket.unshift(bufferedBytes);
}

async function openSocksTunnel(socket: Socket, proxy: ProxyServer, target: PinnedHost): Promise<void> {
  const { SocksClient } = await import('socks');
  const type = proxy.protocol.startsWith('socks4') ? 4 : 5;
  const resolvesLocally = proxy.protocol === 'socks4:' || proxy.protocol === 'socks5:';
  const address = target.addresses.find(isIPv4) ?? target.addresses[0];
  await SocksClient.createConnection({
    command: 'connect',
    existing_socket: socket,
    proxy: { type, host: proxy.hostname, port: proxy.port, userId: proxy.username, password: proxy.password },
    destination: { host: (resolvesLocally && address) || target.hostname, port: target.port },
  });
}
