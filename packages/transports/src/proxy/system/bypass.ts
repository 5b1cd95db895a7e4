import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { getPort, stripBrackets } from '../../common/url.ts';

/**
 * Tests `url` against the entries that only operating systems write: a CIDR range, a bare IPv6 address, `<local>` for
 * a name without a dot, and a wildcard at any position.
 */
export function matchesSystemEntry(url: URL, entry: string): boolean {
  const host = stripBrackets(url.hostname);
  if (entry === '<local>') return !/[.:]/.test(host);
  if (entry.includes('/')) return isIP(host) !== 0 && isInRange(host, entry);
  const pattern = new RegExp(`^${entry.split('*').map(RegExp.escape).join('.*')}$`);
  return pattern.test(host) || pattern.test(`${url.hostname}:${getPort(url)}`);
}

function isInRange(host: string, entry: string): boolean {
  // macOS omits trailing zero octets, as in `169.254/16`.
  const range = entry.replace(/^[\d.]+(?=\/)/, (network) => `${network}.0.0.0`.split('.', 4).join('.'));
  if (!ipaddr.isValidCIDR(range)) return false;
  const [address, [network, prefixLength]] = [ipaddr.parse(host), ipaddr.parseCIDR(range)];
  return address.kind() === network.kind() && address.match(network, prefixLength);
}
