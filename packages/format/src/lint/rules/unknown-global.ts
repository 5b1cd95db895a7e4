import { SCRIPT_GLOBALS } from '../../rules/script-api.ts';
import { mayCreateName } from '../analysis/created-names.ts';
import { isTypeofOperand, listScriptReferences } from '../analysis/script-references.ts';
import { memoize } from '../framework/memoize.ts';
import type { Field, Rule, SettingsFile } from '../framework/rule.ts';
import { formatSuggestion } from '../framework/suggestions.ts';

const POSTMAN_GLOBALS = ['pm', 'postman', 'tests', 'responseBody', 'responseCode'];

export const unknownGlobal: Rule = {
  name: 'unknown-global',
  severity: 'warning',
  contextual: true,
  settings: (file, { collection }) =>
    listUnknownGlobals(file)
      .filter(({ name }) => !mayCreateName(collection, name))
      .map(({ name, at }) => ({ at, message: `"${name}" is not defined here.`, remedy: formatRemedy(name) })),
};

/** Returns the first read of each unknown global in each script, unless the script applies `typeof` to it. */
const listUnknownGlobals = memoize((file: SettingsFile) =>
  listScriptReferences(file).flatMap(({ field, references }) => {
    const unknown = references.filter(({ node, declaration }) => !declaration && !isKnownGlobal(node.name, field));
    return [...Map.groupBy(unknown, ({ node }) => node.name)].flatMap(([name, uses]) =>
      uses[0] && !uses.some(isTypeofOperand) ? { name, at: { field, index: uses[0].node.start } } : [],
    );
  }),
);

function isKnownGlobal(name: string, script: Field): boolean {
  if (name === 'res') return script.path.at(-1) !== 'req';
  // Developer mode has most globals of Node.
  return SCRIPT_GLOBALS.includes(name) || name === 'arguments' || name in globalThis;
}

function formatRemedy(name: string): string {
  if (name === 'res') return 'Read the response in the post-response script or in the tests.';
  if (name === 'request' || name === 'response') return `Did you mean "${name.slice(0, 3)}"?`;
  if (POSTMAN_GLOBALS.includes(name))
    return "It belongs to Postman. Bruno's scripts use bru, req, res, test and expect.";
  return formatSuggestion(name, SCRIPT_GLOBALS, 'Declare it in this scope; scripts do not share declarations.');
}
