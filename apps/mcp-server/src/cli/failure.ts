import { toErrorData } from '@kennel/bruno-core';
import { escapeTerminalText, formatErrorLines } from '@kennel/bruno-reporters';

/** Maps Kennel error codes to the exit codes of `bru run`. */
const EXIT_CODES: Record<string, number> = {
  USAGE: 1,
  OUTPUT_FOLDER_NOT_FOUND: 2,
  NOT_A_COLLECTION: 4,
  NOT_FOUND: 5,
  FILE_NOT_FOUND: 5,
  REQUEST_NOT_FOUND: 5,
  ENVIRONMENT_NOT_FOUND: 6,
  INVALID_OVERRIDE: 8,
  INVALID_FORMAT: 9,
  PARSE_ERROR: 10,
  CSV_NOT_FOUND: 10,
  JSON_NOT_FOUND: 11,
  WORKSPACE_NOT_FOUND: 11,
  NO_WORKSPACE: 12,
  GLOBAL_ENVIRONMENT_NOT_FOUND: 13,
};

/** Writes `error` to stderr, and returns its exit code. */
export function reportFailure(error: unknown): number {
  const errorData = toErrorData(error);
  process.stderr.write(`kennel: ${escapeTerminalText(formatErrorLines(errorData, process.cwd()).join('\n'), '  ')}\n`);
  return EXIT_CODES[errorData.code] ?? 255;
}
