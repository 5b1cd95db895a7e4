import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { passesFastPath } from '../src/assertions/fast-path.ts';
import { createJob, createMemoryHost, createResponse, MODES, setUpSandbox } from './harness.ts';

const body = {
  id: 7,
  name: 'Ada',
  none: null,
  yes: true,
  list: [1, 2],
  empty: {},
  big: '9007199254740993',
  'a-b': 1000,
};
const job = createJob('', { response: createResponse(body) });
const createCheck = (expression, operator, ...operands) => ({ expression, operator, operands });

/** Columns: a passing expression, the operator, its operands, a failing expression, and Bruno's message. */
const OPERATORS = [
  ['res.body.id', 'eq', ['7'], 'res.body.name', "expected 'Ada' to equal 7"],
  ['res.body.name', 'neq', ['7'], 'res.body.id', 'expected 7 to not equal 7'],
  ['res.status', 'gt', ['7'], 'res.body.id', 'expected 7 to be above 7'],
  ['res.status', 'gte', ['200'], 'res.body.name', "expected 'Ada' to be a number or a date"],
  ['res.body.id', 'lt', ['200'], 'res.status', 'expected 200 to be below 200'],
  ['res.body.id', 'lte', ['7'], 'res.status', 'expected 200 to be at most 7'],
  ['res.body.id', 'in', ['7', '"a"'], 'res.status', "expected 200 to be one of [ 7, 'a' ]"],
  ['res.status', 'notIn', ['7'], 'res.body.id', 'expected 7 to not be one of [ 7 ]'],
  ['res.body.list', 'contains', ['2'], 'res.body.name', "expected 'Ada' to include 2"],
  ['res.body.list', 'notContains', ['d'], 'res.body.name', "expected 'Ada' to not include 'd'"],
  ['res.body.list', 'length', ['2'], 'res.body.name', "expected 'Ada' to have a length of 2 but got 3"],
  ['res.body.name', 'matches', ['d'], 'res.body.x', 'expected undefined to match /d/'],
  ['res.body.id', 'notMatches', ['^A'], 'res.body.name', "expected 'Ada' not to match /^A/"],
  ['res.body.name', 'startsWith', ['A'], 'res.body.id', 'expected 7 to start with A'],
  ['res.body.name', 'endsWith', ['a'], 'res.statusText', 'expected OK to end with a'],
  ['res.body.id', 'between', ['7', '8'], 'res.status', 'expected 200 to be within 7..8'],
  ['res.body.empty', 'isEmpty', [], 'res.body.list', 'expected [ 1, 2 ] to be empty'],
  ['res.body.list', 'isNotEmpty', [], 'res.body.empty', 'expected {} not to be empty'],
  ['res.body.none', 'isNull', [], 'res.body.x', 'expected undefined to be null'],
  ['res.body.x', 'isUndefined', [], 'res.body.none', 'expected null to be undefined'],
  ['res.body.none', 'isDefined', [], 'res.body.x', 'expected undefined not to be undefined'],
  ['res.body.yes', 'isTruthy', [], 'res.body.id', 'expected 7 to be true'],
  ['!res.body.yes', 'isFalsy', [], 'res.body.none', 'expected null to be false'],
  ['res.body.list', 'isJson', [], 'res.body.name', "expected 'Ada' to be JSON"],
  ['res.body.id', 'isNumber', [], 'res.body.name', "expected 'Ada' to be a number"],
  ['res.body.name', 'isString', [], 'res.body.id', 'expected 7 to be a string'],
  ['res.body.yes', 'isBoolean', [], 'res.body.id', 'expected 7 to be a boolean'],
  ['res.body.list', 'isArray', [], 'res.body.empty', 'expected {} to be an array'],
];

