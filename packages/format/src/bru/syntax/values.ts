import type { Cursor } from './cursor.ts';
import { ANY_LINE_END, FENCE, stripValueIndent } from './text.ts';
import type { Grammar } from './tree.ts';

const INDENT = /[ \t]+/y;
const LIST_ITEM = /[\p{L}0-9_-]*/uy;
const CLOSING_FENCE = /\n[ \t]*'''/g;

export function scanValue(cursor: Cursor, grammar: Grammar): string | string[] {
  if (grammar === 'environment') return scanEnvironmentValue(cursor).trim();
  const list = cursor.startsWith('[') ? cursor.tryScan(scanList) : undefined;
  if (list) return list;

  const fenced = cursor.readFencedText(FENCE);
  if (fenced !== undefined) {
    return (stripValueIndent(fenced, '\n') + (grammar === 'shared' ? '' : scanContentType(cursor))).trim();
  }
  const line = cursor.readRestOfLine();
  return grammar === 'shared' && line.startsWith(FENCE) && line.endsWith(FENCE) ? '' : line.trim();
}

/** Scans the optional ` @contentType(...)` suffix of a `'''` value. Returns `''` if it is absent. */
export function scanContentType(cursor: Cursor): string {
  cursor.skipSpaces();
  const start = cursor.offset;
  const end = cursor.startsWith('@contentType(') ? cursor.findNextParenthesis().offset : Number.POSITIVE_INFINITY;
  if (!Number.isFinite(end)) return '';
  cursor.offset = end + 1;
  return ` ${cursor.text.slice(start, cursor.offset)}`;
}

/** Scans `[`, one indented item on each line, and `]`. */
function scanList(cursor: Cursor): string[] | undefined {
  cursor.consume('[');
  if (!cursor.skipLineEnds()) return undefined;
  const items: string[] = [];
  for (let item = cursor.tryScan(scanListItem); item; item = cursor.tryScan(scanNextListItem)) items.push(item);
  cursor.skipSpaces();
  if (!cursor.skipLineEnds()) return undefined;
  cursor.skipSpaces();
  return cursor.consume(']') ? items : undefined;
}

function scanListItem(cursor: Cursor): string | undefined {
  const item = cursor.skip(INDENT) ? cursor.match(LIST_ITEM) : '';
  cursor.skipSpaces();
  return item || undefined;
}

function scanNextListItem(cursor: Cursor): string | undefined {
  return cursor.skipLineEnds() ? scanListItem(cursor) : undefined;
}

/**
 * In an environment, a line end must follow the opening fence and precede the closing one, and an unfenced value cannot
 * end with a fence.
 */
function scanEnvironmentValue(cursor: Cursor): string {
  const fenced = cursor.tryScan(scanFencedLines);
  if (fenced !== undefined) return stripValueIndent(fenced, ANY_LINE_END);
  const line = cursor.readRestOfLine();
  if (!line.endsWith(FENCE)) return line;
  cursor.offset -= FENCE.length;
  return line.slice(0, -FENCE.length);
}

function scanFencedLines(cursor: Cursor): string | undefined {
  if (!cursor.consume(FENCE) || !cursor.consumeLineEnd()) return undefined;
  const start = cursor.offset;
  CLOSING_FENCE.lastIndex = start;
  const closing = CLOSING_FENCE.exec(cursor.text);
  if (!closing) return undefined;
  cursor.offset = CLOSING_FENCE.lastIndex;
  return cursor.text.slice(start, closing.index);
}
