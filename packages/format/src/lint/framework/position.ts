import type { SourcePosition } from '@kennel/bruno-core';
import type { SourceFile } from '../../model/collection.ts';
import { createPositionFinder } from '../../source/positions.ts';
import type { ModelPath } from '../../source/reader.ts';
import { memoize } from './memoize.ts';
import type { Diagnostic, Field } from './rule.ts';

type File = SourceFile<unknown>;

/** All lint offsets are relative to this text. */
export function getTextWithoutBom({ text }: File): string {
  return text.replace(/^\uFEFF/, '');
}

const getPositionFinder = memoize((file: File) => createPositionFinder(file.path, getTextWithoutBom(file)));
const getLines = memoize((file: File) => getTextWithoutBom(file).split('\n'));
const getFieldLayout = memoize(({ text }: Field) => ({
  find: createPositionFinder('', text),
  lines: text.split(/\r?\n/),
}));

export function resolvePosition(file: File, location: Diagnostic['at']): SourcePosition {
  if (typeof location === 'number') return getPositionFinder(file)(location);
  if (!('field' in location)) return findNearestPosition(file, location);

  const start = findNearestPosition(file, location.field.path);
  const { find, lines } = getFieldLayout(location.field);
  const position = find(location.index);
  const line = start.line + position.line - 1;
  const indent = getLines(file)[line - 1]?.lastIndexOf(lines[position.line - 1] ?? '') ?? -1;
  // A folded or escaped value has no matching line in the file, so the position of its start is used.
  return indent === -1 ? start : { file: file.path, line, column: indent + position.column };
}

function findNearestPosition(file: File, path: ModelPath): SourcePosition {
  if (path.length === 0) return { file: file.path, line: 1, column: 1 };
  return file.locate(...path) ?? findNearestPosition(file, path.slice(0, -1));
}
