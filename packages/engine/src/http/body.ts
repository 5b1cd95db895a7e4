import { KennelError } from '@kennel/bruno-core';
import { buildFormUrlEncodedPayload, getMediaType } from '@usebruno/common/utils';
import type { FindFile } from '../policy/readable-files.ts';
import type { HeaderMap } from './header-map.ts';
import { createTextPayload, type Payload } from './payload.ts';

/** Encodes `data` according to the `Content-Type` in `headers`, as Bruno does. May add a boundary to that header. */
export async function encodeBody(data: unknown, headers: HeaderMap, findFile: FindFile): Promise<Payload> {
  if (data instanceof Uint8Array) return { body: data, text: `(${data.length} bytes)`, isTextDescription: true };
  const contentType = headers.get('content-type') ?? '';
  const mediaType = getMediaType(contentType);

  if (typeof data !== 'string') {
    if (mediaType === 'application/x-www-form-urlencoded') {
      if (Array.isArray(data)) return createTextPayload(buildFormUrlEncodedPayload(data));
      return createTextPayload((await import('qs')).default.stringify(data, { arrayFormat: 'repeat' }));
    }
    if (mediaType.startsWith('multipart/'))
      return (await import('./multipart.ts')).createMultipartPayload(data, headers, findFile);
  }
  if (contentType.includes('application/json') || (typeof data === 'object' && data !== null))
    return createTextPayload(toJsonText(data));
  if (typeof data === 'string' || !data) return createTextPayload(data ? String(data) : '');
  throw new KennelError('INVALID_BODY', `A ${typeof data} cannot be sent as ${contentType || 'a body'}`, {
    remedy: 'Give req.setBody text, bytes or an object.',
  });
}

// A string that is not valid JSON is serialized as a JSON string.
function toJsonText(data: unknown): string {
  if (typeof data === 'string') {
    try {
      JSON.parse(data);
      return data.trim();
    } catch {}
  }
  return JSON.stringify(data) ?? '';
}
