import { TransportError } from '../common/errors.ts';
import type { HeaderList } from '../common/types.ts';

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const CLEAN_VALUE = /^(?! )[ -~]*(?<! )$/;
const CONTROL_CHARACTERS = /[^\t\x20-\x7e\x80-\uffff]+/g;
const BEYOND_LATIN1 = /[\u0100-\uffff]/;
const CONNECTION_HEADER =
  /^(?:host|connection|http2-settings|keep-alive|proxy-connection|te|transfer-encoding|upgrade)$/i;

export function validateToken(tokenKind: 'method' | 'header name', text: string): string {
  if (TOKEN.test(text)) return text;
  throw new TransportError('INVALID_REQUEST', `${JSON.stringify(text)} is not a valid ${tokenKind}`, {
    remedy: 'Use letters, digits and hyphens, and check that every variable in it has a value.',
  });
}

/** Removes ASCII control characters, line breaks included, as `bru` does. */
export function sanitizeHeaderValue(value: string): string {
  return CLEAN_VALUE.test(value) ? value : trimSpacesAndTabs(value.replace(CONTROL_CHARACTERS, ''));
}

/**
 * Returns the bytes of a value, one for each character, as Node's clients take them. A value within Latin-1 is sent in
 * that encoding, as `bru` sends it. Any other is sent in UTF-8.
 */
export function encodeHeaderValue(value: string): string {
  return BEYOND_LATIN1.test(value) ? Buffer.from(value).toString('latin1') : value;
}

export function encodeHeaders(headers: HeaderList): HeaderList {
  return headers.map(([name, value]) => [
    validateToken('header name', name),
    encodeHeaderValue(sanitizeHeaderValue(value)),
  ]);
}

/** Converts to Node's header object: a repeated name maps to an array, in the letter case of its first occurrence. */
export function groupHeaders(headers: HeaderList): Record<string, string | string[]> {
  const byName = new Map<string, [name: string, value: string | string[]]>();
  for (const [name, value] of headers) {
    const existing = byName.get(name.toLowerCase());
    byName.set(name.toLowerCase(), existing ? [existing[0], [existing[1], value].flat()] : [name, value]);
  }
  return Object.fromEntries(byName.values());
}

export function findHeaderValue(headers: HeaderList, lowerCaseName: string): string | undefined {
  return headers.find(([name]) => name.toLowerCase() === lowerCaseName)?.[1];
}

/** Removes `Host` and the connection-specific headers, which HTTP/2 forbids. */
export function omitConnectionHeaders(headers: HeaderList): HeaderList {
  return headers.filter(([name]) => !CONNECTION_HEADER.test(name));
}

/** Unlike `trim`, keeps the byte 0xA0, which ends many UTF-8 characters. */
function trimSpacesAndTabs(value: string): string {
  return value.replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, '');
}
