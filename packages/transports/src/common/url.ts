const SECURE_PROTOCOLS = new Set(['https:', 'wss:']);

export function isSecure(url: URL): boolean {
  return SECURE_PROTOCOLS.has(url.protocol);
}

export function getPort(url: URL): number {
  if (url.port) return Number(url.port);
  return isSecure(url) ? 443 : 80;
}

export function formatPeer(url: URL): string {
  return `${url.hostname}:${getPort(url)}`;
}

/** Removes the brackets of an IPv6 literal, which resolvers and sockets do not accept. */
export function stripBrackets(hostname: string): string {
  return hostname.startsWith('[') ? hostname.slice(1, -1) : hostname;
}

export function formatAuthority(hostname: string, port: number): string {
  return hostname.includes(':') ? `[${hostname}]:${port}` : `${hostname}:${port}`;
}
