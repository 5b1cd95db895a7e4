import type { AnyNode } from 'acorn';
import { full } from 'acorn-walk';
import type { Reference } from '../../javascript/references.ts';
import { listScriptReferences } from '../analysis/script-references.ts';
import { getExpressionName } from '../analysis/scripts.ts';
import type { Diagnostic, Rule } from '../framework/rule.ts';

type Problem = Omit<Diagnostic, 'at'>;

/** Matches the functions without an effect. A test that logs or sets a variable is assumed to exist for that effect. */
const INERT_FUNCTION = /^((bru|req|res)\.(get|has)\w+|res|Array\.isArray|Object\.keys|JSON\.stringify|String|Number)$/;
/** Matches Chai's connecting words and flags, and the matchers that have an effect only if they are called. */
const INCOMPLETE_MATCHER =
  /^(to|be|been|is|that|which|and|has|have|with|not|deep|an?|eq|eqls?|equals?|includes?|contains?|match(es)?|property|keys|members|length(Of)?|oneOf|above|below|least|most|within|jsonSchema|jsonBody)$/;

export const ineffectiveCheck: Rule = {
  name: 'ineffective-check',
  severity: 'warning',
  *settings(file) {
    for (const { field, references } of listScriptReferences(file)) {
      for (const reference of references) {
        const { name, start } = reference.node;
        const problem = name === 'expect' ? checkExpectation(reference) : name === 'test' && checkTest(reference);
        if (problem) yield { at: { field, index: start }, ...problem };
      }
    }
  },
};

function checkExpectation({ node, ancestors: [call, ...ancestors] }: Reference): Problem | undefined {
  if (call?.type !== 'CallExpression' || call.callee !== node) return undefined;
  const chainLength = ancestors.findIndex(
    ({ type, start }) => start !== node.start || !/^(Member|Call)Expression$/.test(type),
  );
  if (ancestors[chainLength]?.type !== 'ExpressionStatement') return undefined;
  const last = ancestors[chainLength - 1];
  if (!last) {
    const remedy = 'Add one, as in expect(value).to.equal(true).';
    return { message: 'This expect has no matcher, so it passes with any value.', remedy };
  }
  const name = last.type === 'MemberExpression' && !last.computed && getExpressionName(last.property);
  if (!name || !INCOMPLETE_MATCHER.test(name)) return undefined;
  const remedy = 'End it with a matcher and its arguments, as in .to.equal(200).';
  return { message: `This expect ends in .${name} without a call, so that part checks nothing.`, remedy };
}

function checkTest({ node, declaration, ancestors: [call] }: Reference): Problem | undefined {
  if (declaration || call?.type !== 'CallExpression' || call.callee !== node) return undefined;
  const [, callback] = call.arguments;
  if (!callback?.type.includes('Function')) return undefined;
  let mayHaveEffect = false;
  full(callback, (descendant) => {
    mayHaveEffect ||= hasPossibleEffect(descendant);
  });
  if (mayHaveEffect) return undefined;
  return {
    message: 'This test asserts nothing, but is counted as passed.',
    remedy: 'Add an expect. A test fails only if it throws; its return value is ignored.',
  };
}

function hasPossibleEffect(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return getExpressionName(node.property) === 'should';
  if (node.type !== 'CallExpression') return /^(Throw|New|Await|Assignment|TaggedTemplate)/.test(node.type);
  const { callee } = node;
  if (INERT_FUNCTION.test(getExpressionName(callee) ?? '')) return false;
  const method = callee.type === 'MemberExpression' && getExpressionName(callee.property);
  const isBuiltIn = method && (method in Array.prototype || method in String.prototype);
  // An identifier may name a function that asserts, as in `items.forEach(checkItem)`.
  return !isBuiltIn || node.arguments.some(({ type }) => type === 'Identifier' || type === 'MemberExpression');
}
