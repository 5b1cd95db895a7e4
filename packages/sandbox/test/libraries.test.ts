import { createHmac, generateKeyPairSync } from 'node:crypto';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { describe, expect, it } from 'vitest';
import { createMemoryHost, MODES, setUpSandbox } from './harness.ts';

const OUTSIDE_COLLECTION_ERROR = 'threw: Access to files outside of the collectionPath is not allowed.';
const DOT_FILE_ERROR = 'threw: A script cannot require a file or folder whose name starts with a dot.';

describe.each(MODES)('libraries ($name)', ({ options, safe }) => {
  const { runScript, evaluateScript } = setUpSandbox(options);

  it.each([
    ["require('moment').utc(0).add(1, 'day').format('YYYY-MM-DD')", '1970-01-02'],
    ["require('crypto-js').HmacSHA256('a', 'k').toString()", createHmac('sha256', 'k').update('a').digest('hex')],
    ["((c) => c.AES.decrypt(c.AES.encrypt('a', 'k').toString(), 'k').toString(c.enc.Utf8))(require('crypto-js'))", 'a'],
    ["[require('btoa')('é'), require('atob')('6Q'), btoa('a'), atob('YQ==')]", ['6Q==', 'é', 'YQ==', 'a']],
    ["require('buffer').Buffer.from('é').toString('hex')", 'c3a9'],
    ["require('tv4').validate(1, { type: 'string' })", false],
    ["require('ajv-formats')(new (require('ajv'))()).validate({ type: 'string', format: 'email' }, 'a')", false],
    [
      "new (require('ajv'))().compile({ type: 'text' })",
      expect.stringMatching(/^threw: schema is invalid: data\/type/),
    ],
    ["require('uuid').v5('a', '6ba7b810-9dad-11d1-80b4-00c04fd430c8')", '4f3f2898-69e3-5a0d-820a-c4e87987dbce'],
    ["((u) => [u.v1(), u.v4(), u.v7()].map(u.version))(require('uuid'))", [1, 4, 7]],
    ["require('nanoid').nanoid(5).length", safe ? 21 : 5],
    ["require('path').resolve(bru.cwd(), 'a', '..') === bru.cwd()", true],
    ["jwt.verify(require('jsonwebtoken').sign({ a: 1 }, 'k', { noTimestamp: true }), 'k')", { a: 1 }],
    ["new Promise((done) => jwt.verify(jwt.sign({}, 'k'), 'x', (error) => done(error.message)))", 'invalid signature'],
    ["require('lodash').chunk([1, 2, 3], 2)", [[1, 2], [3]]],
    ["new URL('../b?q=é', 'http://localhost/a/').href", 'http://localhost/b?q=%C3%A9'],
    [
      "[new TextDecoder().decode(new TextEncoder().encode('é😀')), new TextDecoder('utf-16le').decode(Uint8Array.of(97, 0))]",
      ['é😀', 'a'],
    ],
    ['structuredClone(new Map([[1, new Date(5)]])).get(1).getTime()', 5],
    ['crypto.getRandomValues(new Uint32Array(8)).some((n) => n > 255)', true],
    [
      'new Promise((done) => { let n = 0; const t = setInterval(() => ++n > 2 && (clearInterval(t), done(n)), 1); })',
      3,
    ],
    ['new Date(0).getTimezoneOffset() + 0', new Date(0).getTimezoneOffset()],
    ["new Date(0).toLocaleTimeString('en-US', { timeZone: 'Asia/Tokyo', hour12: false })", '09:00:00'],
    ["new Date(0).toLocaleDateString('de-DE', { timeZone: 'UTC', dateStyle: 'long' })", '1. Januar 1970'],
    ["new Date(0).toLocaleString('sv-SE', { timeZone: 'UTC' })", '1970-01-01 00:00:00'],
    ["new Date(NaN).toLocaleString('en')", 'Invalid Date'],
    ["new Date(0).toLocaleString('en', { timeZone: 'None' })", 'threw: Invalid time zone specified: None'],
    ["[(1234.5).toLocaleString('de-DE'), 12345n.toLocaleString('en-US')]", ['1.234,5', '12,345']],
    ["['a10', 'a2'].sort((a, b) => a.localeCompare(b, undefined, { numeric: true }))", ['a2', 'a10']],
    ["['i'.toLocaleUpperCase('tr'), 'I'.toLocaleLowerCase('tr')]", ['İ', 'ı']],
    ["require('missing')", 'threw: Cannot find module missing'],
  ])('%s', async (expression, expected) => {
    expect(await evaluateScript(`return ${expression}`)).toEqual(expected);
  });

  it('signs with an RSA key', async () => {
    const pem = { format: 'pem', type: 'pkcs1' };
    const keys = generateKeyPairSync('rsa', { modulusLength: 2048, publicKeyEncoding: pem, privateKeyEncoding: pem });
    const code =
      "return jwt.verify(jwt.sign({ a: 1 }, bru.getVar('privateKey'), { algorithm: 'RS256' }), bru.getVar('publicKey')).a";
    expect(await evaluateScript(code, { host: createMemoryHost({ runtime: keys }) })).toBe(1);
  });

  it.each([
    ["to.be.json.and.have.jsonBody('items[1].n', 1)", undefined],
    ['to.have.jsonBody({ id: 7, items: [{ n: 2 }, { n: 1 }] })', undefined],
    ['to.have.jsonBody(\'["items"].2\')', 'expected body to have nested property \'["items"].2\''],
    ["to.have.jsonSchema({ type: 'object', required: ['id'] })", undefined],
    ["to.have.jsonSchema({ type: 'object', odd: 1 }, { strict: false })", undefined],
    [
      "to.have.jsonSchema({ type: 'array' })",
      expect.stringMatching(/to match JSON schema, validation errors: .*must be array/),
    ],
    ['to.have.jsonSchema({ odd: 1 })', 'JSON schema compile error: strict mode: unknown keyword: "odd"'],
    ["to.have.jsonSchema({ $schema: 'x' })", expect.stringContaining('Unsupported JSON Schema version: "x"')],
  ])('expect(res.body).%s', async (chain, error) => {
    const { tests } = await runScript(`test('t', () => expect(res.body).${chain})`);
    expect(tests.map((test) => test.error)).toEqual([error]);
  });

  it('waits for a timer after the response, but not for a cleared one or for the end of an interval', async () => {
    const { host, failure } = await runScript(`setTimeout(() => bru.setVar('late', 1), 200);
      clearTimeout(setTimeout(() => bru.setVar('cleared', 1), 1e6));
      setInterval(() => {}, 1e6)`);
    expect({ failure, ...host.variables.runtime }).toEqual({ late: 1 });
  });

  it('lists the extensions that a script uses, but not the globals that libraries feature-detect', async () => {
    const { extensionsUsed, failure } =
      await runScript(`require('lodash'); require('moment'); require('uuid').v4(); require('crypto-js');
      new URL('http://localhost'); expect('ab').to.startWith('a'); res.getSetCookies()`);
    expect(failure).toBeUndefined();
    expect(extensionsUsed).toEqual([
      ...(safe ? ['lodash', 'URL', "chai-string's startWith"] : []),
      'res.getSetCookies',
    ]);
  });

  it('lists a locale argument or a header name only if Bruno gives another result', async () => {
    const unaffected =
      "(1).toLocaleString('de'); 'a'.localeCompare('c', 'en'); req.getHeader('X-One'); req.getHeader('none')";
    expect((await runScript(unaffected)).extensionsUsed).toBeUndefined();
    expect((await runScript("(1.5).toLocaleString('de'); req.getHeader('x-one')")).extensionsUsed).toEqual([
      ...(safe ? ['the locale arguments of toLocaleString'] : []),
      'req.getHeader with another letter case',
    ]);
  });

  it('requires files inside the collection only', async () => {
    const directory = createTemporaryDirectory({
      'api/lib/a.js': "\uFEFFexports.name = bru.getCollectionName() + require('./b').b + require('../data.json').c",
      'api/lib/b.js': "require('./a'); module.exports = { b: 1 }",
      'api/lib/bad.js': '\nnull.x',
      'api/data.json': '{ "c": 2 }',
      'api/.env': 'module.exports = 1',
      'shared/util.js': 'module.exports = 3',
    });
    const root = join(directory, 'api');
    symlinkSync(join(directory, 'shared/util.js'), join(root, 'escape.js'));
    symlinkSync(join(root, '.env'), join(root, 'hidden.js'));
    const requireModule = (name, fields) =>
      evaluateScript(`return require(${JSON.stringify(name)})`, { root, ...fields });

    expect(await requireModule('./lib/a')).toEqual({ name: 'Shop12' });
    expect(await requireModule('./none')).toBe('threw: Cannot find module ./none');
    for (const name of ['../shared/util', '../none', './escape', join(directory, 'shared/util.js')]) {
      expect(await requireModule(name)).toBe(OUTSIDE_COLLECTION_ERROR);
    }
    for (const name of ['./.env', './hidden']) expect(await requireModule(name)).toBe(DOT_FILE_ERROR);
    expect(await requireModule('../shared/util', { additionalContextRoots: ['../shared'] })).toBe(
      safe ? OUTSIDE_COLLECTION_ERROR : 3,
    );
    expect((await runScript("require('./lib/bad')", { root })).failure.place).toEqual({
      file: join('lib', 'bad.js'),
      line: 2,
    });
  });
});

