/** A value in a text, with the range that it occupies. */
export interface Field {
  start: number;
  end: number;
  /** The value, unquoted and unescaped. */
  value: string;
  /** The name that makes `value` a credential. Absent for a value that may contain further fields. */
  name?: string;
  /** Serializes a replacement for the range. The default is the identity. */
  encode?(value: string): string;
}

/** A prefilter that matches a substring of every reportable name or value, so other text needs only one search. */
export const KEYWORD =
  /pass|pw|secret|token|jwt|bearer|credential|cookie|auth(?!or(?!i[sz]))|assertion|wsse|key|sess|sig(?:nature|(?![a-z]))|hmac|otp|pin(?![a-z])|verifier|code=|ticket=|eyJ|\\u00[67]|(?:@|%40)(?<=(?:\/|%2F)[^\s/"@]{1,256}(?:@|%40))/i;

/** Applies a sticky `pattern` at `index`, or a global one from there. */
export function execPattern(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Like `matchAll`, which copies its pattern on each call and so is slow for many short texts. */
export function findAllMatches(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = execPattern(pattern, text, 0); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** The field for the group `value` of a match that has indices. */
export function createField(match: RegExpExecArray, name?: string): Field {
  const [start = 0, end = 0] = match.indices?.groups?.value ?? [];
  return { name, start, end, value: match.groups?.value ?? '' };
}
