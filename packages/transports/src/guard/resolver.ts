import { isIP } from 'node:net';
import { TransportError } from '../common/errors.ts';
import type { AddressClass, GuardOptions } from '../common/types.ts';
import { classifyAddress } from './classify.ts';

export interface ResolvedAddress {
  address: string;
  addressClass: AddressClass;
}

const DEFAULT_TIMEOUT_MS = 10_000;
/** The DNS cache TTL: avoids repeated lookups within a run, but lets a long-lived process detect DNS changes. */
const CACHE_TTL_MS = 5_000;
const LOCALHOST = /(?:^|\.)localhost\.?$/i;

export function createResolver(options: GuardOptions): (hostname: string) => Promise<ResolvedAddress[]> {
  const { resolve = lookupHost, dnsTimeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const cache = new Map<string, Promise<ResolvedAddress[]>>();

  async function resolveAddresses(hostname: string): Promise<string[]> {
    if (isIP(hostname)) return [hostname];
    // A hosts file often lists only one address family, while the server listens on the other.
    if (LOCALHOST.test(hostname)) return ['127.0.0.1', '::1'];
    const addresses = await withDnsTimeout(dnsTimeoutMs, resolve(hostname));
    if (addresses.length === 0) throw new Error('DNS returned no address');
    return addresses;
  }

  async function resolveAndClassify(hostname: string): Promise<ResolvedAddress[]> {
    try {
      const addresses = await resolveAddresses(hostname);
      setTimeout(() => cache.delete(hostname), CACHE_TTL_MS).unref();
      return addresses.map((address) => ({ address, addressClass: classifyAddress(address) }));
    } catch (cause) {
      cache.delete(hostname);
      throw new TransportError('DNS_FAILED', `Could not resolve the host ${hostname} (${(cause as Error).message})`, {
        remedy: 'Check the spelling of the host, the variables in the URL, and your network or VPN.',
        cause,
      });
    }
  }

  return (hostname) => cache.getOrInsertComputed(hostname, resolveAndClassify);
}

async function lookupHost(hostname: string): Promise<string[]> {
  const { lookup } = await import('node:dns/promises');
  return (await lookup(hostname, { all: true })).map(({ address }) => address);
}

function withDnsTimeout<T>(timeoutMs: number, lookup: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`the DNS lookup timed out after ${timeoutMs} ms`)), timeoutMs);
    lookup.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
