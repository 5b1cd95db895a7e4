import { isUtf8 } from 'node:buffer';
import type { HttpResponse } from '@kennel/bruno-transports';

const CHARSET = /charset=([\w:-]+)/i;

/** Returns `undefined` for UTF-8. iconv-lite follows WHATWG, and Bruno reads two of its labels as IANA defines them. */
function getEncoding({ headers, body }: HttpResponse): string | undefined {
  const charset = CHARSET.exec(String(headers['content-type']))?.[1];
  if (!charset || /^utf-?8$/i.test(charset)) return undefined;
  if (/^(l(atin-?)?1|(cp|ibm)819|iso[-_]?8859-?1)$/i.test(charset)) return 'binary';
  return /^utf-?16$/i.test(charset) && body[0] === 0xfe && body[1] === 0xff ? 'utf-16be' : charset;
}

/** Decodes the body with the `charset` of its content type, or UTF-8, and removes a BOM. */
export async function decodeText(response: HttpResponse): Promise<string> {
  const encoding = getEncoding(response);
  if (encoding) {
    const { default: iconv } = await import('iconv-lite');
    if (iconv.encodingExists(encoding)) return iconv.decode(response.body, encoding);
  }
  return response.body.toString().replace(/^\uFEFF/, '');
}

export function isBinary(response: HttpResponse): boolean {
  if (/^text\/|json|xml|javascript|charset=/i.test(String(response.headers['content-type']))) return false;
  return !isUtf8(response.body) || response.body.includes(0);
}