describe.each(MODES.filter(({ safe }) => safe))('safe mode ($name)', ({ options }) => {
  const { runScript, evaluateScript } = setUpSandbox(options);

  it("has Bruno's globals", async () => {
    const { failure, extensionsUsed } =
      await runScript(`moment(); tv4.validate(1, {}); addFormats(new Ajv()); axios.get.length;
      nanoid.nanoid(); uuid.v4(); path.resolve('a'); crypto.randomBytes(4).toString('hex'); await setTimeout(() => {}, 1)`);
    expect({ failure, extensionsUsed }).toEqual({});
  });

  it.each([
    ['[typeof process, typeof fetch, typeof natives, typeof std, typeof os].join()', Array(5).fill('undefined').join()],
    ["bru.cwd.constructor('return typeof process')()", 'undefined'],
    ["require('fs')", 'threw: Cannot find module fs'],
    ["require('node:child_process')", 'threw: Cannot find module node:child_process'],
    ["require('constructor')", 'threw: Cannot find module constructor'],
    ["import('node:fs')", expect.stringMatching(/^threw: /)],
  ])('has no access to the host: %s', async (expression, expected) => {
    expect(await evaluateScript(`return ${expression}`)).toEqual(expected);
  });
});

describe('developer mode', () => {
  const { runScript, evaluateScript } = setUpSandbox(MODES[2].options);

  it.each([
    ['process.env.GIVEN + process.env.PATH', 'yesundefined'],
    ["require('node:os').EOL.length > 0 && require('crypto').createHash('md5').digest('hex').length", 32],
    ["require('yaml').parse('a: 1')", { a: 1 }],
    ["require('xml2js').parseStringPromise('<a>1</a>')", { a: '1' }],
    ["require('handlebars').compile('{{a}}')({ a: 1 })", '1'],
    ["require('cheerio').load('<p>a</p>')('body p').text()", 'a'],
    ["typeof require('node-fetch').Headers", 'function'],
    ["require('fs').promises.stat('.').then((stats) => stats.isDirectory())", true],
  ])('%s', async (expression, expected) => {
    expect(await evaluateScript(`return ${expression}`)).toEqual(expected);
  });

  it("prefers the collection's own packages", async () => {
    const root = createTemporaryDirectory({
      'node_modules/lodash/index.js': 'module.exports = () => bru.getEnvName()',
    });
    expect(await evaluateScript("return require('lodash')()", { root })).toBe('dev');
  });

  it('pipes output to the log', async () => {
    const { host } = await runScript("process.stdout.write('raw\\n'); await bru.sleep(100)");
    expect(host.logs).toEqual(['log: raw']);
  });
});
