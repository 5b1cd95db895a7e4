import { AddressBlockedError } from '../common/errors.ts';
import type { AddressClass, AddressGuard, GuardOptions, PinnedHost } from '../common/types.ts';
import { stripBrackets } from '../common/url.ts';
import { createHostAllowList } from './allow-list.ts';
import { createResolver, type ResolvedAddress } from './resolver.ts';

interface Target {
  hostname: string;
  port: number;
  redirectedFrom?: AddressClass;
  allowPrivate?: boolean;
}

/** Decides which addresses may be reached. Connections use only pinned addresses, which prevents DNS rebinding. */
export function createAddressGuard(options: GuardOptions): AddressGuard {
  const allowList = createHostAllowList(options.allowedHosts ?? []);
  const resolve = createResolver(options);

  function isAllowed({ address, addressClass }: ResolvedAddress, target: Target): boolean {
    if (addressClass === 'public') return true;
    const { hostname, port, redirectedFrom, allowPrivate = options.allowPrivate } = target;
    if (isApprovable(addressClass, redirectedFrom) && (allowPrivate || options.isApproved?.(hostname, port)))
      return true;
    return allowList.has(hostname, port) || allowList.has(address, port);
  }

  async function pinTarget(target: Target): Promise<PinnedHost> {
    const resolved = await resolve(target.hostname);
    const allowed = resolved.filter((address) => isAllowed(address, target));
    if (allowed.length === 0 && resolved[0]) throw createBlockedError(target, resolved[0]);
    return buildPinnedHost(target, allowed);
  }

  return {
    pinHost: (hostname, port, redirectedFrom) => pinTarget({ hostname: stripBrackets(hostname), port, redirectedFrom }),
    pinSystemHost: (hostname, port) => pinTarget({ hostname: stripBrackets(hostname), port, allowPrivate: true }),

    async pinProxiedHost(hostname, port, redirectedFrom) {
      const target = { hostname: stripBrackets(hostname), port, redirectedFrom };
      const resolved = await resolve(target.hostname).catch(() => []);
      const denied = resolved.find((address) => !isAllowed(address, target));
      if (denied) throw createBlockedError(target, denied);
      return buildPinnedHost(target, resolved);
    },
  };
}

function isApprovable(addressClass: AddressClass, redirectedFrom: AddressClass | undefined): boolean {
  return addressClass !== 'restricted' && redirectedFrom !== 'public';
}

function buildPinnedHost({ hostname, port }: Target, allowed: ResolvedAddress[]): PinnedHost {
  // A host with mixed or no addresses counts as public, the class whose redirects are most restricted.
  const leastTrusted = allowed.find(({ addressClass }) => addressClass === 'public') ?? allowed[0];
  return {
    hostname,
    port,
    addresses: allowed.map(({ address }) => address),
    addressClass: leastTrusted?.addressClass ?? 'public',
  };
}

function createBlockedError(
  { hostname, port, redirectedFrom }: Target,
  { address, addressClass }: ResolvedAddress,
): Error {
  const kind = addressClass === 'restricted' ? 'link-local, metadata or reserved' : addressClass;
  const host = hostname === address ? hostname : `${hostname} (${address})`;
  const reason =
    redirectedFrom === 'public'
      ? `a public address redirected to ${host}, a ${kind} address`
      : `${host} is a ${kind} address`;
  const approvable = isApprovable(addressClass, redirectedFrom);
  return new AddressBlockedError(reason, { host: hostname, port, addressClass, approvable });
}