describe.each(MODES)('expressions ($name)', ({ options, safe }) => {
  const { sandbox } = setUpSandbox(options);
  const runChecks = (...checks) =>
    sandbox.checkAssertions(job, checks, createMemoryHost({ runtime: { expectedId: 7 } }));

  it.each(OPERATORS)('%s %s %j', async (passing, operator, operands, failing, error) => {
    const checks = [passing, failing, `(${passing})`].map((expression) =>
      createCheck(expression, operator, ...operands),
    );
    expect(await runChecks(...checks)).toEqual([
      { status: 'pass' },
      expect.objectContaining({ status: 'fail', error }),
      { status: 'pass' },
    ]);
  });

  it.each([
    ['expectedId', '${res.body.id}', 'fail'],
    ['`${expectedId}`', '${res.body.id}', 'pass'],
    ['res.body.id', '"7"', 'fail'],
    ['res.body.big', '9007199254740993', 'pass'],
    ["res('list[1]') + bru.getVar('expectedId')", '9', 'pass'],
    ["req.getHeader('X-One')", "'1'", 'pass'],
    ['res.body.list', '[1,2]', 'fail'],
    ['res.getStatus()', '200', 'fail'],
    ['unknown', 'undefined', safe ? 'fail' : 'pass'],
    ['res.body.name', '"${res.body.name}"', safe ? 'pass' : 'fail'],
  ])('%s eq %s: %s', async (expression, operand, status) => {
    expect(await runChecks(createCheck(expression, 'eq', operand))).toMatchObject([{ status }]);
  });

  it('fails a left side that throws, except for isUndefined, and warns where bru differs', async () => {
    const outcomes = await runChecks(
      createCheck('res.body.x.y', 'isDefined'),
      createCheck('res.body..y', 'isUndefined'),
      createCheck('res.body.x.y', 'isUndefined'),
      createCheck("res.body['a-b']", 'eq', '1e3'),
      createCheck("res.jq('list[0]')", 'eq', '1'),
    );
    expect(outcomes.map(({ status }) => status)).toEqual(['fail', 'fail', 'pass', 'pass', 'pass']);
    expect(outcomes.map(({ warning }) => warning !== undefined)).toEqual([false, false, true, safe, safe]);
  });

  it('times out a nonterminating expression and keeps the other results', async () => {
    const checks = [
      createCheck('1', 'eq', '1'),
      createCheck("'a'.repeat(60) + 'b'", 'matches', '(a+)+$'),
      createCheck('res.status', 'eq', '200'),
    ];
    const outcomes = await sandbox.checkAssertions({ ...job, limits: { computeMs: 400 } }, checks, createMemoryHost());
    expect(outcomes).toEqual([
      { status: 'pass' },
      { status: 'fail', error: expect.stringContaining('400 ms') },
      { status: 'pass' },
    ]);
  });

  it('blocks requests from an expression', async () => {
    const host = createMemoryHost();
    await sandbox.checkAssertions(job, [createCheck('1', 'neq', "${bru.sendRequest('a').catch(() => {})}")], host);
    expect(host.sent).toEqual([]);
  });

  it('assigns post-response variables in order, and lists those that throw', async () => {
    const host = createMemoryHost();
    const assignVariables = (entries) =>
      sandbox.assignVariables(
        job,
        Object.entries(entries).map(([name, expression]) => ({ name, expression })),
        host,
      );
    expect(await assignVariables({ list: 'res.body.list', missing: 'res.body.x' })).toEqual([]);
    const errors = await assignVariables({
      a: 'list.length',
      bad: 'res.body.x.y',
      b: "bru.getVar('a') + 1",
      'c d': '1',
      t: "'{{a}}'",
    });
    expect(errors.map(({ name }) => name)).toEqual(['bad', 'c d']);
    expect(host.variables.runtime).toEqual({ list: [1, 2], a: 2, b: 3, t: '{{a}}' });
    expect(host.callSites.t).toBe("'{{a}}'");
  });
});

describe('the assertion fast path', () => {
  const { sandbox } = setUpSandbox(MODES[0].options);

  it('passes nothing that chai would fail', async () => {
    const scalar = fc.constantFrom(0, 1, -1.5, '', '1', 'a', 'ab', 'null', true, false, null);
    const value = fc.oneof(scalar, fc.array(scalar, { maxLength: 2 }), fc.record({ a: scalar }));
    const operand = fc.constantFrom('0', '1', '-1.5', '"1"', "'a'", 'a', 'b', '', 'true', 'null', 'undefined');
    const path = fc.constantFrom('.v', '.v.length', '.v[0]', '.v["a"]', '.v.constructor', '.x');
    const checks = fc.tuple(path, fc.constantFrom(...OPERATORS), operand, operand);

    let comparedCount = 0;
    for (const [seed, v] of (await fc.sample(value, { seed: 1, numRuns: 60 })).entries()) {
      const response = createResponse(JSON.parse(JSON.stringify({ v })));
      const fastPathChecks = (await fc.sample(checks, { seed, numRuns: 150 }))
        .map(([steps, row, ...operands]) =>
          createCheck(`res.body${steps}`, row[1], ...operands.slice(0, row[2].length)),
        )
        .filter((check) => passesFastPath(check, response));
      const engineChecks = fastPathChecks.map((check) => ({ ...check, expression: `(${check.expression})` }));
      const outcomes = await sandbox.checkAssertions({ ...job, response }, engineChecks, createMemoryHost());
      expect(fastPathChecks.filter((_, index) => outcomes[index].status === 'fail')).toEqual([]);
      comparedCount += fastPathChecks.length;
    }
    expect(comparedCount).toBeGreaterThan(500);
  });
});
