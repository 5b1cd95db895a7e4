/** The modules that `require` resolves by name. */
import { NODE_LIBRARIES } from '../../library-names.ts';
import type { JwtMethod } from '../../protocol/calls.ts';
import type { Callback } from '../api/callbacks.ts';
import { callHost, isSafeMode } from '../runtime/bridge.ts';
import { job, recordExtensionUse } from '../runtime/job.ts';
import { getBufferClass, loadLibrary } from '../runtime/library-loader.ts';
import { memoize, toPlainValue } from '../runtime/values.ts';
import { getPatchedAjvClass } from '../testing/ajv.ts';
import { chai } from '../testing/chai.ts';
import { createAxios } from './axios.ts';

function btoa(input: unknown): string {
  const BufferClass = getBufferClass();
  return (BufferClass.isBuffer(input) ? input : BufferClass.from((input as object).toString(), 'binary')).toString(
    'base64',
  );
}

function atob(input: string): string {
  return getBufferClass().from(input, 'base64').toString('binary');
}

/** JWT operations require `node:crypto`, so the host performs them. */
function createJwtMethod(method: JwtMethod): (...args: unknown[]) => unknown {
  return (...args) => {
    const callback = typeof args.at(-1) === 'function' ? (args.pop() as Callback) : undefined;
    let result: unknown;
    try {
      result = callHost('callJwtMethod', method, args.map(toPlainValue));
    } catch (cause) {
      const error = new Error((cause as Error).message);
      if (!callback) throw error;
      return void (async () => callback(error))();
    }
    return callback ? void (async () => callback(null, result))() : result;
  };
}

const createBundleLoaders = (...names: string[]): Record<string, () => unknown> =>
  Object.fromEntries(names.map((name) => [name, () => loadLibrary(name)]));

const COMMON_MODULES = {
  ...createBundleLoaders('ajv-formats', 'crypto-js', 'moment', 'tv4', 'uuid'),
  ajv: getPatchedAjvClass,
  atob: () => atob,
  btoa: () => btoa,
  lodash() {
    recordExtensionUse('lodash');
    return loadLibrary('lodash');
  },
};

const SAFE_MODE_MODULES = {
  'crypto-js': memoize(() => Object.assign(loadLibrary<object>('crypto-js'), { default: loadLibrary('crypto-js') })),
  buffer: memoize(() => ({ Buffer: getBufferClass() })),
  jsonwebtoken: memoize(() => ({
    sign: createJwtMethod('sign'),
    verify: createJwtMethod('verify'),
    decode: createJwtMethod('decode'),
  })),
  // In Bruno's safe mode `nanoid` ignores its size argument.
  nanoid: memoize(() => ({ nanoid: () => loadLibrary<{ nanoid(): string }>('nanoid').nanoid() })),
  path: memoize(() => ({
    resolve: (...segments: string[]) => callHost('resolvePath', [job.collection.root, ...segments]),
  })),
};

/**
 * An installed package cannot override these modules: axios must send through the host, and chai records assertions.
 */
export const FIXED_MODULES = new Map<string, () => unknown>([
  ['axios', memoize(() => createAxios())],
  ['chai', memoize(() => (isSafeMode ? { expect: chai.expect, assert: chai.assert } : chai))],
]);

export const MODULES = new Map<string, () => unknown>([
  ...FIXED_MODULES,
  ...Object.entries({
    ...COMMON_MODULES,
    ...(isSafeMode
      ? SAFE_MODE_MODULES
      : createBundleLoaders('nanoid', 'json-query', 'xml-formatter', ...NODE_LIBRARIES)),
  }),
]);
