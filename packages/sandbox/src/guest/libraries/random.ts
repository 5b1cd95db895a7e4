import { callHost } from '../runtime/bridge.ts';
import { toBuffer } from '../runtime/library-loader.ts';

let state: [number, number, number, number] | undefined;

/** The sfc32 PRNG. It replaces QuickJS's own, whose seed is stored in the snapshot and would repeat in every job. */
function generateUint32(): number {
  state ??= callHost('generateRandomSeed') as NonNullable<typeof state>;
  const [a, b, c, counter] = state;
  const result = (a + b + counter) | 0;
  state = [b ^ (b >>> 9), (c + (c << 3)) | 0, (((c << 21) | (c >>> 11)) + result) | 0, (counter + 1) | 0];
  return result >>> 0;
}

export function random(): number {
  return ((generateUint32() >>> 5) * 2 ** 26 + (generateUint32() >>> 6)) / 2 ** 53;
}

export const safeCrypto = {
  randomBytes(size: unknown): Uint8Array {
    if (typeof size !== 'number') throw new TypeError('The "size" argument must be of type number');
    if (Math.trunc(size) < 0) throw new RangeError('The "size" argument must be >= 0');
    return toBuffer(callHost('generateRandomBytes', Math.trunc(size)));
  },

  getRandomValues(array: unknown): unknown {
    if (!ArrayBuffer.isView(array) || /Float|DataView/.test(Object.prototype.toString.call(array))) {
      throw new TypeError('getRandomValues: Invalid or unsupported typed array type');
    }
    if (array.byteLength > 65_536) throw new Error('getRandomValues: ArrayBufferView byte length exceeds 65536');
    new Uint8Array(array.buffer, array.byteOffset, array.byteLength).set(
      callHost('generateRandomBytes', array.byteLength),
    );
    return array;
  },
};
