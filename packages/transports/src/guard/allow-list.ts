import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { TransportError } from '../common/errors.ts';
import { stripBrackets } from '../common/url.ts';
import { classifyAddress, parseAddress } from './classify.ts';

export interface HostAllowList {
  /** `hostname` is a name or an address. Names are matched exactly, and never resolved. */
  has(hostname: string, port: number): boolean;
}

type Rule = (host: string, port: number) => boolean;

const HOST_AND_PORT = /^(?<host>\[[^\]]+\]|[^\s:/?#@*\\]+)(?::(?<port>\d{1,5}))?$/;

/** Entries are names and addresses, each with an optional port, and CIDR ranges. `localhost` covers loopback. */
export function createHostAllowList(entries: readonly string[]): HostAllowList {
  const rules = entries
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map((entry) => (ipaddr.isValidCIDR(entry) ? createCidrRule(entry) : createHostRule(entry)));
  return { has: (hostname, port) => rules.some((rule) => rule(normalizeHost(hostname), port)) };
}

function createCidrRule(entry: string): Rule {
  const [network, prefixLength] = ipaddr.parseCIDR(entry);
  return (host) => {
    const address = isIP(host) ? parseAddress(host) : undefined;
    return address?.kind() === network.kind() && address.match(network, prefixLength);
  };
}

function createHostRule(entry: string): Rule {
  const text = isIP(entry) === 6 ? `[${entry}]` : entry;
  const parts = HOST_AND_PORT.exec(text)?.groups;
  const url = URL.parse(`http://${text}`);
  if (!parts || !url) {
    throw new TransportError('INVALID_HOST_ENTRY', `"${entry}" is not a host name, an address or a CIDR range`, {
      remedy: 'Write it like api.internal, localhost:3000 or 10.0.0.0/8, with no scheme, path or wildcard.',
    });
  }
  const allowedHost = normalizeHost(url.hostname);
  return (host, port) =>
    (parts.port === undefined || Number(parts.port) === port) &&
    (host === allowedHost || (allowedHost === 'localhost' && isIP(host) !== 0 && classifyAddress(host) === 'loopback'));
}

function normalizeHost(hostname: string): string {
  const host = stripBrackets(hostname);
  return isIP(host) ? parseAddress(host).toString() : host.toLowerCase().replace(/\.$/, '');
}
