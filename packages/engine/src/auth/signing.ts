import { buffer } from 'node:stream/consumers';
import { KennelError } from '@kennel/bruno-core';
import type { Hop } from '../http/hop.ts';

export const FORM = 'application/x-www-form-urlencoded';

export async function readBodyBytes({ body }: Hop): Promise<Buffer> {
  return body && 'open' in body ? buffer(body.open()) : Buffer.from(body ?? []);
}

/** Returns a copy, so that the signature of `hop` is not forwarded on a redirect. */
export function copyWithHeaders(hop: Hop, added: Record<string, string>): Hop {
  const headers = hop.headers.copy();
  for (const [name, value] of Object.entries(added)) headers.set(name, value);
  return { ...hop, headers };
}

/** RFC 3986 encoding, which also escapes `!'()*`, unlike `encodeURIComponent`. */
export function percentEncode(text: string): string {
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

export function requireSetting(value: string | null | undefined, scheme: string, settingName: string): string {
  if (value?.trim()) return value;
  throw new KennelError('AUTH_INCOMPLETE', `${scheme} needs ${settingName}`, {
    remedy: 'Fill it in where the auth is set, or give a value to the variable that holds it.',
  });
}
