import { type Options, type Position, type Program, parse } from 'acorn';

/** `line` and `column` are 1-based and relative to the script. */
export interface ScriptSyntaxError {
  line: number;
  column: number;
  offset: number;
  message: string;
}

// Bruno wraps a script in an async function.
const OPTIONS: Options = {
  ecmaVersion: 'latest',
  allowAwaitOutsideFunction: true,
  allowReturnOutsideFunction: true,
  allowHashBang: false,
};

export function parseScript(code: string): { program?: Program; error?: ScriptSyntaxError } {
  try {
    return { program: parse(code, OPTIONS) };
  } catch (error) {
    const { loc, pos, message } = error as SyntaxError & { loc?: Position; pos: number };
    if (!loc) throw error;
    return { error: { line: loc.line, column: loc.column + 1, offset: pos, message: normalizeMessage(message) } };
  }
}

function normalizeMessage(message: string): string {
  if (message.includes('sourceType: module')) return 'A script cannot use import or export; use require()';
  // The source of an invalid regular expression is removed, because it may contain a credential.
  return message.replace(/ \(\d+:\d+\)$/, '').replace(/: \/.*\/: /s, ': ');
}
