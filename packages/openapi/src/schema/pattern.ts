import { type Context, createContext, Script } from 'node:vm';
import { KennelError } from '@kennel/bruno-core';
import { PATTERN_TIMEOUT_MS } from '../limits.ts';

export interface Pattern {
  test(input: string): boolean;
}

/** A match with fewer worst-case steps runs without a timeout, because a timeout requires a watchdog thread. */
const MAX_UNGUARDED_STEP_COUNT = 1e7;

let guard: { script: Script; context: Context } | undefined;

/** Returns undefined if `source` is not an ECMAScript pattern. Many documents use escapes that the `u` flag rejects. */
export function parsePattern(source: string): RegExp | undefined {
  for (const flags of ['u', '']) {
    try {
      return new RegExp(source, flags);
    } catch {}
  }
  return undefined;
}

/** Compiles a valid `source`. A match that times out throws LIMIT_EXCEEDED, and so does every later guarded match. */
export function compilePattern(source: string): Pattern {
  const regExp = parsePattern(source) as RegExp;
  const estimateStepCount = createStepEstimator(source);
  let hasTimedOut = false;
  return {
    test(input) {
      if (estimateStepCount(input.length) < MAX_UNGUARDED_STEP_COUNT) return regExp.test(input);
      guard ??= { script: new Script('run()'), context: createContext() };
      guard.context.run = () => regExp.test(input);
      try {
        if (!hasTimedOut) return guard.script.runInContext(guard.context, { timeout: PATTERN_TIMEOUT_MS });
      } catch {
        hasTimedOut = true;
      }
      const message = `Matching the pattern ${source.slice(0, 80)} takes more than ${PATTERN_TIMEOUT_MS} ms.`;
      throw new KennelError('LIMIT_EXCEEDED', message);
    },
  };
}

/** Bounds backtracking: a repetition multiplies the paths by the input length, and an alternative doubles them. */
function createStepEstimator(source: string): (inputLength: number) => number {
  const operators = source.replace(/\\.|\[(\\.|[^\]\\])*\]/gs, 'a').replaceAll('(?:', '(');
  if (/\)[*+{]/.test(operators)) return () => Number.POSITIVE_INFINITY;
  const countMatches = (operator: RegExp) => operators.match(operator)?.length ?? 0;
  const isAnchored = operators.startsWith('^') && !operators.includes('|');
  const exponent = countMatches(/[*+]|,\d*\}/g) + (isAnchored ? 0 : 1);
  const factor = source.length * 2 ** countMatches(/[|?]/g);
  return (inputLength) => factor * (inputLength + 1) ** exponent;
}
