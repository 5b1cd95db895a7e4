import type { CallKind } from '../protocol/calls.ts';

/** Strings and comments are single tokens, so parentheses inside them are ignored. No alternative backtracks. */
const TOKEN = /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`(?:[^`\\]|\\.)*`?|\/\/[^\n]*|\/\*.*?(?:\*\/|$)|\\.|[()]/gs;

const CALL_PATTERNS: Record<CallKind, RegExp> = {
  interpolate: createCallPattern('interpolate'),
  write: createCallPattern('set\\w*|add|upsert|(?:re)?populate|assimilate'),
};

/** The search limit in characters: the script is untrusted, and this code runs outside the sandbox limits. */
const MAX_DISTANCE = 100_000;
const MAX_CANDIDATES = 20;

function createCallPattern(members: string): RegExp {
  return new RegExp(`(?<![\\w$])(?:[\\w$]{1,64}\\s{0,256}\\??\\.){0,4}(?:${members})\\s{0,8}\\(`, 'g');
}

/**
 * Returns the source text of the call of `kind` that encloses `line` and `column`, or else the text of `line`. V8
 * reports the position of the member name, and QuickJS that of the last evaluated expression, often an argument.
 */
export function extractCallText(code: string, line: number, column: number, kind: CallKind): string {
  const lines = code.split('\n', line);
  const position = lines.slice(0, -1).reduce((offset, { length }) => offset + length + 1, column - 1);
  const excerptStart = Math.max(position - MAX_DISTANCE, 0);
  const excerpt = code.slice(excerptStart, position + MAX_DISTANCE);
  const starts = Array.from(excerpt.matchAll(CALL_PATTERNS[kind]), ({ index }) => index).filter(
    (start) => excerptStart + start <= position,
  );

  for (const start of starts.slice(-MAX_CANDIDATES).reverse()) {
    const call = sliceToClosingParenthesis(excerpt.slice(start));
    if (excerptStart + start + call.length > position) return call;
  }
  return lines.at(-1) ?? '';
}

function sliceToClosingParenthesis(text: string): string {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '(') depth++;
    if (token === ')' && --depth === 0) return text.slice(0, index + 1);
  }
  return '';
}
