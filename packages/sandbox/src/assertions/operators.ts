/// <reference types="chai-string" />

export interface Operator {
  /** Throws chai's `AssertionError` if `subject` fails the assertion. */
  assertWithChai(subject: Chai.Assertion, operands: unknown[]): unknown;
  /** Returns true only if `assertWithChai` is certain to pass, so that the fast path need not load chai. */
  passesWithoutChai?(actual: unknown, operands: unknown[]): boolean;
  /** The operand is a regular expression's source, not a literal. */
  takesPattern?: true;
}

function createComparisonOperator(
  method: 'above' | 'least' | 'below' | 'most',
  compare: (a: number, b: number) => boolean,
): Operator {
  return {
    assertWithChai: (subject, [bound]) => subject.to.be[method](bound as number),
    passesWithoutChai: (actual, [bound]) =>
      typeof actual === 'number' && typeof bound === 'number' && compare(actual, bound),
  };
}

function createConstantOperator(name: 'null' | 'undefined' | 'true' | 'false', value: unknown): Operator {
  return { assertWithChai: (subject) => subject.to.be[name], passesWithoutChai: (actual) => actual === value };
}

function createTypeOperator(type: string): Operator {
  return { assertWithChai: (subject) => subject.to.be.a(type), passesWithoutChai: (actual) => typeof actual === type };
}

function createAffixOperator(method: 'startsWith' | 'endsWith'): Operator {
  return {
    assertWithChai: (subject, [part]) => subject.to[method](part as string),
    passesWithoutChai: (actual, [part]) =>
      typeof actual === 'string' && typeof part === 'string' && actual[method](part),
  };
}

function getLength(value: unknown): number {
  return typeof value === 'string' || Array.isArray(value) ? value.length : Number.NaN;
}

function containsValue(container: unknown, part: unknown): boolean | undefined {
  if (Array.isArray(container)) return container.includes(part);
  return typeof container === 'string' ? container.includes(String(part)) : undefined;
}

const eq: Operator = {
  assertWithChai: (subject, [expected]) => subject.to.equal(expected),
  passesWithoutChai: (actual, [expected]) => actual === expected,
};

const OPERATORS: Record<string, Operator> = {
  eq,
  neq: {
    assertWithChai: (subject, [expected]) => subject.to.not.equal(expected),
    passesWithoutChai: (actual, [expected]) => actual !== expected,
  },
  gt: createComparisonOperator('above', (a, b) => a > b),
  gte: createComparisonOperator('least', (a, b) => a >= b),
  lt: createComparisonOperator('below', (a, b) => a < b),
  lte: createComparisonOperator('most', (a, b) => a <= b),
  in: {
    assertWithChai: (subject, list) => subject.to.be.oneOf(list),
    passesWithoutChai: (actual, list) => list.includes(actual),
  },
  notIn: {
    assertWithChai: (subject, list) => subject.to.not.be.oneOf(list),
    passesWithoutChai: (actual, list) => !list.includes(actual),
  },
  contains: {
    assertWithChai: (subject, [part]) => subject.to.include(part),
    passesWithoutChai: (actual, [part]) => containsValue(actual, part) === true,
  },
  notContains: {
    assertWithChai: (subject, [part]) => subject.to.not.include(part),
    passesWithoutChai: (actual, [part]) => containsValue(actual, part) === false,
  },
  length: {
    assertWithChai: (subject, [length]) => subject.to.have.lengthOf(length as number),
    passesWithoutChai: (actual, [length]) => getLength(actual) === length,
  },
  // A pattern can backtrack exponentially, so it is always evaluated under the sandbox's limits.
  matches: {
    takesPattern: true,
    assertWithChai: (subject, [pattern]) => subject.to.match(new RegExp(pattern as string)),
  },
  notMatches: {
    takesPattern: true,
    assertWithChai: (subject, [pattern]) => subject.to.not.match(new RegExp(pattern as string)),
  },
  startsWith: createAffixOperator('startsWith'),
  endsWith: createAffixOperator('endsWith'),
  between: {
    assertWithChai: (subject, [low, high]) => subject.to.be.within(low as number, high as number),
    passesWithoutChai: (actual, [low, high]) =>
      typeof actual === 'number' &&
      typeof low === 'number' &&
      typeof high === 'number' &&
      actual >= low &&
      actual <= high,
  },
  isEmpty: { assertWithChai: (subject) => subject.to.be.empty, passesWithoutChai: (actual) => getLength(actual) === 0 },
  isNotEmpty: {
    assertWithChai: (subject) => subject.to.not.be.empty,
    passesWithoutChai: (actual) => getLength(actual) > 0,
  },
  isNull: createConstantOperator('null', null),
  isUndefined: createConstantOperator('undefined', undefined),
  isDefined: {
    assertWithChai: (subject) => subject.to.not.be.undefined,
    passesWithoutChai: (actual) => actual !== undefined,
  },
  isTruthy: createConstantOperator('true', true),
  isFalsy: createConstantOperator('false', false),
  isJson: {
    assertWithChai: (subject) => Reflect.get(subject.to.be, 'json'),
    passesWithoutChai: (actual) => typeof actual === 'object' && actual !== null && !ArrayBuffer.isView(actual),
  },
  isNumber: createTypeOperator('number'),
  isString: createTypeOperator('string'),
  isBoolean: createTypeOperator('boolean'),
  isArray: {
    assertWithChai: (subject) => subject.to.be.a('array'),
    passesWithoutChai: (actual) => Array.isArray(actual),
  },
};

export function getOperator(name: string): Operator {
  return Object.hasOwn(OPERATORS, name) ? (OPERATORS[name] as Operator) : eq;
}
