import type { Annotation } from '../../model/index.ts';
import type { Cursor } from './cursor.ts';
import { ANY_LINE_END, FENCE, removeCommonIndent, scanEscapedString } from './text.ts';
import type { AnnotationNode } from './tree.ts';

const NAME = /[^() \t\r\n:]*/y;

/** Scans the `@name` and `@name(argument)` lines that precede a pair, and the spaces after them. */
export function scanAnnotations(cursor: Cursor): AnnotationNode[] {
  const nodes: AnnotationNode[] = [];
  for (;;) {
    cursor.skipSpaces();
    const node = cursor.startsWith('@') ? cursor.tryScan(scanAnnotationLine) : undefined;
    if (!node) return nodes;
    nodes.push(node);
  }
}

function scanAnnotationLine(cursor: Cursor): AnnotationNode | undefined {
  const start = cursor.offset++;
  const annotation: Annotation = { name: cursor.match(NAME) };
  if (!annotation.name) return undefined;
  if (cursor.consume('(')) {
    annotation.value = scanArgument(cursor);
    if (annotation.value === undefined || !cursor.consume(')')) return undefined;
  }
  const end = cursor.offset;
  cursor.skipSpaces();
  return cursor.consumeLineEnd() ? { annotation, start, end } : undefined;
}

function scanArgument(cursor: Cursor): string | undefined {
  const fenced = cursor.readFencedText(FENCE);
  if (fenced !== undefined) return unindentArgument(fenced);
  return cursor.readFencedText("'") ?? scanEscapedString(cursor) ?? scanBareArgument(cursor);
}

function scanBareArgument(cursor: Cursor): string | undefined {
  const { offset, endsLine } = cursor.findNextParenthesis();
  if (!endsLine) return undefined;
  const argument = cursor.text.slice(cursor.offset, offset);
  cursor.offset = offset;
  return argument;
}

function unindentArgument(text: string): string {
  const lineEnd = ['\r\n', '\r', '\n'].find((candidate) => text.includes(candidate));
  if (!lineEnd) return text;
  const lines = text.split(ANY_LINE_END);
  if (lines[0] === '') lines.shift();
  if (!lines.at(-1)?.trim()) lines.pop();
  return removeCommonIndent(lines, () => '').join(lineEnd);
}
