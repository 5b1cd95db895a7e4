import { createRequire } from 'node:module';
import type { ScriptCookie } from '@kennel/bruno-sandbox';
import type { Cookie, CookieJar } from 'tough-cookie';

// Loaded on use, because the library includes the public suffix list and most runs have no cookies.
const loadToughCookie = (): typeof import('tough-cookie') => createRequire(import.meta.url)('tough-cookie');

export class Cookies {
  #jar: CookieJar | undefined;

  /** Returns the cookies for `url`: by descending path length, or in insertion order, as Bruno sends them. */
  findCookies(url: string, order: 'byPath' | 'stored' = 'byPath'): Cookie[] {
    return this.#jar?.getCookiesSync(url, { sort: order === 'byPath' }) ?? [];
  }

  storeFromResponse(url: string, setCookie: string | string[] | undefined): void {
    if (setCookie === undefined) return;
    for (const header of [setCookie].flat()) {
      const cookie = loadToughCookie().Cookie.parse(header, { loose: true });
      if (cookie) this.#storeCookie(url, cookie);
    }
  }

  storeFromScript(
    url: string,
    { expires, creation: _creation, lastAccessed: _lastAccessed, ...fields }: ScriptCookie,
  ): void {
    const date = new Date(expires ?? Number.NaN);
    const domain = fields.key.startsWith('__Host-') ? null : new URL(url).hostname;
    this.#storeCookie(
      url,
      new (loadToughCookie().Cookie)({ domain, ...fields, expires: Number.isNaN(date.getTime()) ? 'Infinity' : date }),
    );
  }

  /** Deletes all cookies for `url` or, if `name` is given, the one of that name with the longest path. */
  delete(url: string, name?: string): void {
    const cookies = this.findCookies(url);
    const selected = name === undefined ? cookies : cookies.filter(({ key }) => key === name).slice(0, 1);
    // The memory store removes synchronously, although it returns a promise.
    for (const { domain, path, key } of selected) void this.#jar?.store.removeCookie(domain, path, key);
  }

  clear(): void {
    this.#jar = undefined;
  }

  copy(): Cookies {
    const copy = new Cookies();
    copy.#jar = this.#jar?.cloneSync();
    return copy;
  }

  #storeCookie(url: string, cookie: Cookie): void {
    this.#jar ??= new (loadToughCookie().CookieJar)();
    this.#jar.setCookieSync(cookie, url, { ignoreError: true });
  }
}
