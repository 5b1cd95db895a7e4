import { scanAnnotations } from './annotations.ts';
import type { Cursor } from './cursor.ts';
import type { Grammar, Pair } from './tree.ts';
import { scanValue } from './values.ts';

const KEY = /[^ \t\n:]*/y;
const ASSERTION_KEY = /[^\n:]*/y;

/** Scans the pairs after a `{`. If they are well formed, `cursor` stops at the end of the block. */
export function scanPairs(cursor: Cursor, grammar: Grammar): Pair[] {
  if (grammar === 'request') cursor.skipSpaces();
  const pairs: Pair[] = [];
  let end = cursor.offset;
  while (!cursor.isAtBlockEnd() && cursor.consumeLineEnd());

  for (let pair = scanPair(cursor, grammar); pair; pair = scanNextPair(cursor, grammar)) {
    pairs.push(pair);
    cursor.skipSpaces();
    end = cursor.offset;
  }

  cursor.offset = end;
  if (pairs.length > 0 && grammar !== 'example') {
    while (!cursor.isAtBlockEnd() && cursor.isAtBlank()) cursor.offset++;
  }
  return pairs;
}

function scanNextPair(cursor: Cursor, grammar: Grammar): Pair | undefined {
  if (cursor.isAtBlockEnd()) return undefined;
  if (grammar !== 'example') cursor.skipSpacesAndLines();
  else if (!cursor.consumeLineEnd()) return undefined;
  return scanPair(cursor, grammar);
}

function scanPair(cursor: Cursor, grammar: Grammar): Pair | undefined {
  if (grammar === 'example') cursor.skipSpaces();
  const annotations = grammar === 'example' ? [] : scanAnnotations(cursor);
  const start = cursor.offset;
  const key = scanKey(cursor, grammar);
  cursor.skipSpaces();
  if (!cursor.consume(':')) return undefined;
  cursor.skipSpaces();
  const valueStart = cursor.offset;
  const value = scanValue(cursor, grammar);
  return { key, value, annotations, start, valueStart, end: cursor.offset };
}

function scanKey(cursor: Cursor, grammar: Grammar): string {
  if (grammar === 'assertions') return cursor.match(ASSERTION_KEY).trim();
  return (grammar === 'environment' ? undefined : scanQuotedKey(cursor)) ?? cursor.match(KEY).trim();
}

/** The only escape sequence in a quoted key is `\"`. */
function scanQuotedKey(cursor: Cursor): string | undefined {
  const { text, offset } = cursor;
  const prefix = text[offset] === '~' ? '~' : '';
  const start = offset + prefix.length + 1;
  if (text[start - 1] !== '"') return undefined;
  for (let end = start; end < text.length && text[end] !== '\n'; end++) {
    if (text[end] === '"' && text[end - 1] !== '\\') {
      cursor.offset = end + 1;
      return prefix + text.slice(start, end).replaceAll('\\"', '"');
    }
  }
  return undefined;
}
