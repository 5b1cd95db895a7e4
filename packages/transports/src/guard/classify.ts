import ipaddr from 'ipaddr.js';
import type { AddressClass } from '../common/types.ts';

/** Cloud metadata services outside the link-local range: Alibaba, Azure, AWS (two) and Google. */
const METADATA_ADDRESSES = new Set([
  '100.100.100.200',
  '168.63.129.16',
  'fd00:ec2::254',
  'fd00:ec2::23',
  'fd20:ce::254',
]);

const CLASS_BY_RANGE: Record<string, AddressClass> = {
  unicast: 'public',
  loopback: 'loopback',
  private: 'private',
  carrierGradeNat: 'private',
  uniqueLocal: 'private',
};

const GLOBAL_UNICAST = ipaddr.IPv6.parseCIDR('2000::/3');

/** NAT64 and 6to4, each with the offset of the IPv4 address that a gateway would forward to. */
const TRANSLATION_PREFIXES = [
  { prefix: ipaddr.IPv6.parseCIDR('64:ff9b::/96'), offset: 12 },
  { prefix: ipaddr.IPv6.parseCIDR('2002::/16'), offset: 2 },
];

/** Parses an IP address. An IPv4-mapped IPv6 address is converted to IPv4. */
export function parseAddress(text: string): ipaddr.IPv4 | ipaddr.IPv6 {
  return ipaddr.process(text.replace(/%.*/, ''));
}

export function classifyAddress(text: string): AddressClass {
  const address = parseAddress(text);
  const canonical = address.toString();
  if (METADATA_ADDRESSES.has(canonical)) return 'restricted';
  // Servers log these as their listening address, and a connection to them goes to loopback.
  if (canonical === '0.0.0.0' || canonical === '::') return 'loopback';
  const rangeClass = CLASS_BY_RANGE[address.range()] ?? 'restricted';
  if (address instanceof ipaddr.IPv4) return rangeClass;

  const translation = TRANSLATION_PREFIXES.find(({ prefix }) => address.match(prefix));
  if (translation) {
    const embedded = address.toByteArray().slice(translation.offset, translation.offset + 4);
    return classifyAddress(embedded.join('.')) === 'public' ? 'public' : 'restricted';
  }
  return rangeClass === 'public' && !address.match(GLOBAL_UNICAST) ? 'restricted' : rangeClass;
}
