import { readFileSync } from 'node:fs';
import { KennelError } from '@kennel/bruno-core';
import { getFileStats } from '@kennel/bruno-format';
import { parse } from 'dotenv';
import { expandTemplate } from '../templates/expand.ts';
import type { LookUp } from '../variables/secret-references.ts';

type Entries = Record<string, string | undefined>;

export function readSecretsEnvFile(path: string): Entries {
  if (!getFileStats(path))
    throw new KennelError('ENVIRONMENT_NOT_FOUND', `The secrets env file ${path} does not exist`, {
      remedy: "Check --secrets-env-file. In a run, a relative path starts at the collection's root.",
    });
  const text = new TextDecoder().decode(readFileSync(path));
  if (text.includes('\0'))
    throw new KennelError('PARSE_ERROR', `${path} is not UTF-8 text`, { remedy: 'Save it as UTF-8.' });
  return parse(text);
}

/** One provider's keys in the secrets env file. A key's templates are expanded when it is read. */
export class ManagerSettings {
  readonly prefix: string;
  readonly #entries: Entries;
  readonly #lookUp: LookUp;
  readonly #registerSecret: (value: string) => void;

  constructor(provider: string, entries: Entries, lookUp: LookUp, registerSecret: (value: string) => void) {
    this.prefix = `BRUNO_${provider.toUpperCase().replaceAll('-', '_')}_`;
    this.#entries = entries;
    this.#lookUp = lookUp;
    this.#registerSecret = registerSecret;
  }

  hasEntries(): boolean {
    return Object.keys(this.#entries).some((name) => name.startsWith(this.prefix));
  }

  /** Returns undefined for a missing or empty `key`. */
  getValue(key: string): string | undefined {
    const onUnresolved = (name: string): never => {
      throw this.createError(key, `uses {{${name}}}, which is not defined`);
    };
    return expandTemplate(this.#entries[this.prefix + key] ?? '', this.#lookUp, { onUnresolved }).trim() || undefined;
  }

  requireValue(key: string, defaultValue?: string): string {
    const value = this.getValue(key) ?? defaultValue;
    if (!value) throw this.createError(key, 'is not set');
    return value;
  }

  /** Like `requireValue`, and masks the value. */
  requireCredential(key: string): string {
    const value = this.requireValue(key);
    this.#registerSecret(value);
    return value;
  }

  /** Appends `path` to the base URL `base`, which is the value of `key` or its default. */
  buildUrl(key: string, base: string, path = ''): URL {
    const url = URL.parse(path ? `${base.replace(/\/+$/, '')}/${path}` : base);
    if (url && /^https?:$/.test(url.protocol)) return url;
    throw this.createError(key, 'is not an http or https URL');
  }

  createError(key: string, cause: string): KennelError {
    const remedy = 'Correct that key in the file of --secrets-env-file.';
    return new KennelError('SECRET_FETCH_FAILED', `${this.prefix}${key} ${cause}`, { remedy });
  }
}
