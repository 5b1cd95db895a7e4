/**
 * chai formats the failure messages of an assertion before it evaluates the result, which dominates the time of a
 * passing one. These predicates return true only if chai's method would pass; `false` falls back to chai.
 */
export type Flags = Record<string, unknown>;
export type FastPath = (flags: Flags, operand: unknown) => boolean;

const { isArray } = Array;
const { indexOf } = Array.prototype;

const isPrimitive = (value: unknown): boolean => typeof value !== 'object' && typeof value !== 'function';

const hasType: FastPath = ({ object }, type) =>
  isPrimitive(object) ? typeof object === type : type === 'array' && isArray(object) && !(Symbol.toStringTag in object);

const isEqual: FastPath = ({ object, deep }, expected) => !deep && object === expected;

const includesValue: FastPath = ({ object, deep }, member) =>
  typeof object === 'string'
    ? typeof member === 'string' && object.includes(member)
    : !deep && hasType({ object }, 'array') && indexOf.call(object, member) !== -1;

/** As in chai, the property's value becomes the subject of the rest of the chain. */
const hasProperty: FastPath = (flags, name) => {
  const { object, nested, own } = flags;
  if (nested || own || typeof name !== 'string' || typeof object !== 'object' || !object || !(name in object))
    return false;
  flags.object = (object as Flags)[name];
  return true;
};

/** The fast paths by method name, for a call with one argument in a chain that is not negated. */
export const FAST_PATHS: ReadonlyMap<string, FastPath> = new Map([
  ['a', hasType],
  ['an', hasType],
  ['equal', isEqual],
  ['equals', isEqual],
  ['eq', isEqual],
  ['include', includesValue],
  ['includes', includesValue],
  ['contain', includesValue],
  ['contains', includesValue],
  ['property', hasProperty],
]);
