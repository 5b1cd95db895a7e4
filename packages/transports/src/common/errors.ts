import { KennelError } from '@kennel/bruno-core';
import type { AddressClass } from './types.ts';
import { formatAuthority } from './url.ts';

export class TransportError extends KennelError {
  override readonly name = 'TransportError';
}

export class AddressBlockedError extends TransportError {
  readonly host: string;
  readonly port: number;
  readonly addressClass: AddressClass;
  /** Whether `isApproved` could allow the host. Otherwise only `allowedHosts` can. */
  readonly approvable: boolean;

  constructor(reason: string, target: { host: string; port: number; addressClass: AddressClass; approvable: boolean }) {
    super('SSRF_BLOCKED', `SSRF blocked: ${reason}`, {
      remedy: `To allow it, start Kennel with --allow-host ${formatAuthority(target.host, target.port)}.`,
    });
    this.host = target.host;
    this.port = target.port;
    this.addressClass = target.addressClass;
    this.approvable = target.approvable;
  }
}
