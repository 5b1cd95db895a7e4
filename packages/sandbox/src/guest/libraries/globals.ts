import { isSafeMode } from '../runtime/bridge.ts';
import { job, recordExtensionUse } from '../runtime/job.ts';
import { getBufferClass, loadLibrary } from '../runtime/library-loader.ts';
import { defineLazyProperties } from '../runtime/values.ts';
import { installLocaleMethods } from './locale-methods.ts';
import { MODULES } from './module-registry.ts';
import { random, safeCrypto } from './random.ts';
import { TextDecoder, TextEncoder } from './text-codecs.ts';
import { clearTimer, setInterval, setTimeout } from './timers.ts';

const createModuleLoader = (name: string) => (): unknown => MODULES.get(name)?.();

export function installGlobals(): void {
  if (isSafeMode) {
    installSafeGlobals();
  } else {
    defineLazyProperties(globalThis, { jwt: createModuleLoader('jsonwebtoken'), global: () => globalThis }, false);
  }
}

function installSafeGlobals(): void {
  Math.random = random;
  installLocaleMethods();
  Object.assign(globalThis, { setTimeout, crypto: safeCrypto });

  const libraries = {
    Buffer: getBufferClass,
    Ajv: createModuleLoader('ajv'),
    addFormats: createModuleLoader('ajv-formats'),
    jwt: createModuleLoader('jsonwebtoken'),
    ...Object.fromEntries(
      ['atob', 'axios', 'btoa', 'moment', 'nanoid', 'path', 'tv4', 'uuid'].map((name) => [
        name,
        createModuleLoader(name),
      ]),
    ),
  };
  // Bruno defines these globals for scripts but not for expressions.
  defineRecordedGlobals(libraries, () => job.expression !== undefined);

  const { queueMicrotask, performance } = globalThis;
  const extensions = {
    URL: () => loadLibrary<typeof globalThis>('url').URL,
    URLSearchParams: () => loadLibrary<typeof globalThis>('url').URLSearchParams,
    TextEncoder: () => TextEncoder,
    TextDecoder: () => TextDecoder,
    structuredClone: () => structuredClone,
    setInterval: () => setInterval,
    clearInterval: () => clearTimer,
    clearTimeout: () => clearTimer,
    queueMicrotask: () => queueMicrotask,
    performance: () => performance,
  };
  defineRecordedGlobals(extensions, () => true);
}

function structuredClone(value: unknown): unknown {
  const { serialize, deserialize } =
    loadLibrary<Record<'serialize' | 'deserialize', (value: unknown) => unknown>>('structured-clone');
  return deserialize(serialize(value));
}

/** Defines lazily loaded `globals`. A read is recorded as an extension use if `isExtension` returns true. */
function defineRecordedGlobals(globals: Record<string, () => unknown>, isExtension: () => boolean): void {
  for (const [name, load] of Object.entries(globals)) {
    Object.defineProperty(globalThis, name, {
      configurable: true,
      enumerable: false,
      get() {
        if (isExtension()) recordExtensionUse(name);
        return load();
      },
      set: (value) => Object.defineProperty(globalThis, name, { value, writable: true }),
    });
  }
}
