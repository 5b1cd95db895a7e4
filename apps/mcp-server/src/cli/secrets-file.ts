import { readFileSync } from 'node:fs';
import { KennelError } from '@kennel/bruno-core';
import { parseJsonFile } from './files.ts';

const BLANK_LINES = /(?:[ \t]*(?:#.*)?\n)*/y;
const NAME = /[ \t]*(?:export[ \t]+)?([^\s=]+)[ \t]*=[ \t]*/y;
const QUOTED_VALUE = /(?:"((?:[^"\\]|\\[\s\S])*)"|'([^']*)'|`([^`]*)`)[ \t]*(?:#.*)?\n/y;
const BARE_VALUE = /(?!["'`])([^\n]*)\n/y;
const ESCAPES: Record<string, string> = { '\\n': '\n', '\\r': '\r', '\\"': '"', '\\\\': '\\' };

/** Reads a JSON object or `name=value` lines. Error messages never include the file's content. */
export function readSecretsFile(path: string): Record<string, string> {
  const text = new TextDecoder().decode(readFileSync(path));
  if (/[\0\uFFFD]/.test(text))
    throw new KennelError('PARSE_ERROR', `${path} is not UTF-8 text`, { remedy: 'Save it as UTF-8.' });
  const isJson = /\.json$/i.test(path) || text.trimStart().startsWith('{');
  return Object.fromEntries(
    isJson ? parseJsonEntries(text, path) : parseLines(`${text.replace(/\r\n?/g, '\n')}\n`, path),
  );
}

function parseJsonEntries(text: string, path: string): [string, string][] {
  // A number keeps its source text, which may have more digits than a double.
  const parsed = parseJsonFile(text, path, (_, value, context) =>
    typeof value === 'number' ? context?.source : value,
  );
  if (parsed?.constructor !== Object) throw new KennelError('PARSE_ERROR', `${path} is not a JSON object`);
  return Object.entries(parsed).map(([name, value]) => [
    name,
    value && typeof value === 'object' ? JSON.stringify(value) : String(value ?? ''),
  ]);
}

/** Unlike dotenv, preserves `#` inside a value, accepts any variable name, and rejects a malformed line. */
function parseLines(text: string, path: string): [string, string][] {
  let index = 0;
  const consumePattern = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = index;
    const match = pattern.exec(text);
    if (match) index = pattern.lastIndex;
    return match;
  };

  const entries: [string, string][] = [];
  for (consumePattern(BLANK_LINES); index < text.length; consumePattern(BLANK_LINES)) {
    const lineStart = index;
    const createError = (cause: string, remedy: string): KennelError => {
      const line = text.slice(0, lineStart).split('\n').length;
      return new KennelError('PARSE_ERROR', `Line ${line} of ${path} ${cause}`, { remedy });
    };
    const name = consumePattern(NAME)?.[1];
    if (!name) throw createError('is not name=value', 'Start a comment with #, and quote a value of several lines.');

    const quoted = consumePattern(QUOTED_VALUE);
    if (quoted) {
      const unescaped = quoted[1]?.replace(/\\./g, (sequence) => ESCAPES[sequence] ?? sequence);
      entries.push([name, unescaped ?? quoted[2] ?? quoted[3] ?? '']);
      continue;
    }
    const value = consumePattern(BARE_VALUE)?.[1];
    if (value === undefined)
      throw createError('has an unbalanced quote', 'Enclose the whole value in quotes of another kind.');
    if (/\s#/.test(value))
      throw createError('has a # after a space, which may or may not start a comment', 'Put the value in quotes.');
    entries.push([name, value.trim()]);
  }
  return entries;
}
