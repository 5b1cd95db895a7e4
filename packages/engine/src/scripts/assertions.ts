import { isUnaryOperator, parseAssertion, type RequestModel } from '@kennel/bruno-format';
import type { AssertionCheck } from '@kennel/bruno-sandbox';
import type { Check } from '../results.ts';
import type { Session } from '../session/session.ts';
import type { RequestVariables } from '../variables/request-variables.ts';

type ParsedAssertion = NonNullable<Check['assertion']>;

/** Template literal syntax, or a last character that forms such syntax with the text after it. */
const TEMPLATE_LITERAL_SYNTAX = /`|\$\{|[$\\]$/;

/** Returns the enabled assertions, each with its index among all assertions of `model`. */
export function listAssertions(model: RequestModel): { assertion: ParsedAssertion; index: number }[] {
  return model.request.assertions.flatMap(({ enabled, name, value }, index) => {
    if (!enabled) return [];
    const { operator, operand } = parseAssertion(value);
    return { assertion: { expression: name, text: value, operator, operand }, index };
  });
}

export function toSandboxCheck(
  { expression, operator, operand }: ParsedAssertion,
  variables: RequestVariables,
): AssertionCheck {
  const operands = splitOperand(operator, operand ?? '').map((part) => interpolateOperand(part, operator, variables));
  return { expression, operator, operands };
}

/** Converts the assertion entries of `checks` to the format of `bru.getAssertionResults()`. */
export function toAssertionResults(checks: Check[]): unknown[] {
  return checks.flatMap(({ assertion, status, error }) => {
    if (!assertion) return [];
    const { expression, text, operand, operator } = assertion;
    return { lhsExpr: expression, rhsExpr: text, rhsOperand: operand, operator, status, error };
  });
}

function splitOperand(operator: string, operand: string): string[] {
  if (isUnaryOperator(operator)) return [];
  const splitList = (text: string): string[] => text.split(',').map((part) => part.trim());
  if (operator === 'in' || operator === 'notIn') return splitList(operand.replace(/^\[(.*)\]$/s, '$1'));
  if (operator === 'between') return splitList(operand);
  return [isPatternOperator(operator) ? operand.replace(/^\/(.*)\/$/s, '$1') : operand];
}

function isPatternOperator(operator: string): boolean {
  return operator === 'matches' || operator === 'notMatches';
}

/** The sandbox evaluates an operand as a template literal, so a value that may come from a response is escaped. */
function interpolateOperand(operand: string, operator: string, variables: RequestVariables): string {
  return variables.interpolate(operand, {
    onValue: (name, value) =>
      !isPatternOperator(operator) &&
      TEMPLATE_LITERAL_SYNTAX.test(value) &&
      mayContainResponseData(name, variables.group.session)
        ? value.replace(/[\\`$]/g, '\\$&')
        : value,
  });
}

function mayContainResponseData(name: string, { changes }: Session): boolean {
  const rootName = name.split(/[.[]/)[0] ?? '';
  return name.startsWith('$oauth2.') || Object.values(changes).some((scope) => scope.has(name) || scope.has(rootName));
}
