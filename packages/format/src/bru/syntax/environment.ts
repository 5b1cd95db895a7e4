import { TextParseError } from '../../source/reader.ts';
import { scanAnnotations } from './annotations.ts';
import { scanBlockName, scanBraces, scanFile } from './blocks.ts';
import type { Cursor } from './cursor.ts';
import { createUnknownBlockError } from './errors.ts';
import { scanEscapedString } from './text.ts';
import type { Block, Pair } from './tree.ts';

export const EXTERNAL_SECRETS = 'vars:externalsecrets:';

const SETTING = /(?:color|extends):/y;
const LIST_NAME = /(?:vars:secret|extends)(?=[ \t]*\[)/y;

/**
 * A `color:` or `extends:` line becomes a block with one pair. In a `[...]` block, each name becomes a pair with an
 * empty value.
 */
export function scanEnvironment(text: string): Block[] {
  return scanFile(text, (cursor, previous) => {
    const start = cursor.offset;
    const setting = cursor.match(SETTING).slice(0, -1);
    if (setting) return scanSetting(cursor, setting, start);
    const list = cursor.match(LIST_NAME);
    if (list) return scanNames(cursor, list, start);

    const name = scanBlockName(cursor);
    if (name === 'vars:secret') throw createNameListError(name, cursor.offset);
    if (name !== 'vars' && !(name.startsWith(EXTERNAL_SECRETS) && name !== EXTERNAL_SECRETS)) {
      throw createUnknownBlockError(cursor, start, ['vars', 'vars:secret', 'extends:', 'color:'], previous);
    }
    return scanBraces(cursor, name, start, 'environment');
  });
}

function scanSetting(cursor: Cursor, name: string, start: number): Block {
  const valueStart = cursor.offset;
  const value = cursor.readRestOfLine().trim();
  const end = cursor.offset;
  const pairs = [{ key: name, value, annotations: [], start, valueStart, end }];
  return { name: `${name}:`, start, end, content: { start: valueStart, end }, pairs };
}

function scanNames(cursor: Cursor, name: string, start: number): Block {
  cursor.skipSpaces();
  const contentStart = ++cursor.offset;
  const pairs: Pair[] = [];
  do {
    cursor.skipSpacesAndLines();
    pairs.push(scanName(cursor, name === 'extends'));
    // The grammar permits whitespace before the comma only after the first name.
    if (pairs.length === 1) cursor.skipSpacesAndLines();
  } while (cursor.consume(','));
  cursor.skipSpacesAndLines();
  const content = { start: contentStart, end: cursor.offset };
  if (!cursor.consume(']')) throw createNameListError(name, cursor.offset);
  return { name, start, end: cursor.offset, content, pairs: pairs.filter((pair) => pair.key) };
}

function scanName(cursor: Cursor, isEnvironmentName: boolean): Pair {
  const annotations = isEnvironmentName ? [] : scanAnnotations(cursor);
  const start = cursor.offset;
  const key = isEnvironmentName
    ? (scanEscapedString(cursor, { oneLine: true }) ?? cursor.match(/[^\n[\],]*/y).trim())
    : cursor.match(/[^ \t\n[\],]*/y).trim();
  return { key, value: '', annotations, start, valueStart: cursor.offset, end: cursor.offset };
}

function createNameListError(name: string, offset: number): TextParseError {
  const remedy = `Write "${name} [", the names alone with a comma right after each but the last, and "]".`;
  return new TextParseError(offset, `The list "${name}" is not well formed.`, remedy);
}
