import { isRecord } from '@kennel/bruno-core';

/**
 * Parses JSON that may have `{{templates}}` as values. Each unquoted token is stored as a marked string,
 * so that a template is preserved and a long number keeps its digits.
 */

// A Unicode noncharacter: reserved for a program's internal use.
const UNQUOTED_MARK = '\uFDD1';
const STRING_OR_UNQUOTED = /"[^"\\]*(?:\\.[^"\\]*)*"|(?:\{\{[^{}]+\}\}|[-+.\w])+/g;
const MARKED_STRING = new RegExp(`"${UNQUOTED_MARK}[^"\\\\]*(?:\\\\.[^"\\\\]*)*"`, 'g');

/** Returns `undefined` if `text` is not valid JSON. */
export function parseJsonTemplate(text: string): unknown {
  try {
    return JSON.parse(
      text.replace(STRING_OR_UNQUOTED, (token) => (token[0] === '"' ? token : JSON.stringify(UNQUOTED_MARK + token))),
    );
  } catch {
    return undefined;
  }
}

export function stringifyJsonTemplate(value: unknown): string {
  return JSON.stringify(value).replace(MARKED_STRING, (quoted) => JSON.parse(quoted).slice(1));
}

/** Returns the source text of a number, boolean, `null` or unquoted template, and `undefined` for a JSON string. */
export function getUnquotedText(value: string): string | undefined {
  return value.startsWith(UNQUOTED_MARK) ? value.slice(1) : undefined;
}

/** Returns whether `value` would be interpreted as a template or an unquoted token in a JSON template. */
export function containsTemplateSyntax(value: string): boolean {
  return value.includes('{{') || value.includes(UNQUOTED_MARK);
}

/** Merges objects recursively by key. Any other `given` value replaces `saved`. */
export function mergeDeep(saved: unknown, given: unknown): unknown {
  if (!isRecord(saved) || !isRecord(given)) return given;
  const changes = Object.entries(given).map(([key, value]) => [key, mergeDeep(saved[key], value)]);
  return { ...saved, ...Object.fromEntries(changes) };
}
