import { KennelError } from '@kennel/bruno-core';
import { createApproval } from '../policy/approvals.ts';
import type { Masker } from './masker.ts';

/** Prevents the operator's secrets from reaching a host for which `isTrusted` returns false. */
export class SecretConfinement {
  readonly #secrets: Masker;
  readonly #isTrusted: (url: URL) => boolean;

  constructor(secrets: Masker, isTrusted: (url: URL) => boolean) {
    this.#secrets = secrets;
    this.#isTrusted = isTrusted;
  }

  isRestricted(url: URL): boolean {
    return this.#secrets.size > 0 && !this.#isTrusted(url);
  }

  /** Throws `SECRET_BLOCKED` if `url` is restricted and a text from `getContents` contains a secret. */
  checkDestination(url: URL, getContents: () => string[]): void {
    if (!this.isRestricted(url) || !getContents().some((text) => this.#secrets.containsSecret(text))) return;
    const error = new KennelError(
      'SECRET_BLOCKED',
      `The request carries a secret, and the collection did not name ${url.hostname} when the server opened it`,
      {
        remedy: `If the host is right, start the server with --allow-host ${url.hostname}, or restart it now that the files name the host.`,
      },
    );
    // The approval prompt displays `url.hostname`, so the hostname must not contain a secret.
    const approvable = !this.#secrets.containsSecret(url.hostname);
    throw Object.assign(error, createApproval('secrets', url), { approvable });
  }
}
