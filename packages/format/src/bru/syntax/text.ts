import type { Cursor } from './cursor.ts';

export const FENCE = "'''";
export const ANY_LINE_END = /\r\n|\r|\n/;

const ESCAPES: Record<string, string> = { r: '\r', n: '\n', t: '\t' };

/** Removes `width` leading spaces from each line that has them, and normalizes line ends to `\n`. */
export function removeIndent(text: string, width = 2): string {
  const lines = text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
  const indent = ' '.repeat(width);
  return lines.slice(lines.startsWith(indent) ? width : 0).replaceAll(`\n${indent}`, '\n');
}

/** Removes the common indentation of `lines`. `mapBlankLine` transforms each whitespace-only line. */
export function removeCommonIndent(lines: string[], mapBlankLine: (line: string) => string): string[] {
  let width = Number.POSITIVE_INFINITY;
  for (const line of lines) if (line.trim()) width = Math.min(width, line.search(/[^ \t]/));
  return lines.map((line) => (line.trim() ? line.slice(width) : mapBlankLine(line)));
}

/** Bruno removes the first four characters of each line of a `'''` value, even if they are not spaces. */
export function stripValueIndent(text: string, lineEnd: string | RegExp): string {
  return text
    .split(lineEnd)
    .map((line) => line.slice(4))
    .join('\n');
}

/** Scans a double-quoted string with backslash escapes. */
export function scanEscapedString(cursor: Cursor, { oneLine = false } = {}): string | undefined {
  if (!cursor.startsWith('"')) return undefined;
  const { text, offset } = cursor;
  for (let end = offset + 1; end < text.length && !(oneLine && text[end] === '\n'); end++) {
    if (text[end] === '\\') end++;
    else if (text[end] === '"') {
      cursor.offset = end + 1;
      return text.slice(offset + 1, end).replace(/\\([rnt"\\])/g, (_, letter: string) => ESCAPES[letter] ?? letter);
    }
  }
  return undefined;
}
