import { existsSync, readFileSync } from 'node:fs';
import { type ErrorCode, KennelError } from '@kennel/bruno-core';
import { locateJsonError } from '@kennel/bruno-format';

type Reviver = (key: string, value: unknown, context?: { source?: string }) => unknown;

export function requireFile(path: string, code: ErrorCode = 'FILE_NOT_FOUND'): string {
  if (existsSync(path)) return path;
  throw new KennelError(code, `There is no file "${path}"`);
}

export function readJsonFile(path: string): Record<string, unknown> {
  return Object(parseJsonFile(new TextDecoder().decode(readFileSync(requireFile(path))), path));
}

/** Parses the content of `file`. Throws `PARSE_ERROR` with the line and column of a syntax error. */
export function parseJsonFile(text: string, file: string, reviver?: Reviver): unknown {
  try {
    return JSON.parse(text, reviver);
  } catch {
    // The `SyntaxError` message quotes `text`, which may contain secrets.
    const { line, column } = locateJsonError(text);
    throw new KennelError('PARSE_ERROR', `${file} is not valid JSON (line ${line}, column ${column})`);
  }
}
