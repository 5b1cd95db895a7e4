/** JSON extended with `undefined`, bytes, big integers and non-finite numbers, each encoded as a tagged string. */

const TAG_PREFIX = '\0';
const CHUNK_BYTES = 8192;
// Captured at load time, since a script may replace them.
const { parse, stringify, isRawJSON } = JSON;

export function encodeValue(value: unknown): string {
  return stringify(value, tagValue);
}

export function decodeValue<T>(text: string): T {
  return text.includes('"\\u0000') ? parse(text, untagValue) : parse(text);
}

/**
 * A string is sent unencoded, which saves a large body two escaping passes. `TAG_PREFIX` alone encodes an empty reply.
 */
export function encodeReply(reply: Reply): string {
  const { value } = reply;
  if (value === undefined && !reply.error) return TAG_PREFIX;
  const isPlainText = typeof value === 'string' && !value.startsWith(TAG_PREFIX) && !/\p{Surrogate}/u.test(value);
  return isPlainText ? value : TAG_PREFIX + encodeValue(reply);
}

export function decodeReply(text: string): Reply {
  if (text === TAG_PREFIX) return {};
  return text.startsWith(TAG_PREFIX) ? decodeValue(text.slice(1)) : { value: text };
}

export interface Reply {
  value?: unknown;
  error?: { name: string; message: string; code?: string };
}

export function isBytes(value: unknown): value is Uint8Array {
  return ArrayBuffer.isView(value) && Object.prototype.toString.call(value) === '[object Uint8Array]';
}

function tagValue(this: Record<string, unknown>, key: string, value: unknown): unknown {
  switch (typeof value) {
    case 'string':
      return value[0] === TAG_PREFIX ? `${TAG_PREFIX}s${value}` : value;
    case 'number':
      return Number.isFinite(value) ? value : `${TAG_PREFIX}n${value}`;
    case 'bigint':
      return `${TAG_PREFIX}i${value}`;
    case 'undefined':
      return Array.isArray(this) ? `${TAG_PREFIX}u` : undefined;
    default: {
      // A number that exceeds double precision is passed to the script as a string of digits.
      if (isRawJSON(value)) return value.rawJSON;
      // `value` is the result of a Buffer's `toJSON`, so the check uses the original property.
      const original = this[key];
      return isBytes(original) ? `${TAG_PREFIX}b${toBinaryString(original)}` : value;
    }
  }
}

function untagValue(_key: string, value: unknown): unknown {
  if (typeof value !== 'string' || value[0] !== TAG_PREFIX) return value;
  const text = value.slice(2);
  switch (value[1]) {
    case 's':
      return text;
    case 'n':
      return Number(text);
    case 'i':
      return BigInt(text);
    case 'b':
      return fromBinaryString(text);
    default:
      return undefined;
  }
}

function toBinaryString(bytes: Uint8Array): string {
  const chunks: string[] = [];
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    chunks.push(Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK_BYTES)));
  }
  return chunks.join('');
}

function fromBinaryString(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}
