import type { HeaderList } from '@kennel/bruno-transports';
import { HeaderMap } from './header-map.ts';
import type { Hop } from './hop.ts';
import type { Payload } from './payload.ts';

export interface RequestParts {
  method: string;
  url: URL;
  /** An array value repeats the header. `null` and `false` omit it, including its default. */
  headers: [string, unknown][];
  userAgent: string;
  /** Replaces Bruno's default headers. */
  defaults?: HeaderList;
  /** Whether the body is an object, for which the default content type is JSON. */
  bodyIsObject: boolean;
  encodeBody(headers: HeaderMap): Payload | Promise<Payload>;
}

/** Encodes the body, and adds the default headers of Bruno's HTTP client in the same order. */
export async function prepareRequest(parts: RequestParts): Promise<Hop> {
  const method = parts.method.toUpperCase() || 'GET';
  const headers = new HeaderMap(
    parts.defaults ?? [
      ['Accept', 'application/json, text/plain, */*'],
      ['Content-Type', []],
      ['User-Agent', parts.userAgent],
    ],
  );
  const declaredNames = new Set<string>();
  for (const [name, value] of parts.headers) {
    if (value === undefined || !name.trim()) continue;
    declaredNames.add(name.toLowerCase());
    headers.set(
      name,
      value === null || value === false ? [] : Array.isArray(value) ? value.map(String) : String(value),
    );
  }

  const payload = await parts.encodeBody(headers);
  if (!declaredNames.has('content-type')) {
    if (parts.bodyIsObject) headers.set('Content-Type', 'application/json');
    else if (['POST', 'PUT', 'PATCH'].includes(method))
      headers.set('Content-Type', 'application/x-www-form-urlencoded');
  }
  if (!declaredNames.has('accept-encoding') && !parts.defaults)
    headers.set('Accept-Encoding', 'gzip, compress, deflate, br');
  return {
    method,
    url: parts.url,
    headers,
    ...payload,
    omitConnection: declaredNames.has('connection') && !headers.has('connection'),
  };
}

export function isObjectBody(body: unknown): boolean {
  return typeof body === 'object' && body !== null && !(body instanceof Uint8Array);
}
