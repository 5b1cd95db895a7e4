import { readFile } from 'node:fs/promises';
import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { KennelError, toErrorData } from '@kennel/bruno-core';
import { maskUrlCredentials } from '@kennel/bruno-format';
import { compilePacScript } from '@kennel/bruno-sandbox';
import { type AddressGuard, createHttpTransport, type ProxyOptions } from '@kennel/bruno-transports';
import type { TlsSettings } from '../options.ts';
import { HeaderMap } from './header-map.ts';
import { moveUrlCredentials } from './hop.ts';
import { followRedirects } from './redirects.ts';

const TIMEOUT_MS = 5_000;
const CACHE_TTL_MS = 5 * 60_000;
const MAX_BYTES = 8 * 2 ** 20;
const MAX_REDIRECTS = 3;
const PROXY_SCHEMES = new Map([
  ['PROXY', 'http'],
  ['HTTP', 'http'],
  ['HTTPS', 'https'],
  ['SOCKS', 'socks5'],
  ['SOCKS4', 'socks4'],
  ['SOCKS5', 'socks5'],
]);

type FindProxy = Awaited<ReturnType<typeof compilePacScript>>;

/** Loads proxy auto-configuration files. A downloaded one is cached for `CACHE_TTL_MS`, and a local one is reread. */
export class PacLoader {
  readonly #guard: AddressGuard;
  readonly #tls: TlsSettings;
  #cached: { location: string; source: string; expiresAt: number; findProxy: FindProxy } | undefined;

  constructor(guard: AddressGuard, tls: TlsSettings = {}) {
    this.#guard = { ...guard, pinHost: guard.pinSystemHost };
    this.#tls = tls;
  }

  /** Rejects with `PAC_FAILED`, as does the selector that it returns. */
  async loadSelector(location: string): Promise<(url: URL) => Promise<ProxyOptions | undefined>> {
    const createErrorHandler = (stage: string) => (cause: unknown) => {
      const message = `The system's PAC file ${maskUrlCredentials(location)} ${stage}: ${toErrorData(cause).message}`;
      const remedy = "Correct the file or the system's proxy settings, or connect directly with --noproxy.";
      throw new KennelError('PAC_FAILED', message, { remedy, cause });
    };
    const findProxy = await this.#loadScript(location).catch(createErrorHandler('could not be loaded'));
    return (url) =>
      findProxy(url)
        .then(parseFirstDirective)
        .catch(createErrorHandler(`failed for ${url.host}`));
  }

  async #loadScript(location: string): Promise<FindProxy> {
    const cached = this.#cached?.location === location ? this.#cached : undefined;
    if (cached && Date.now() < cached.expiresAt) return cached.findProxy;
    const url = isAbsolute(location) ? pathToFileURL(location) : new URL(location);
    const isLocal = url.protocol === 'file:';
    const source = new TextDecoder().decode(await (isLocal ? readFile(url) : this.#downloadFile(url)));
    const findProxy = cached?.source === source ? cached.findProxy : await compilePacScript(source);
    this.#cached = { location, source, findProxy, expiresAt: isLocal ? 0 : Date.now() + CACHE_TTL_MS };
    return findProxy;
  }

  async #downloadFile(url: URL): Promise<Buffer> {
    const { insecure, ca, onlyCa } = this.#tls;
    const limits = { timeoutMs: TIMEOUT_MS, maxResponseBytes: MAX_BYTES };
    const request = { method: 'GET', url, headers: new HeaderMap([['User-Agent', 'kennel']]) };
    moveUrlCredentials(request);
    const transport = createHttpTransport({ guard: this.#guard });
    const { response } = await followRedirects(
      request,
      { limit: MAX_REDIRECTS },
      () => false,
      (hop) =>
        transport.send({ ...hop, ...limits, headers: hop.headers.toList(), tls: { verify: !insecure, ca, onlyCa } }),
    ).finally(() => transport.close());
    if (response.status !== 200) throw new Error(`the server returned status ${response.status}`);
    return response.body;
  }
}

/** As in `bru`, later directives are not tried. An empty result means a direct connection. */
function parseFirstDirective(result: unknown): ProxyOptions | undefined {
  const directive = /[^;\s][^;]*/.exec(String(result ?? ''))?.[0].trim() ?? 'DIRECT';
  const [keyword = '', address] = directive.split(/\s+/);
  if (keyword.toUpperCase() === 'DIRECT') return undefined;
  const scheme = PROXY_SCHEMES.get(keyword.toUpperCase());
  if (scheme && address) return { url: `${scheme}://${address}`, allowPrivate: true };
  throw new Error(`it returned "${directive}", which is neither DIRECT nor a proxy`);
}
