import { describe, expect, test } from 'vitest';
import { lintCollection } from '../../src/index.ts';
import { describeFindings, openBruCollection, validRequest } from './support.ts';

const lintTests = async (tests: string, files = {}) =>
  describeFindings(await openBruCollection({ a: { ...validRequest, tests }, ...files }));
const renderTests = (code: string) => `tests {\n  ${code}\n}\n`;

describe('checks that cannot fail', () => {
  test.each([
    ['test("a", () => { expect(res.status === 200); })', 'expect(res.status === 200); })'],
    ['test("a", () => { expect(res.body).to.be.an; })', 'expect(res.body).to.be.an; })'],
    ['test("a", () => { expect(1).to.eq(1).and.not; })', 'expect(1).to.eq(1).and.not; })'],
    ['test("a", () => {})', 'test("a", () => {})'],
    ['test("a", () => res.getStatus() === 200)', 'test("a", () => res.getStatus() === 200)'],
    ['test("a", function () { res.body.includes("x") })', 'test("a", function () { res.body.includes("x") })'],
  ])('%s is reported', async (code, text) => {
    expect(await lintTests(code)).toEqual([`ineffective-check ${text}`]);
  });

  test.each([
    'test("a", () => { expect(res.body).to.exist; expect([]).to.be.an("array").that.is.empty; })',
    'test("a", () => { const assertion = expect(1).to; assertion.equal(1); })',
    'test("a", () => { if (res.status !== 200) throw "status"; })',
    'test("a", () => { JSON.parse(res.body.text); })',
    'test("a", () => { res.body.forEach((item) => assert(item.id)); })',
    'const { checkItem } = require("./lib"); test("a", () => { res.body.forEach(checkItem); })',
    'const lib = require("./lib"); test("a", () => lib.checkStatus()); test("b", lib.checkBody)',
    'require("chai").should(); test("a", () => { res.body.ok.should.be.true; })',
    'test("a", () => console.log(res.getBody()))',
    'test("a", () => { bru.setVar("id", res.body.id); })',
  ])('%s is accepted', async (code) => {
    expect(await lintTests(code)).toEqual([]);
  });
});

describe('names in scripts', () => {
  test.each([
    ['pm.environment.set("a", 1); pm.test()', 'unknown-global pm.environment.set("a", 1); pm.test()'],
    ['{ const body = res.body; } console.log(body)', 'unknown-global body)'],
    ['bru.setEnvVariable("a", 1)', 'unknown-member bru.setEnvVariable("a", 1)'],
    ['const body = res.json()', 'unknown-member res.json()'],
    ['console.log(res.statusCode)', 'unknown-member res.statusCode)'],
    ['console.log(process.env.KEY)', 'process-env process.env.KEY)'],
  ])('%s is reported', async (code, finding) => {
    expect(await lintTests(code)).toEqual([finding]);
  });

  test.each([
    'body = res.body; console.log(body, new URL(res.url), Math.PI)',
    'function readBody() { return arguments[0] ?? hoisted; } var hoisted;',
    'if (typeof pm !== "undefined") pm.test();',
    'if (typeof process !== "undefined") console.log(process.env.KEY);',
    'console.log(res.data ?? res.body, req.getType?.(), typeof bru.future, res.hasOwnProperty("a"))',
    'await bru.sendRequest("/", (error, res) => console.log(res.data));',
  ])('%s is accepted', async (code) => {
    expect(await lintTests(code)).toEqual([]);
  });

  test.each([
    ['helpers = {}', 'helpers.run()', []],
    ['globalThis.helpers = {}', 'helpers.run()', []],
    ['Object.assign(globalThis, require("./lib"))', 'helpers.run()', []],
    ['bru.helpers = {}', 'bru.helpers.run()', []],
    ['bru.helpers = {}', 'helpers.run()', ['unknown-global helpers.run()']],
    ['const helpers = {}', 'helpers.run()', ['unknown-global helpers.run()']],
  ])('after %s in the collection, %s gives %j', async (shared, code, findings) => {
    expect(await lintTests(code, { 'collection.bru': renderTests(shared) })).toEqual(findings);
  });

  test.each([
    ['res.getBody()', 'post-response'],
    ['request.getUrl()', 'Did you mean "req"?'],
  ])('the remedy for %s in a pre-request script names the cause', async (code, remedy) => {
    const collection = await openBruCollection({ a: { ...validRequest, 'script:pre-request': code } });
    expect(await lintCollection(collection)).toMatchObject([
      { rule: 'unknown-global', remedy: expect.stringContaining(remedy) },
    ]);
  });
});
