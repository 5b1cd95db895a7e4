const BINARY_OPERATORS = [
  'eq',
  'neq',
  'gt',
  'gte',
  'lt',
  'lte',
  'in',
  'notIn',
  'contains',
  'notContains',
  'length',
  'matches',
  'notMatches',
  'startsWith',
  'endsWith',
  'between',
] as const;

const UNARY_OPERATORS = [
  'isEmpty',
  'isNotEmpty',
  'isNull',
  'isUndefined',
  'isDefined',
  'isTruthy',
  'isFalsy',
  'isJson',
  'isNumber',
  'isString',
  'isBoolean',
  'isArray',
] as const;

export const ASSERTION_OPERATORS = [...BINARY_OPERATORS, ...UNARY_OPERATORS] as const;

export type AssertionOperator = (typeof ASSERTION_OPERATORS)[number];

const OPERATOR_SET = new Set<string>(ASSERTION_OPERATORS);
const UNARY_OPERATOR_SET = new Set<string>(UNARY_OPERATORS);

export function isUnaryOperator(operator: string): boolean {
  return UNARY_OPERATOR_SET.has(operator);
}

/**
 * Splits `value`, such as `gt 5`, into operator and operand. Without a known operator, all of `value` is the operand of
 * `eq`.
 */
export function parseAssertion(value: string): { operator: AssertionOperator; operand: string } {
  const text = String(value).trim();
  const operator = /^[^ ]*/.exec(text)?.[0] as AssertionOperator;
  if (!OPERATOR_SET.has(operator)) return { operator: 'eq', operand: value };
  return { operator, operand: isUnaryOperator(operator) ? '' : text.slice(operator.length + 1) };
}
