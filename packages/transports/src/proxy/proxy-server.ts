import { unescape as percentDecode } from 'node:querystring';
import { TransportError } from '../common/errors.ts';
import type { HeaderList, ProxyOptions } from '../common/types.ts';
import { getPort } from '../common/url.ts';

export interface ProxyServer {
  protocol: string;
  hostname: string;
  port: number;
  username: string;
  password: string;
}

const PROTOCOL = /^(?:https?|socks(?:4a?|5h?)?):$/;
const SOCKS_PORT = 1080;

export function parseProxy(options: ProxyOptions): ProxyServer {
  const url = URL.parse(options.url);
  if (!url?.hostname || !PROTOCOL.test(url.protocol)) {
    // The error message omits the URL, which may contain a password.
    throw new TransportError('INVALID_PROXY', 'The proxy URL is not valid', {
      remedy: 'Write it like http://proxy.example:8080. The scheme is http, https, socks4 or socks5.',
    });
  }
  return {
    protocol: url.protocol,
    hostname: url.hostname,
    port: isSocks(url) ? Number(url.port || SOCKS_PORT) : getPort(url),
    username: options.username ?? percentDecode(url.username),
    password: options.password ?? percentDecode(url.password),
  };
}

export function isSocks({ protocol }: { protocol: string }): boolean {
  return protocol.startsWith('socks');
}

/** Returns the headers to send to an HTTP proxy with each request or CONNECT. */
export function buildProxyHeaders({ username, password }: ProxyServer): HeaderList {
  const keepAlive: HeaderList = [['Proxy-Connection', 'Keep-Alive']];
  if (!username && !password) return keepAlive;
  return [['Proxy-Authorization', `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`], ...keepAlive];
}
