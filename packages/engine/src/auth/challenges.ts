import type { HttpResponse } from '@kennel/bruno-transports';

export interface Challenge {
  /** Lowercase, like the keys of `params`. */
  scheme: string;
  /** The token68 value, for a scheme that has no parameters. */
  token?: string;
  params: Map<string, string>;
}

// Matches a parameter with a quoted or unquoted value, or a single token: a scheme or its token68 value.
const PART = /([^\s,="]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s,="][^\s,]*))|([^\s,]+)/g;

/** Returns the `WWW-Authenticate` challenges for `scheme` of a 401 response, in header order. */
export function parseChallenges({ status, headers }: HttpResponse, scheme: string): Challenge[] {
  const header = status === 401 ? String(headers['www-authenticate'] ?? '') : '';
  const challenges: Challenge[] = [];
  let end = 0;
  for (const { 0: part, 1: name, 2: quoted, 3: bare = '', index } of header.matchAll(PART)) {
    const current = challenges.at(-1);
    if (name) current?.params.set(name.toLowerCase(), quoted?.replace(/\\(.)/g, '$1') ?? bare);
    else if (current && (part.endsWith('=') || !header.slice(end, index).includes(','))) current.token = part;
    else challenges.push({ scheme: part.toLowerCase(), params: new Map() });
    end = index + part.length;
  }
  return challenges.filter((challenge) => challenge.scheme === scheme);
}

export function quoteString(text: string): string {
  return `"${text.replace(/["\\]/g, '\\$&')}"`;
}
