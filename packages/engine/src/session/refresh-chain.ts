import { type Credentials, hasExpired } from './credentials.ts';

/**
 * A refresh token and its successors. Every session that holds the token shares this object, because a server that
 * rotates refresh tokens revokes the grant when it receives one twice.
 */
export class RefreshChain {
  #refreshToken: string;
  #pending: { cacheKey: string; result: Promise<Credentials> } | undefined;
  readonly #issued = new Map<string, Credentials>();

  constructor(refreshToken: string) {
    this.#refreshToken = refreshToken;
  }

  /** Returns the unexpired credentials for `cacheKey`, or calls `redeemToken`. Calls of `redeemToken` never overlap. */
  async refreshCredentials(
    cacheKey: string,
    redeemToken: (refreshToken: string) => Promise<Credentials>,
  ): Promise<Credentials> {
    while (this.#pending && this.#pending.cacheKey !== cacheKey) await Promise.allSettled([this.#pending.result]);
    if (this.#pending) return this.#pending.result;
    const issued = this.#issued.get(cacheKey);
    if (issued && !hasExpired(issued)) return issued;

    const result = redeemToken(this.#refreshToken)
      .then((credentials) => {
        if (typeof credentials.refresh_token === 'string') this.#refreshToken = credentials.refresh_token;
        this.#issued.set(cacheKey, credentials);
        return credentials;
      })
      .finally(() => {
        this.#pending = undefined;
      });
    this.#pending = { cacheKey, result };
    return result;
  }

  /** Makes the next `refreshCredentials` call for `cacheKey` request new credentials. */
  invalidateCredentials(cacheKey: string): void {
    this.#issued.delete(cacheKey);
  }
}
