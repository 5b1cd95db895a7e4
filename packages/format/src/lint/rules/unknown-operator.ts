import { ASSERTION_OPERATORS, isUnaryOperator } from '../../rules/assertions.ts';
import { listEnabledRows } from '../analysis/fields.ts';
import { isBru } from '../analysis/syntax.ts';
import type { Finding } from '../framework/finding.ts';
import type { Rule } from '../framework/rule.ts';
import { findLikelyName } from '../framework/suggestions.ts';

/** Maps the operator names of other tools to Bruno's operators. */
const OPERATOR_ALIASES = new Map(
  Object.entries({
    eq: '= == === equal equals eql is toBe toEqual',
    neq: '!= !== ne not notEqual notEquals',
    gt: '> above greaterThan',
    gte: '>= ge',
    lt: '< below lessThan',
    lte: '<= le',
    in: 'oneOf',
    contains: 'include includes',
    matches: 'match regex',
    length: 'lengthOf hasLength',
    isDefined: 'exists',
    isTruthy: 'isTrue',
    isFalsy: 'isFalse',
    'neq null': 'isNotNull notNull',
    isJson: 'isObject',
    isNotEmpty: 'notEmpty',
  }).flatMap(([operator, names]) => names.split(' ').map((name) => [name, operator] as const)),
);

export const unknownOperator: Rule = {
  name: 'unknown-operator',
  severity: 'error',
  *request(file) {
    for (const { row, path } of listEnabledRows(['request', 'assertions'], file.model.request.assertions)) {
      const diagnostic = diagnoseOperator(String(row.value), { mayOmitEq: isBru(file) });
      if (diagnostic) yield { at: [...path, isBru(file) ? 'value' : 'operator'], ...diagnostic };
    }
  },
};

/**
 * With `mayOmitEq`, as in a `.bru` file, the first word of `value` is reported only if it resembles an operator of
 * matching arity.
 */
export function diagnoseOperator(
  value: string,
  { mayOmitEq = false },
): Pick<Finding, 'message' | 'remedy' | 'fix'> | undefined {
  const [word = '', operand] = value.trim().split(' ', 2);
  if (ASSERTION_OPERATORS.some((known) => known === word)) return undefined;
  const suggestion = OPERATOR_ALIASES.get(word) ?? findLikelyName(word, ASSERTION_OPERATORS);
  const matchesArity =
    suggestion && (operand !== undefined) !== (isUnaryOperator(suggestion) || suggestion.includes(' '));
  if (mayOmitEq && !matchesArity) return undefined;
  return {
    message: `${suggestion ? `"${word}"` : 'This'} is not an operator, so Bruno compares with the whole text.`,
    remedy: suggestion ? `Did you mean "${suggestion}"?` : `Use one of ${ASSERTION_OPERATORS.join(', ')}.`,
    fix: suggestion?.toLowerCase() === word.toLowerCase() ? { from: word, to: suggestion } : undefined,
  };
}
