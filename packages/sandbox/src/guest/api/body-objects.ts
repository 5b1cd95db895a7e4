/** Request body types that are not JSON-serializable. Only `URLSearchParams` is available in safe mode. */
import { isBytes } from '../../protocol/serialization.ts';
import { isSafeMode } from '../runtime/bridge.ts';
import { isObject } from '../runtime/values.ts';

export interface SerializedBody {
  bytes: Uint8Array;
  /** Replaces the request's `Content-Type`. */
  contentType?: string;
}

/** A Node stream, or a form of the `form-data` package, which is a stream with headers. */
type NodeStream = NodeJS.ReadableStream & { getHeaders?(): Record<string, string> };

const WEB_BODY_TYPES = ['FormData', 'Blob', 'File', 'ArrayBuffer', 'ReadableStream'];

/** Unlike `instanceof`, this works for an object of another realm. */
function getTypeTag(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

export function isSearchParams(value: unknown): value is URLSearchParams {
  return getTypeTag(value) === 'URLSearchParams';
}

function isNodeStream(value: unknown): value is NodeStream {
  return isObject(value) && typeof value.pipe === 'function';
}

export function needsSerialization(body: unknown): body is object {
  if (isSafeMode || isBytes(body)) return false;
  return WEB_BODY_TYPES.includes(getTypeTag(body)) || ArrayBuffer.isView(body) || isNodeStream(body);
}

export async function serializeBody(body: object): Promise<SerializedBody> {
  if (isNodeStream(body)) return { bytes: await readStream(body), contentType: body.getHeaders?.()['content-type'] };
  const response = new Response(body as Blob);
  const defaultType = body instanceof Blob ? 'application/octet-stream' : undefined;
  return { bytes: await response.bytes(), contentType: response.headers.get('content-type') ?? defaultType };
}

// Uses events, because the stream of `form-data` is not async iterable.
function readStream(stream: NodeStream): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  return new Promise((resolve, reject) => {
    stream.on('data', (chunk) => chunks.push(Buffer.from(chunk)));
    stream.on('end', () => resolve(Buffer.concat(chunks)));
    stream.on('error', reject);
    stream.resume();
  });
}

/** Sets `Content-Type` in `headers`, and removes that header in any other letter case. */
export function setContentType(headers: Record<string, unknown>, contentType: string): void {
  for (const name of Object.keys(headers)) if (name.toLowerCase() === 'content-type') delete headers[name];
  headers['Content-Type'] = contentType;
}
