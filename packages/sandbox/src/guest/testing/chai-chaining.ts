/// <reference path="./chai-core.d.ts" />
/**
 * Each step of a chain such as `.to.be.a()` creates an object with a copy of the flags. chai's implementation of that
 * dominates an assertion's time in QuickJS, so this module redefines chai's assertions with cheaper chaining helpers.
 */
import defineAssertions from 'chai/lib/chai/core/assertions.js';
import { job } from '../runtime/job.ts';
import { recordAssertion } from './activity.ts';
import { FAST_PATHS, type Flags } from './chai-fast-path.ts';

type Link = { __flags?: Flags };
type ChainStep = (this: Link, ...args: unknown[]) => unknown;

function accessFlag(link: Link, key: string, ...value: unknown[]): unknown {
  link.__flags ??= Object.create(null) as Flags;
  if (value.length !== 1) return link.__flags[key];
  link.__flags[key] = value[0];
  return undefined;
}

export function installFastChaining(chai: Chai.ChaiStatic): void {
  const { prototype } = chai.Assertion;
  const util = chai.util as Omit<Chai.ChaiUtils, 'addLengthGuard'> & {
    addLengthGuard(fn: object, name: string, isChainable: boolean): object;
  };
  const { call, apply } = Function.prototype;
  const callable = { __proto__: prototype, call, apply };

  // A script may redefine a method that has a fast path.
  let isDefiningBuiltIns = true;
  const ChainLink = function (this: Link, flags: Flags) {
    this.__flags = flags;
  } as unknown as new (
    flags: Flags,
  ) => Link;
  ChainLink.prototype = prototype;

  /** Tracking inspects the operands of each `assert` call, so it disables the fast path. */
  function addFastPath(name: string, step: ChainStep): ChainStep {
    const passes = isDefiningBuiltIns ? FAST_PATHS.get(name) : undefined;
    if (!passes) return step;
    return function (...args) {
      const flags = this.__flags as Flags;
      const hasPassed = args.length === 1 && !flags.negate && !job.tracked && passes(flags, args[0]);
      return hasPassed ? recordAssertion() : step.apply(this, args);
    };
  }

  /** chai's `ssfi` flag is the function at which a failure's stack trace starts. */
  function createChainMethod(step: ChainStep | undefined): ChainStep {
    return function chainMethod(...args) {
      const flags = this.__flags ?? {};
      if (!flags.lockSsfi) flags.ssfi = chainMethod;
      const result = step?.apply(this, args);
      return result !== undefined ? result : new ChainLink({ __proto__: null, ...this.__flags });
    };
  }

  const overrides = {
    flag: accessFlag,
    inspect: memoizeLastString(util.inspect),

    addProperty(owner: object, name: string, step?: ChainStep): void {
      Object.defineProperty(owner, name, { get: createChainMethod(step), configurable: true });
    },

    addMethod(owner: object, name: string, step: ChainStep): void {
      Reflect.set(
        owner,
        name,
        util.proxify(util.addLengthGuard(createChainMethod(addFastPath(name, step)), name, false), name),
      );
    },

    addChainableMethod(
      owner: { __methods: Flags },
      name: string,
      method: ChainStep,
      chainingBehavior: ChainStep = () => {},
    ): void {
      // chai's `overwriteChainableMethod` replaces these properties.
      const behavior = { method: addFastPath(name, method), chainingBehavior };
      owner.__methods[name] = behavior;
      const length =
        Object.getOwnPropertyDescriptor(
          util.addLengthGuard(() => {}, name, true),
          'length',
        ) ?? {};
      function get(this: Link): ChainStep {
        behavior.chainingBehavior.call(this);
        const chainMethod: ChainStep & Link = Object.defineProperty(
          createChainMethod(behavior.method),
          'length',
          length,
        );
        chainMethod.__flags = this.__flags;
        return Object.setPrototypeOf(chainMethod, callable);
      }
      Object.defineProperty(owner, name, { get, configurable: true });
    },
  };
  defineAssertions(chai, Object.assign(util, overrides));
  isDefiningBuiltIns = false;
}

/** Caches the last string's result: chai formats both the message and the negated message of every assertion. */
function memoizeLastString(inspect: Chai.ChaiUtils['inspect']): Chai.ChaiUtils['inspect'] {
  let last: { value: string; text: string } | undefined;
  return (value, ...options) => {
    if (typeof value !== 'string' || options.length > 0) return inspect(value, ...options);
    if (last?.value !== value) last = { value, text: inspect(value) };
    return last.text;
  };
}
