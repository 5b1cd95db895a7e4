import { isAbsolute, relative } from 'node:path';
import type { ErrorData, SourceLocation } from '@kennel/bruno-core';
import { truncateText } from '@kennel/bruno-core';
import type { ResultView, ToolResult } from './view.ts';

export function formatError(
  { code, message, place, remedy, candidates }: ErrorData,
  view: Pick<ResultView, 'root' | 'textChars'>,
): ToolResult {
  return {
    error: truncateText(message, view.textChars),
    errorCode: code,
    remedy,
    candidates,
    ...formatLocation(place, view.root),
  };
}

export function formatLocation(place: SourceLocation | undefined, root: string): ToolResult {
  return place ? { file: isAbsolute(place.file) ? relative(root, place.file) : place.file, line: place.line } : {};
}
