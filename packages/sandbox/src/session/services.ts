import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { runInThisContext } from 'node:vm';
import { readAsset, resolveAssetPath } from '../assets.ts';
import type { JwtMethod, ServiceCalls } from '../protocol/calls.ts';
import { LOCALE_METHODS } from '../protocol/locale-methods.ts';
import type { LibraryFactory } from '../protocol/messages.ts';

const MAX_RANDOM_BYTES = 65_536;

let jsonwebtoken: Record<JwtMethod, (...args: unknown[]) => unknown> | undefined;

function loadJsonwebtoken(): NonNullable<typeof jsonwebtoken> {
  const file = 'libraries/jsonwebtoken.js';
  const module = { exports: {} };
  const factory: LibraryFactory = runInThisContext(readAsset(file).toString());
  factory(module, module.exports, createRequire(resolveAssetPath(file)));
  const { sign, verify, decode } = module.exports as NonNullable<typeof jsonwebtoken>;
  return Object.assign(Object.create(null), { sign, verify, decode });
}

export const services: ServiceCalls = {
  generateRandomBytes(size) {
    if (size > MAX_RANDOM_BYTES) throw new RangeError('The "size" argument is too large');
    return crypto.getRandomValues(new Uint8Array(size));
  },

  generateRandomSeed() {
    return Array.from({ length: 4 }, () => Math.floor(Math.random() * 2 ** 32));
  },

  resolvePath(segments) {
    return resolve(...segments);
  },

  splitUrl(text) {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    return url?.host ? { host: url.host, path: url.pathname, query: url.search.slice(1) } : undefined;
  },

  decodeText(bytes, encoding, options) {
    return new TextDecoder(encoding, options).decode(bytes);
  },

  callLocaleMethod(className, methodName, value, args) {
    if (!LOCALE_METHODS[className].includes(methodName)) throw new TypeError(`${methodName} is not a locale method`);
    const receiver = className === 'Date' ? new Date(Number(value)) : value;
    return Reflect.apply(Reflect.get(globalThis[className].prototype, methodName), receiver, args);
  },

  callJwtMethod(method, args) {
    jsonwebtoken ??= loadJsonwebtoken();
    return jsonwebtoken[method](...args);
  },
};
