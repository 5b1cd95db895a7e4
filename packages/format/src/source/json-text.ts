import { createRequire } from 'node:module';
import type { ParseOptions } from '@humanwhocodes/momoa';
import { applySplices } from './splice.ts';

/** A double round-trips every decimal number of up to 15 significant digits. */
const LONG_NUMBER = /(?:\d\.?){16}/;

/**
 * Like `JSON.parse`, but preserves a number that would lose precision as a `JSON.rawJSON` value, which `JSON.stringify`
 * serializes with its original digits.
 */
export function parseExactJson(text: string): unknown {
  if (!LONG_NUMBER.test(text)) return JSON.parse(text);
  return JSON.parse(text, (_key, value, { source = '' }: { source?: string } = {}) =>
    typeof value === 'number' && LONG_NUMBER.test(source) && String(value) !== source ? JSON.rawJSON(source) : value,
  );
}

function loadMomoa(): typeof import('@humanwhocodes/momoa') {
  return createRequire(import.meta.url)('@humanwhocodes/momoa');
}

/** The position of the first syntax error in `text`. `JSON.parse` omits it for an unexpected token. */
export function locateJsonError(
  text: string,
  options?: ParseOptions,
): { offset: number; line: number; column: number } {
  const { parse } = loadMomoa();
  let failure: unknown;
  try {
    // The parser reports no position for an unexpected end of input, so an invalid character is appended as a sentinel.
    parse(`${text}\0`, options);
  } catch (error) {
    failure = error;
  }
  const { offset = 0, line = 1, column = 1 } = Object(failure);
  return { offset, line, column };
}

/** Replaces each comment of `text` by spaces, which preserves positions. Throws if `text` has a syntax error. */
export function blankJsonComments(text: string, options?: Pick<ParseOptions, 'allowTrailingCommas'>): string {
  try {
    // `JSON.parse` is much faster than the parser that accepts comments.
    JSON.parse(text);
    return text;
  } catch {
    const { tokens = [] } = loadMomoa().parse(text, { ...options, mode: 'jsonc', tokens: true });
    const splices = tokens
      .filter(({ type }) => type.endsWith('Comment'))
      .map(({ loc: { start, end } }) => ({
        start: start.offset,
        end: end.offset,
        text: text.slice(start.offset, end.offset).replace(/./g, ' '),
      }));
    return applySplices(text, splices);
  }
}
