import { structuredPatch } from 'diff';
import { createValuePattern } from '../fields/secrets.ts';
import { MASK } from '../rules/credentials.ts';

const MAX_LINES = 40;
const MAX_LINE_LENGTH = 200;
const MAX_DIFFERENCES = 1000;

export interface DiffOptions {
  omitsAddedLines?: boolean;
}

/**
 * Formats a diff with `maskedValues` masked. It has no context lines, because they may contain credentials outside the
 * fields, as in an example.
 */
export function formatDiff(
  before: string,
  after: string,
  maskedValues: string[],
  { omitsAddedLines }: DiffOptions = {},
): string {
  const [oldText = '', newText = ''] = [before, after].map((text) =>
    text.replaceAll('\r\n', '\n').replace(/(?<=[^\n])$/, '\n'),
  );
  const patch = structuredPatch('', '', oldText, newText, '', '', { context: 0, maxEditLength: MAX_DIFFERENCES });
  if (!patch) return `More than ${MAX_DIFFERENCES} lines changed.`;
  const pattern = createValuePattern(maskedValues);
  const lines = patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart - (oldLines ? 0 : 1)},${oldLines} +${newStart - (newLines ? 0 : 1)},${newLines} @@`,
    ...lines.filter((line) => !(omitsAddedLines && line.startsWith('+'))),
  ]);
  const outputLines = lines.slice(0, MAX_LINES).map((line) => {
    const masked = line.startsWith('@@') ? line : line[0] + line.slice(1).replace(pattern, MASK);
    return masked.length > MAX_LINE_LENGTH ? `${masked.slice(0, MAX_LINE_LENGTH).toWellFormed()}…` : masked;
  });
  return [...outputLines, ...(lines.length > MAX_LINES ? [`… ${lines.length - MAX_LINES} more lines`] : [])].join('\n');
}
