import { tokenizer } from 'acorn';
import { FINALIZERS, IMPLICIT_GLOBALS, SCRIPT_HELPERS } from './script-helpers.ts';

const DECLARATIONS = new Map(Object.entries({ ...SCRIPT_HELPERS, ...IMPLICIT_GLOBALS }));

/** Lists the `SCRIPT_HELPERS` that the generated `code` refers to. */
export function listHelperNames(code: string): string[] {
  const tokens = [...tokenizer(code, { ecmaVersion: 'latest' })].map(({ start, end }) => code.slice(start, end));
  return tokens.filter((token, index) => Object.hasOwn(SCRIPT_HELPERS, token) && tokens[index - 1] !== '.');
}

/** Returns `code` with the declarations of `names` and their dependencies, which are added to `names`. */
export function addDeclarations(code: string, names: Set<string>): string {
  for (const name of names)
    for (const dependency of listHelperNames(DECLARATIONS.get(name) ?? '')) names.add(dependency);
  const selectDeclaredCode = (entries: [string, string][]) =>
    entries.filter(([name]) => names.has(name)).map(([, text]) => text);
  const finalizers = selectDeclaredCode(Object.entries(FINALIZERS));
  const body = finalizers.length > 0 ? `try {\n${code}\n} finally {\n  ${finalizers.join('\n  ')}\n}` : code;
  return [selectDeclaredCode([...DECLARATIONS]).join('\n'), body].filter(Boolean).join('\n\n');
}
