import type { ScriptCookie } from '../../contract.ts';
import { callHost, isSafeMode } from '../runtime/bridge.ts';
import { getOriginalRequest, wrapExtension } from '../runtime/job.ts';
import { isObject, toPlainValue } from '../runtime/values.ts';
import { addCallbackSupport } from './callbacks.ts';
import { createListReaders, type Entry } from './list.ts';

function requireUrl(url: unknown): string {
  if (!url) throw new Error('URL is required');
  return String(url);
}

function requireUrlAndName(url: unknown, name: unknown): [string, string] {
  if (!url || !name) throw new Error('URL and cookie name are required');
  return [String(url), String(name)];
}

/** Bruno's safe mode omits attributes whose value is `false`, except `hostOnly`. */
function listJarCookies(url: string): ScriptCookie[] {
  const storedCookies = callHost('getCookies', url, 'byPath');
  return isSafeMode
    ? storedCookies.map(
        (cookie) => Object.fromEntries(Object.entries(cookie).filter(isReportedAttribute)) as ScriptCookie,
      )
    : storedCookies;
}

function isReportedAttribute([name, value]: [string, unknown]): boolean {
  return value !== false || name === 'hostOnly';
}

function findCookie(url: unknown, name: unknown): ScriptCookie | null {
  const [cookieUrl, key] = requireUrlAndName(url, name);
  return listJarCookies(cookieUrl).find((cookie) => cookie.key === key) ?? null;
}

function storeCookie(url: string, input: unknown): void {
  const cookie = { ...(toPlainValue(input) as Record<string, unknown>) };
  const key = cookie.key || cookie.name;
  if (!key) throw new Error('cookieObject.key (name) is required');
  callHost('setCookie', url, { ...cookie, key: String(key), value: String(cookie.value ?? '') });
}

const jar = {
  getCookie: addCallbackSupport(findCookie),
  hasCookie: addCallbackSupport((url, name) => findCookie(url, name) !== null),
  getCookies: addCallbackSupport((url) => listJarCookies(requireUrl(url))),
  deleteCookie: addCallbackSupport((url, name) => callHost('deleteCookies', ...requireUrlAndName(url, name))),
  deleteCookies: addCallbackSupport((url) => callHost('deleteCookies', requireUrl(url))),
  clear: addCallbackSupport(() => callHost('clearCookies')),

  setCookie: addCallbackSupport((url, cookie, value) => {
    const cookieUrl = requireUrl(url);
    if (cookie === '') throw new Error('Cookie name is required');
    if (typeof cookie !== 'string' && !isObject(cookie)) throw new Error('Invalid arguments passed to setCookie');
    storeCookie(cookieUrl, isObject(cookie) ? cookie : { key: cookie, value: typeof value === 'string' ? value : '' });
  }),

  setCookies: addCallbackSupport((url, list) => {
    const cookieUrl = requireUrl(url);
    if (!Array.isArray(list)) throw new Error('setCookies expects an array of cookie objects');
    for (const cookie of list) storeCookie(cookieUrl, cookie);
  }),
};

/** `bru.cookies` is scoped to the request's URL at the start of the script. */
function all(): Entry[] {
  const list = getOriginalRequest().url ? callHost('getCookies', getOriginalRequest().url, 'stored') : [];
  return list.map(({ key, value, domain = null, path = null, secure = false, httpOnly = false, expires = null }) => {
    return { key, value, domain, path, secure, httpOnly, expires };
  });
}

const upsert = addCallbackSupport((cookie) => {
  if (!isObject(cookie)) throw new Error('cookieObj must be a non-null object');
  if (getOriginalRequest().url) storeCookie(getOriginalRequest().url, cookie);
});

const remove = addCallbackSupport((name) => {
  if (getOriginalRequest().url && name) callHost('deleteCookies', getOriginalRequest().url, String(name));
});

/** Methods that Bruno's cookie list inherits, and that always throw. */
const unsupportedMembers = ['prepend', 'insert', 'insertAfter', 'populate', 'repopulate', 'assimilate'].map((name) => [
  name,
  () => {
    throw new Error(`${name}() is not supported in dynamic mode. Override in subclass.`);
  },
]);

export const cookies = {
  ...createListReaders(all, (a, b) => a === b),
  ...Object.fromEntries(unsupportedMembers),
  idx: (index: number): Entry | undefined => all()[index],
  toObject: (): object => Object.fromEntries(all().map(({ key, value }) => [key, value])),
  toString: (): string =>
    all()
      .map(({ key, value }) => `${key}=${value}`)
      .join('; '),
  add: upsert,
  upsert,
  append: wrapExtension('bru.cookies.append', upsert),
  remove,
  delete: remove,
  clear: addCallbackSupport(() => {
    if (getOriginalRequest().url) callHost('deleteCookies', getOriginalRequest().url);
  }),
  jar: (): object => ({ ...jar }),
};
