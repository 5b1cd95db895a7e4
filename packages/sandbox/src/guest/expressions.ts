/** Evaluates assertions and post-response variable expressions in the guest. */
import { isMisreadByBruno, parseOperand } from '../assertions/operand.ts';
import { getOperator } from '../assertions/operators.ts';
import type { AssertionCheck, AssertionOutcome, Assignment } from '../contract.ts';
import { bru } from './api/bru.ts';
import { req } from './api/request.ts';
import { createExpressionResponse } from './api/response.ts';
import { setVariable } from './api/variables.ts';
import { callHost, isSafeMode } from './runtime/bridge.ts';
import { job, report, runWithoutRecording } from './runtime/job.ts';
import { resetTracking } from './runtime/tracked-values.ts';
import { copyInSafeMode, isView, serializeError } from './runtime/values.ts';
import { expect, installBrunoMatch, toFailedOutcome } from './testing/chai.ts';

type Evaluate = (source: string) => unknown;

// Compiled from a string because strict mode forbids `with`.
const evaluateInScope = new Function('with (arguments[0]) return eval(arguments[1])');

function createEvaluator(use: 'assertion' | 'post-response'): Evaluate {
  const names = Object.assign(Object.create(null), callHost('getExpressionVariables', use), {
    bru,
    req,
    res: createExpressionResponse(),
  });
  const scope = new Proxy(names, {
    // In Bruno's developer mode an unknown name is undefined, not an error.
    has: (_, name) =>
      name !== 'eval' && name !== 'arguments' && (name in names || (!isSafeMode && !(name in globalThis))),
  });
  return (source) => {
    if (source === '') return '';
    const value = evaluateInScope(scope, isSafeMode ? source : `(() => { return ${source.trim()}\n})()`);
    return isView(value) ? value : copyInSafeMode(value);
  };
}

export function checkAssertions(checks: AssertionCheck[]): void {
  const evaluate = createEvaluator('assertion');
  if (isSafeMode) installBrunoMatch();
  for (const check of checks) {
    report.extensionsUsed = undefined;
    resetTracking();
    const outcome = evaluateAssertion(check, evaluate);
    const warning = outcome.warning ?? (outcome.status === 'pass' ? getCompatibilityWarning(check) : undefined);
    callHost('recordResult', { ...outcome, warning, assertsTrackedValue: report.assertsTrackedValue });
  }
}

function evaluateAssertion({ expression, operator, operands }: AssertionCheck, evaluate: Evaluate): AssertionOutcome {
  let actual: unknown;
  try {
    job.expression = expression;
    actual = evaluate(expression);
  } catch (error) {
    const { name, message } = serializeError(error);
    if (operator !== 'isUndefined' || name === 'SyntaxError') return { status: 'fail', error: message };
    return { status: 'pass', warning: `bru run fails this assertion, because its left side throws: ${message}` };
  }

  try {
    // Operands are already interpolated, so a template in them has no trusted call site.
    job.expression = '';
    const { assertWithChai, takesPattern } = getOperator(operator);
    const values = takesPattern ? operands : operands.map((operand) => evaluateOperand(operand, evaluate));
    runWithoutRecording(() => assertWithChai(expect(actual), values));
    return { status: 'pass' };
  } catch (error) {
    return toFailedOutcome(error);
  }
}

function evaluateOperand(source: string, evaluate: Evaluate): unknown {
  const operand = parseOperand(source);
  if ('value' in operand) return operand.value;
  return operand.quoted && !isSafeMode ? operand.template : evaluate(`\`${operand.template}\``);
}

function getCompatibilityWarning({ operator, operands }: AssertionCheck): string | undefined {
  if (report.extensionsUsed) return `bru run does not offer ${report.extensionsUsed.join(', ')} here.`;
  const misread = isSafeMode && !getOperator(operator).takesPattern ? operands.find(isMisreadByBruno) : undefined;
  return misread && `bru run reads ${misread.trim()} as ${Number.parseInt(misread, 10)}.`;
}

export function assignVariables(assignments: Assignment[]): void {
  const evaluate = createEvaluator('post-response');
  for (const { name, expression } of assignments) {
    try {
      job.expression = expression;
      const value = evaluate(expression);
      if (name) setVariable('runtime', name, value);
      callHost('recordResult', {});
    } catch (error) {
      callHost('recordResult', { error: serializeError(error).message });
    }
  }
}
