import { listExpressionFields, listScriptFields } from '../analysis/fields.ts';
import { analyzeScript } from '../analysis/scripts.ts';
import type { Diagnostic, Field, Rule } from '../framework/rule.ts';

// Fast path: most expressions are property paths, which are valid without parsing.
const PLAIN_PATH = /^res(\.[a-z_]\w*)*$/i;

export const scriptSyntax: Rule = {
  name: 'script-syntax',
  severity: 'error',
  *settings(file) {
    yield* listScriptFields(file).flatMap((field) => checkSyntax(field, 'script'));
    yield* listExpressionFields(file).flatMap(checkExpression);
  },
};

function checkExpression(field: Field): Diagnostic[] {
  // An object literal is an expression, but not a statement.
  return PLAIN_PATH.test(field.text) || field.text.startsWith('{') ? [] : checkSyntax(field, 'expression');
}

function checkSyntax(field: Field, kind: 'script' | 'expression'): Diagnostic[] {
  const { error } = analyzeScript(field);
  if (!error) return [];
  const isTemplate = field.text.slice(Math.max(error.offset - 1, 0), error.offset + 2).includes('{{');
  const remedy = isTemplate
    ? 'Code is not a template: read the variable with bru.getVar or bru.getEnvVar.'
    : 'Correct the JavaScript.';
  return [{ at: { field, index: error.offset }, message: `The ${kind} does not compile: ${error.message}.`, remedy }];
}
