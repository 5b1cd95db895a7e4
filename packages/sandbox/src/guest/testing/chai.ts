import chai from 'chai';
import chaiString from 'chai-string';
import type { AssertionOutcome } from '../../contract.ts';
import { isSafeMode } from '../runtime/bridge.ts';
import { recordExtensionUse } from '../runtime/job.ts';
import { isObject, isView, serializeError, toPlainValue } from '../runtime/values.ts';
import { installFastChaining } from './chai-chaining.ts';
import { addJsonAssertions } from './json-assertions.ts';
import { installPropertyGuard } from './property-guard.ts';

export { chai };
export const { expect } = chai;
export const assert: Chai.AssertStatic = chai.assert;

const { prototype } = chai.Assertion;

/** Bruno's `match` for assertions and developer mode: unlike chai's, it never matches `undefined`. */
export function installBrunoMatch(): void {
  chai.Assertion.addMethod('match', function (pattern: RegExp) {
    const subject = chai.util.inspect(this._obj);
    const matches = this._obj !== undefined && pattern.test(this._obj);
    this.assert(
      matches,
      `expected ${subject} to match ${pattern}`,
      `expected ${subject} not to match ${pattern}`,
      undefined,
    );
  });
}

function addStringAssertions(): void {
  const builtInNames = new Set(Object.getOwnPropertyNames(prototype));
  chai.use(chaiString);
  // These assertions are missing only in Bruno's safe mode.
  if (!isSafeMode) return;
  for (const [name, { get, value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (builtInNames.has(name)) continue;
    Object.defineProperty(prototype, name, {
      configurable: true,
      get() {
        recordExtensionUse(`chai-string's ${name}`);
        return get ? get.call(this) : value;
      },
    });
  }
}

export function toFailedOutcome(error: unknown): AssertionOutcome {
  const { message, expected, actual, showDiff }: Record<string, unknown> = isObject(error) ? error : {};
  const outcome = {
    status: 'fail',
    error: message ? serializeError(error).message : 'An unexpected error occurred.',
  } as const;
  return showDiff && !isView(actual)
    ? { ...outcome, expected: toPlainValue(expected), actual: toPlainValue(actual) }
    : outcome;
}

if (isSafeMode) installFastChaining(chai);
addJsonAssertions(chai);
addStringAssertions();
if (isSafeMode) installPropertyGuard(chai);
else installBrunoMatch();
