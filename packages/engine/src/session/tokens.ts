import type { Credentials } from './credentials.ts';
import type { RefreshChain } from './refresh-chain.ts';

/** Bounds the cache, because a setting such as `{{$guid}}` produces a unique cache key per request. */
const MAX_ENTRIES_PER_ID = 1000;

export interface TokenEntry {
  credentials: Credentials;
  refreshChain?: RefreshChain;
}

/** OAuth 2 tokens, by credential id and by a cache key of the settings that determine the token. */
export class TokenStore {
  /** Each inner map is in order of use, the most recent last. */
  readonly #entries = new Map<string, Map<string, TokenEntry>>();
  readonly #current = new Map<string, Credentials>();
  /** By id: the `created_at` of the credentials that were current at the last `delete` call. */
  readonly #deletedVersions = new Map<string, unknown>();
  readonly #pending = new Map<string, Promise<TokenEntry | undefined>>();

  /** Also makes the entry the source of the variables for `id`. */
  get(id: string, cacheKey: string): TokenEntry | undefined {
    const entry = this.#entries.get(id)?.get(cacheKey);
    if (entry) this.#storeEntry(id, cacheKey, entry);
    return entry;
  }

  /** Stores the entry that `requestEntry` resolves to. Concurrent callers share one call of it. */
  async renewEntry(
    id: string,
    cacheKey: string,
    requestEntry: () => Promise<TokenEntry | undefined>,
  ): Promise<TokenEntry | undefined> {
    const key = JSON.stringify([id, cacheKey]);
    const entry = await this.#pending.getOrInsertComputed(key, () =>
      requestEntry().finally(() => this.#pending.delete(key)),
    );
    if (entry) this.#storeEntry(id, cacheKey, entry);
    return entry;
  }

  /** Makes `credentials`, which are cached elsewhere, the source of the variables for `id`. */
  setCurrentCredentials(id: string, credentials: Credentials): void {
    this.#current.set(id, credentials);
  }

  /** Whether `delete` removed these `credentials`, in which case their stored login must be refreshed. */
  wasDeleted(id: string, { created_at }: Credentials): boolean {
    return this.#deletedVersions.has(id) && this.#deletedVersions.get(id) === created_at;
  }

  delete(id: string): void {
    const current = this.#current.get(id);
    if (current) this.#deletedVersions.set(id, current.created_at);
    for (const [cacheKey, { refreshChain }] of this.#entries.get(id) ?? [])
      refreshChain?.invalidateCredentials(cacheKey);
    this.#entries.delete(id);
    this.#current.delete(id);
  }

  /** Every field of the token last used for each id, under the name `$oauth2.<id>.<field>`. */
  listVariables(): [string, unknown][] {
    return [...this.#current].flatMap(([id, credentials]) =>
      Object.entries(credentials).map(([field, value]): [string, unknown] => [`$oauth2.${id}.${field}`, value]),
    );
  }

  copy(): TokenStore {
    const copy = new TokenStore();
    for (const [id, entries] of this.#entries) copy.#entries.set(id, new Map(entries));
    for (const [id, credentials] of this.#current) copy.#current.set(id, credentials);
    for (const [id, version] of this.#deletedVersions) copy.#deletedVersions.set(id, version);
    return copy;
  }

  #storeEntry(id: string, cacheKey: string, entry: TokenEntry): void {
    const entries = this.#entries.getOrInsertComputed(id, () => new Map());
    entries.delete(cacheKey);
    entries.set(cacheKey, entry);
    if (entries.size > MAX_ENTRIES_PER_ID) entries.delete(entries.keys().next().value as string);
    this.#current.set(id, entry.credentials);
  }
}
