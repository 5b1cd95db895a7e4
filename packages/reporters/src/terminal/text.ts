import { escapeControlCharacters } from '../common/strings.ts';

const SGR_CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };

const MAX_LISTED_COUNT = 10;
const SAFE_TEXT = /^[\w ./·-]*$/;

export type TextStyler = (style: keyof typeof SGR_CODES, text: string) => string;

export function createTextStyler(color: boolean): TextStyler {
  return (style, text) => (color ? `\x1b[${SGR_CODES[style]}m${text}\x1b[0m` : text);
}

/** Escapes control characters and CI logging commands in untrusted `text`. Prefixes continuation lines with `indent`. */
export function escapeTerminalText(text: string, indent = '      '): string {
  if (SAFE_TEXT.test(text)) return text;
  return escapeControlCharacters(text)
    .replace(/^([^\S\n\u2028\u2029]*):(?=:)/gm, '$1\\:')
    .replace(/##(?=(vso|teamcity)?\[)/g, '#\\#')
    .replaceAll('\n', `\n${indent}`);
}

/** Returns an indented line per item. Unless `verbose`, lists at most `MAX_LISTED_COUNT` items. */
export function formatList<Item>(
  items: Item[],
  styleText: TextStyler,
  verbose: boolean,
  formatItem: (item: Item) => string,
): string[] {
  const listed = verbose ? items : items.slice(0, MAX_LISTED_COUNT);
  const omittedCount = items.length - listed.length;
  const omitted = omittedCount > 0 ? [styleText('dim', `… and ${omittedCount} more (--verbose lists all)`)] : [];
  return [...listed.map(formatItem), ...omitted].map((line) => `  ${line}`);
}
