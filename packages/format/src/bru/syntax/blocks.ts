import { Cursor } from './cursor.ts';
import { scanPairs } from './dictionary.ts';
import {
  createDictionaryError,
  createMissingBraceError,
  createUnclosedTextError,
  createUnexpectedListError,
  createUnknownBlockError,
} from './errors.ts';
import type { Block, Grammar } from './tree.ts';

export type Shape = Grammar | 'text';

const BLOCK_NAME = /[^ \t\n{]*/y;

/**
 * Scans a request, folder or collection file in one pass. Accepts exactly Bruno's grammar, including its edge cases, so
 * that every file that Kennel parses is also valid in Bruno.
 */
export function scanBlocks(text: string, rules: ReadonlyMap<string, { shape: Shape }>): Block[] {
  return scanFile(text, (cursor, previous) => {
    const start = cursor.offset;
    const name = scanBlockName(cursor);
    const shape = rules.get(name)?.shape;
    if (!shape) throw createUnknownBlockError(cursor, start, rules.keys(), previous);
    return scanBraces(cursor, name, start, shape);
  });
}

export function scanFile(text: string, scanBlock: (cursor: Cursor, previous?: Block) => Block): Block[] {
  const cursor = new Cursor(text);
  const blocks: Block[] = [];
  for (cursor.skipBlanks(); !cursor.isAtEnd; cursor.skipBlanks()) blocks.push(scanBlock(cursor, blocks.at(-1)));
  return blocks;
}

export function scanBlockName(cursor: Cursor): string {
  const start = cursor.offset;
  cursor.skip(BLOCK_NAME);
  if (cursor.startsWith('\n') && cursor.text[cursor.offset - 1] === '\r') cursor.offset--;
  return cursor.text.slice(start, cursor.offset);
}

/** Scans from the end of the block name through the closing `}`. */
export function scanBraces(cursor: Cursor, name: string, start: number, shape: Shape): Block {
  cursor.skipSpaces();
  if (!cursor.consume('{')) throw createMissingBraceError(name, cursor.offset);
  if (shape === 'text') cursor.skipLineEnds();
  const contentStart = cursor.offset;
  const pairs = shape === 'text' ? [] : scanPairs(cursor, shape);

  if (shape === 'text' && !cursor.seekLineEnd('\n}')) throw createUnclosedTextError(cursor, name, start);
  if (!cursor.isAtBlockEnd()) throw createDictionaryError(cursor, name, start, pairs.at(-1));
  // Bruno's grammar accepts lists in these blocks, but its parser then throws.
  const list = (shape === 'assertions' || shape === 'example' || name === 'body:file') && pairs.find(hasListValue);
  if (list) throw createUnexpectedListError(name, list);

  const content = { start: contentStart, end: cursor.offset };
  cursor.consumeLineEnd();
  return { name, start, end: ++cursor.offset, content, pairs };
}

function hasListValue({ value }: Block['pairs'][number]): boolean {
  return Array.isArray(value);
}
