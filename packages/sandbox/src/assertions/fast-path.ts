/**
 * Most assertions and post-response variables only read a property path of the response, which needs no JavaScript
 * engine.
 */
import type { AssertionCheck, Assignment, ScriptHost, ScriptResponse } from '../contract.ts';
import { isMisreadByBruno, parseOperand } from './operand.ts';
import { getOperator } from './operators.ts';
import { evaluatePropertyPath } from './property-path.ts';
import { isVariableName } from './variable-name.ts';

/** `false` means inconclusive, not failed: the caller falls back to chai for the check. */
export function passesFastPath(check: AssertionCheck, response: ScriptResponse | undefined): boolean {
  const { passesWithoutChai } = getOperator(check.operator);
  const actual = passesWithoutChai && evaluatePropertyPath(check.expression, response);
  if (!actual) return false;

  const values: unknown[] = [];
  for (const source of check.operands) {
    const operand = parseOperand(source);
    if (!('value' in operand) || isMisreadByBruno(source)) return false;
    values.push(operand.value);
  }
  return passesWithoutChai(actual.value, values);
}

/** Applies `assignments` atomically, since an expression may read a variable set by an earlier assignment. */
export function assignOnFastPath(
  assignments: Assignment[],
  response: ScriptResponse | undefined,
  host: ScriptHost,
): boolean {
  const values = new Map<string, unknown>();
  for (const { name, expression } of assignments) {
    const found = name !== '' && isVariableName(name) && evaluatePropertyPath(expression, response);
    if (!found) return false;
    values.set(name, found.value);
  }
  for (const [name, value] of values) {
    host.setVariable('runtime', name, typeof value === 'object' ? structuredClone(value) : value, '');
  }
  return true;
}
