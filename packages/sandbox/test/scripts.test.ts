import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createMemoryHost, createResponse, MODES, setUpSandbox } from './harness.ts';

describe.each(MODES)('scripts ($name)', ({ options, safe }) => {
  const { runScript, evaluateScript } = setUpSandbox(options);

  it('records tests in completion order, with the location and values of a failure', async () => {
    const { tests, failure, hasExpectOutsideTest } =
      await runScript(`test('slow', async () => { await bru.sleep(20); assert.isOk(1); });
      test('quick', () => expect(res.status).to.equal(200));
      test('wrong', () => {
        expect(res.body.id).to.equal(8);
      });
      test('misspelt', () => expect(1).to.be.tru);`);
    expect({ failure, hasExpectOutsideTest }).toEqual({});
    expect(tests).toEqual([
      {
        description: 'wrong',
        status: 'fail',
        error: 'expected 7 to equal 8',
        expected: 8,
        actual: 7,
        place: { file: 'level-0.bru', line: 13 },
      },
      expect.objectContaining({ description: 'misspelt', error: expect.stringContaining('Invalid Chai property') }),
      { description: 'quick', status: 'pass' },
      { description: 'slow', status: 'pass' },
    ]);
  });

  it('reports an expect outside any test', async () => {
    expect((await runScript("test('a', () => {}); expect(1).to.equal(1)")).hasExpectOutsideTest).toBe(true);
  });

  it('gives each level a scope of its own, shares globals, and stops at a throw', async () => {
    const { host, failure, tests } = await runScript([
      'const a = 1; shared = 5; return; throw 1',
      "const a = 2; bru.setVar('seen', [shared, __filename.endsWith('level-1.bru')]); test('kept', () => {});\n\nnull.x",
      "bru.setVar('late', 1)",
    ]);
    expect(host.variables.runtime).toEqual({ seen: [5, true] });
    expect(tests).toEqual([{ description: 'kept', status: 'pass' }]);
    expect(failure).toMatchObject({
      code: 'SCRIPT_ERROR',
      name: 'TypeError',
      place: { file: 'level-1.bru', line: 12 },
    });
  });

  it.each([
    ['let a;\nlet b = ;', 'SyntaxError', 11],
    ['if (true) {\n  let a;\n', 'SyntaxError', 11],
    ['let a;\r\nawait null;\r\nthrow new RangeError("no")', 'RangeError', 12],
    ["\nbru.setVar('a b', 1)", 'Error', 11],
    ["\n\nawait bru.sendRequest('500')", 'AxiosError', 12],
  ])('reports the error location of %j', async (code, name, line) => {
    expect((await runScript(code)).failure).toMatchObject({ name, place: { line } });
  });

  it('starts every phase from fresh globals and a fresh seed', async () => {
    const code = `const seen = [typeof leak, [].leak, bru.leak, require('moment').leak].join();
      leak = Array.prototype.leak = bru.leak = require('moment').leak = 1;
      return [seen, Math.random(), require('uuid').v4()]`;
    const [first, second] = [await evaluateScript(code), await evaluateScript(code)];
    expect(second[0]).toBe('undefined,,,');
    expect(second[1]).not.toBe(first[1]);
    expect(second[2]).not.toBe(first[2]);
  });

  it.each([
    ['Var', 'runtime'],
    ['EnvVar', 'environment'],
    ['GlobalEnvVar', 'global'],
    ['CollectionVar', 'collection'],
  ])('reads and writes each %s', async (suffix, scope) => {
    const host = createMemoryHost({ [scope]: { old: 1 } });
    const code = `bru.set${suffix}('a', { b: [1] }); bru.delete${suffix}('old');
      const seen = [bru.get${suffix}('a'), bru.has${suffix}('old'), bru.getAll${suffix}s()];
      bru.deleteAll${suffix}s();
      return [...seen, bru.has${suffix}('a')]`;
    expect(await evaluateScript(code, { host })).toEqual([{ b: [1] }, false, { a: { b: [1] } }, false]);
  });

  it.each([
    ["bru.setVar('', 1)", 'threw: Creating a variable without specifying a name is not allowed.'],
    ['bru.setEnvVar()', 'threw: Creating a env variable without specifying a name is not allowed.'],
    ["bru.getVar('a b')", expect.stringContaining('"a b" contains invalid characters!')],
    ['bru.resetOauth2Credential(1)', 'threw: credentialId must be a non-empty string'],
    ['bru.visualize()', 'threw: visualization type is required'],
    ['return undefined', undefined],
    ['return NaN', Number.NaN],
    ['return 10n', 10n],
    ['return new Date(0)', '1970-01-01T00:00:00.000Z'],
    ["return Buffer.from('a')", { type: 'Buffer', data: [97] }],
    ['const o = {}; return [o, o, undefined]', [{}, {}, null]],
    ['const o = {}; o.o = o; return o', '[object Object]'],
    ["bru.setVar('a', 'x'); return [bru.interpolate('{{a}}'), bru.interpolate({ k: '{{a}}' })]", ['x', { k: 'x' }]],
    ['return [bru.getEnvName(), bru.getCollectionName(), bru.isSafeMode()]', ['dev', 'Shop', safe]],
    ['return [bru.runner.iterationIndex, bru.runner.totalIterations]', [1, 3]],
    [
      "const d = bru.runner.iterationData; d.set('a', 0); d.set('b', 1); d.unset('a'); d.unset('b'); return d.stringify()",
      '{"a":0}',
    ],
    [
      "test('a', () => {}); return (await bru.getTestResults()).summary",
      { total: 1, passed: 1, failed: 0, skipped: 0 },
    ],
    ["return bru.utils.minifyJson('{ \"a\": 1 }') + bru.utils.minifyXml('<a>\\n <b/>\\n</a>')", '{"a":1}<a><b/></a>'],
  ])('%s', async (code, expected) => {
    expect(await evaluateScript(code)).toEqual(expected);
  });

  it('round-trips any string and any JSON value', async () => {
    const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\0u', '\0', '\ud800', 'a\u2028\r\nb'));
    const json = fc.jsonValue({ stringUnit: 'binary' }).map((value) => JSON.parse(JSON.stringify(value)));
    const values = await fc.sample(fc.oneof(text, json, fc.array(text)), { seed: 1, numRuns: 200 });
    const host = createMemoryHost({ environment: { ...values } });
    await runScript('for (let i = 0; i < 200; i++) bru.setVar(`${i}`, bru.getEnvVar(i))', { host });
    expect(Object.values(host.variables.runtime)).toEqual(values);
  });

  it('reports control flow calls', async () => {
    expect(await runScript("bru.setNextRequest('b'); bru.runner.skipRequest()")).toMatchObject({
      nextRequest: 'b',
      skipRequest: true,
    });
    expect(await runScript('bru.runner.setNextRequest(null); bru.runner.stopExecution()')).toMatchObject({
      nextRequest: null,
      stopExecution: true,
    });
  });

  it('formats console output', async () => {
    const { host } = await runScript("console.log('a', { b: [1] }, undefined); console.warn(new Error('no'))");
    expect(host.logs).toEqual(['log: a { b: [ 1 ] } undefined', 'warn: Error: no']);
  });

  it('reports the call site of a value only if it contains a template', async () => {
    const { host, callSites } = await runScript(
      `bru.setVar('plain', 'text');
      const before = String('{{other}}'); bru.setVar('echo', res.body); const after = String('{{other}}');
      bru.setEnvVar(
        'spelt', // (
        ['{{a}}', ')'].join(''),
      );
      if (true) req.setHeader('X-Key', \`\${1}{{key}}\`);
      req
        .setUrl('{{base}}/' + String(1));
      bru.setVar('nested', bru.interpolate('{{b}}') + '{{c}}');`,
      { response: createResponse('{{other}}') },
    );
    expect(host.callSites).toEqual({
      plain: '',
      echo: "bru.setVar('echo', res.body)",
      spelt: "bru.setEnvVar(\n        'spelt', // (\n        ['{{a}}', ')'].join(''),\n      )",
      '{{b}}': "bru.interpolate('{{b}}')",
      nested: "bru.setVar('nested', bru.interpolate('{{b}}') + '{{c}}')",
    });
    expect(callSites).toEqual({
      'header:x-key': "req.setHeader('X-Key', `${1}{{key}}`)",
      url: "req\n        .setUrl('{{base}}/' + String(1))",
    });
  });
});
