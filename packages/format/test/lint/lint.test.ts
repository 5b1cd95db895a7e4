import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createBruCollection,
  createTemporaryDirectory,
  findCorpusDirectory,
  type RequestSpec,
  renderBruRequest,
} from '@kennel/test-kit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  type Collection,
  createFileCache,
  type Finding,
  findCollections,
  fixCollection,
  groupFindings,
  lintCollection,
  lintFile,
  openCollection,
} from '../../src/index.ts';
import { checkScriptSyntax } from '../../src/lint/index.ts';
import { generateFileText } from '../drift/documents.ts';
import { openYml } from '../support.ts';
import { describeFindings, openBruCollection, renderYmlRequest, validRequest } from './support.ts';

describe.each(['\n', '\r\n'])('a .bru request with %j line ends', (lineEnd) => {
  const lintRequest = async (spec: Partial<RequestSpec>, edit = (text: string) => text) =>
    describeFindings(
      await openBruCollection({
        'a.bru': edit(renderBruRequest({ ...validRequest, ...spec })).replaceAll('\n', lineEnd),
      }),
    );

  test.each<[Partial<RequestSpec>, string]>([
    [{ 'query:params': { a: 1 } }, 'parse-error query:params {'],
    [{ method: 'del' }, 'parse-error del {'],
    [{ post: { url: '/b' } }, 'several-requests post {'],
    [{ settings: { timeOut: 5 } }, 'ignored-key timeOut: 5'],
    [{ 'auth:basic': { user: 'ada' } }, 'ignored-key user: ada'],
    [{ 'body:json': '{\n  "a": "{{nope}}"\n}' }, 'undefined-variable {{nope}}"'],
    [{ headers: { 'X-Id': 'a{{$gwid}}' } }, 'undefined-variable {{$gwid}}'],
    [{ url: '/{{?Id}}' }, 'prompt-variable {{?Id}}'],
    [{ 'params:query': { page: 2 } }, 'query-mismatch page: 2'],
    [{ 'params:query': { page: 2, size: 5 } }, 'query-mismatch page: 2'],
    [{ headers: 'Accept: a\nAccept: b\nAccept: c' }, 'repeated-header Accept: c'],
    [{ 'auth:bearer': { token: 'test_dHar4XY7LxsDOtmn' } }, 'literal-credential test_dHar4XY7LxsDOtmn'],
    [{ url: '/?page=22', 'params:query': { page: 2 } }, 'query-mismatch page: 2'],
    [{ assert: { 'res.status': 'equals 200' } }, 'unknown-operator equals 200'],
    [{ assert: { 'res.body': 'isNotNull' } }, 'unknown-operator isNotNull'],
    [{ assert: { 'res.body[': 'isJson' } }, 'script-syntax : isJson'],
    [{ tests: 'let a;\nconst b = ;' }, 'script-syntax ;'],
    [{ tests: 'let a;\n  expect(a).to.be.ok;' }, 'expect-outside-test expect(a).to.be.ok;'],
    [{ tests: 'const b = JSON.parse(res.getBody());' }, 'body-parsed-twice JSON.parse(res.getBody());'],
    [{ tests: 'bru.setNextRequest("b")' }, 'unknown-next-request bru.setNextRequest("b")'],
    [{ tests: 'bru.runRequest("b")' }, 'unknown-request-path bru.runRequest("b")'],
    [{ assert: { '~res.status': 'eq 200' } }, 'no-checks meta {'],
    [{ 'body:multipart-form': { f: '@file(a.png)' } }, 'missing-file f: @file(a.png)'],
    [{ 'body:file': { file: '@file(../a.png)' } }, 'missing-file file: @file(../a.png)'],
    [
      { 'auth:bearer': { token: '{{$guid}}' }, headers: { Authorization: '{{$guid}}' } },
      'overridden-authorization Authorization: {{$guid}}',
    ],
    [{ 'auth:bearer': { token: 'hunter2' } }, 'literal-credential hunter2'],
    [{ url: '/?api_key=hunter2' }, 'literal-credential hunter2'],
    [{ 'body:json': '{"password": "hunter2"}' }, 'literal-credential hunter2"}'],
    [{ url: '/?q=a%20b', settings: { encodeUrl: true } }, 'url-encoding %20b'],
    [{ url: 'http://a.test:80/jobs:run', settings: { encodeUrl: true } }, 'url-encoding :run'],
    [{ url: '/:id', 'params:path': { id: 'a/b' } }, 'url-encoding id: a/b'],
    [{ url: '' }, 'empty-url '],
    [{ url: '/users/:id/x' }, 'empty-path-parameter :id/x'],
    [{ url: '/users/:id/x', 'params:path': { id: '' } }, 'empty-path-parameter :id/x'],
    [{ assert: { 'res.body.a': 'neq res.body.b' } }, 'operand-as-text neq res.body.b'],
    [{ assert: { 'res.body.a': 'bru.getVar("a")' } }, 'operand-as-text bru.getVar("a")'],
    [{ assert: { 'res.getStatus()': 'eq 200' } }, 'unknown-member res.getStatus(): eq 200'],
    [{ 'vars:post-response': { id: 'res.data.id' } }, 'unknown-member res.data.id'],
    [{ 'body:json': '{"a": "{{q}}"}', 'vars:pre-request': { q: 'say "hi"' } }, 'unescaped-json-value {{q}}"}'],
    [{ 'body:json': '{\n  // why\n  "a": 1,\n}' }, 'invalid-json }'],
    [{ headers: 'Accept: a\nAccept: b' }, 'repeated-header Accept: b'],
  ])('%j is %s', async (spec, finding) => {
    expect(await lintRequest(spec)).toEqual([finding]);
  });

  test.each<[Partial<RequestSpec>, string, string, string]>([
    [{}, 'seq: 1', 'seq: 1\n  tags: smoke', 'one-line-tags smoke'],
    [{}, 'body: none', 'body: form-urlencoded', 'unknown-type form-urlencoded'],
    [{}, 'auth: inherit', 'auth: Bearer', 'unknown-type Bearer'],
    [{ 'body:json': '{}' }, '  body: json\n', '', 'unselected-block body:json {'],
    [{}, 'meta', '\uFEFFmeta', 'byte-order-mark \uFEFFmeta {'],
  ])('%j with %j as %j is %s', async (spec, from, to, finding) => {
    expect(await lintRequest(spec, (text) => text.replace(from, to))).toEqual([finding]);
  });

  test.each<Partial<RequestSpec>>([
    { url: '/?q=R%26D+x&flag#top', 'params:query': { q: 'R&D x', flag: '', '~off': 1 } },
    { url: '/{{$guid}}/{{process.env.HOME}}/{{$oauth2.a.access_token}}', headers: { '~X': '{{off}}' } },
    { url: 'http://a.test:80/:id/Set(:id)?t=1:2', 'params:path': { id: 1 }, settings: { encodeUrl: true } },
    { url: '/{{user.id}}', 'vars:post-response': { user: 'res.body' } },
    { assert: { 'res.body.a': 'not', 'res.body.b': 'hello world', 'res.status': 200 } },
    { tests: 'await bru.sleep(1);\nif (typeof res.body === "string") JSON.parse(res.body);\nreturn;' },
    { tests: 'test("a", () => expect(1).to.eq(1)); bru.setNextRequest("request"); bru.setNextRequest(null)' },
    { 'body:json': '{"n": {{$randomInt}}, "password": "YOUR_PASSWORD", "tokenType": "jwt"}' },
    { 'body:json': '{\n  "a": "//", /* b */ "c": 1 // d\n}' },
    { url: '', 'script:pre-request': 'req.setUrl("/")' },
    { 'body:json': '{"password": "Password123"}' },
    { 'params:query': { page: '' } },
    { url: '/users/:id', 'params:path': { id: '' }, assert: {} },
    { assert: { 'res.body.file': 'eq res.txt', 'res("a")': 'eq "res.body"', 'res.events': 'length 1' } },
    { headers: 'Accept:\nAccept: a\nAccept: a' },
    { 'auth:bearer': { token: 'test-token-1' } },
    { 'body:form-urlencoded': { accessToken: '%7B%7BaccessToken%7D%7D' } },
    { headers: { 'Token-Relay-Target': 'shop', Authorization: 'Bearer {{$guid}}' } },
    { 'auth:oauth2': { grant_type: 'password', token_header_prefix: 'Bearer', token_query_key: 'access_token' } },
  ])('%j has no findings', async (spec) => {
    expect(await lintRequest(spec)).toEqual([]);
  });
});

test.each([
  [renderYmlRequest('  heders: []\n'), 'ignored-key heders: []'],
  [renderYmlRequest('  headers:\n    - name: a\n      value: b\n      enabled: false\n'), 'ignored-key enabled: false'],
  [renderYmlRequest('  headers:\n    - name: a\n      value: {{b}}\n'), 'unquoted-template {{b}}'],
  [renderYmlRequest('  body: {type: JSON}\n'), 'unknown-type JSON}'],
  [
    renderYmlRequest(
      '  body:\n    type: multipart-form\n    data:\n      - {name: a, type: text}\n      - {name: b}\n',
    ),
    'untyped-part {name: b}',
  ],
  [renderYmlRequest('', '  scripts:\n    - type: pre-request\n      code: a()\n'), 'unknown-type pre-request'],
  [
    renderYmlRequest('', '  scripts:\n    - type: tests\n      code: |\n        a();\n        b(]);\n'),
    'script-syntax ]);',
  ],
  [renderYmlRequest('', '    - {expression: res.body, operator: wibbles}\n'), 'unknown-operator wibbles}'],
  [renderYmlRequest('').replace('type: http', 'type: http\n  tags: smoke'), 'one-line-tags smoke'],
])('YAML case %#', async (text, finding) => {
  expect(await describeFindings(await openYml({ 'a.yml': text }))).toEqual([finding]);
});

describe('across files', () => {
  test('reports the files that Bruno never opens, but not unrelated ones or a nested collection', async () => {
    const collection = await openYml({
      'a.yaml': renderYmlRequest(''),
      'b.bru': renderBruRequest(validRequest),
      'environments/dev.bru': 'vars {\n  a: 1\n}\n',
      'ci/build.yml': 'on: push',
      'other/bruno.json': '{}',
      'other/c.bru': renderBruRequest(validRequest),
    });
    expect((await lintCollection(collection)).map(({ file, rule }) => `${file} ${rule}`)).toEqual([
      'a.yaml yaml-extension',
      'b.bru wrong-dialect',
      'environments/dev.bru wrong-dialect',
    ]);
  });

  test('resolves the variables of environments, folders, scripts and their modules', async () => {
    const collection = await openBruCollection({
      'environments/dev.bru': 'vars {\n  host: a\n}\n',
      'environments/prod.bru': 'vars:secret [\n  key\n]\n',
      'f/folder.bru': 'vars:pre-request {\n  near: 1\n}\n',
      'lib/login.js': 'module.exports = () => bru.setEnvVar("session", 1)',
      'f/a': { ...validRequest, url: '{{host}}/{{key}}/{{near}}/{{id}}/{{user_7}}/{{session}}' },
      'before/b': {
        ...validRequest,
        url: '{{near}}',
        tests: 'bru.setVar("id", 1); bru.setVar("user_" + res.body.n, 1); require("./lib/login")',
      },
    });
    expect(await describeFindings(collection)).toEqual(['undefined-variable {{near}}']);
    expect((await lintCollection(collection, { environment: 'dev' })).map(({ message }) => message)).toEqual([
      expect.stringContaining('{{near}}'),
      expect.stringContaining('{{key}}'),
    ]);
    await expect(lintCollection(collection, { environment: 'qa' })).rejects.toMatchObject({
      code: 'ENVIRONMENT_NOT_FOUND',
    });
  });

  test("resolves a workspace's variables", async () => {
    const root = createTemporaryDirectory({
      'workspace.yml': 'info: {name: w}\ncollections: []',
      'environments/all.yml': 'variables: [{name: host, value: a}]',
      'api/bruno.json': '{}',
      'api/a.bru': renderBruRequest({ ...validRequest, url: '{{host}}' }),
    });
    expect(await lintCollection(await openCollection(join(root, 'api')))).toEqual([]);
  });

  test('reports sequence, inheritance and environment findings, and lintFile returns the same', async () => {
    const collection = await openBruCollection({
      'collection.bru': 'auth {\n  mode: bearer\n}\n\nauth:bearer {\n  token: {{tokn}}\n}\n',
      'environments/bad.bru': 'vars {',
      'environments/dev.bru': 'extends: base\n\nvars {\n  token: hunter2\n}\n',
      'open/folder.bru': 'auth {\n  mode: none\n}\n',
      'open/a.bru': renderBruRequest(validRequest),
      'open/b.bru': renderBruRequest({ ...validRequest, method: 'post', 'auth:basic': { username: 'ada' } }),
      'torn/folder.bru': 'meta {',
      'torn/a': validRequest,
    });
    const findings = await lintCollection(collection);
    expect(findings.map(({ file, rule }) => `${file} ${rule}`)).toEqual([
      'collection.bru undefined-variable',
      'environments/bad.bru parse-error',
      'environments/dev.bru broken-extends',
      'environments/dev.bru literal-credential',
      'open/a.bru folder-auth-none',
      'open/b.bru duplicate-seq',
      'torn/folder.bru parse-error',
    ]);
    expect(findings[0]?.remedy).toBe('Did you mean "token"?');
    expect(JSON.stringify(findings)).not.toContain('hunter2');
    const files = [...new Set(findings.map(({ file }) => file))];
    const oneByOne = await Promise.all(files.map((file) => lintFile(collection, join(collection.root, file))));
    expect(oneByOne.flat()).toEqual(findings);
  });

  test('reports a request without checks only in a folder of tests', async () => {
    const unchecked = { url: 'http://shop.test/' };
    const collection = await openBruCollection({
      'tests/a': validRequest,
      'tests/b': unchecked,
      'reference/a': validRequest,
      'reference/b': unchecked,
      'reference/c': unchecked,
    });
    expect(await lintCollection(collection)).toMatchObject([{ file: 'tests/b.bru', rule: 'no-checks' }]);
  });

  test('reports a shared seq only if the order can change a result', async () => {
    const collection = await openBruCollection({
      'a.bru': renderBruRequest(validRequest),
      'b.bru': renderBruRequest({ ...validRequest, tests: 'bru.setVar("userId", 1)' }),
      'c.bru': renderBruRequest({ ...validRequest, url: '/{{userId}}' }),
      'd.bru': renderBruRequest({ ...validRequest, method: 'delete' }),
    });
    expect(await lintCollection(collection)).toMatchObject([
      { file: 'd.bru', rule: 'duplicate-seq', message: expect.stringContaining('a.bru') },
    ]);
  });

  test('groups repeated warnings with their positions, but not errors', async () => {
    const request = { ...validRequest, url: '{{host}}', tests: 'a(' };
    const findings = await lintCollection(
      await openBruCollection({ a: request, b: request, 'environments/dev.bru': 'vars {\n  other: 1\n}\n' }),
    );
    expect(groupFindings(findings).map(({ file, rule, repeats }) => [file, rule, repeats])).toEqual([
      ['a.bru', 'undefined-variable', [{ file: 'b.bru', line: findings[0]?.line, column: findings[0]?.column }]],
      ['a.bru', 'script-syntax', undefined],
      ['b.bru', 'script-syntax', undefined],
    ]);
  });

  test('without environments, undefined variables are one finding in the selected files, except misspellings', async () => {
    const collection = await openBruCollection({
      a: { ...validRequest, url: '{{host}}/{{tenant}}', tests: 'bru.setVar("userId", 1)' },
      b: { ...validRequest, url: '{{host}}/{{userid}}' },
    });
    const misspelling = { file: 'b.bru', remedy: 'Did you mean "userId"?' };
    expect(await lintCollection(collection)).toMatchObject([
      { file: 'a.bru', message: 'Nothing defines {{host}} and {{tenant}}, and the collection has no environment.' },
      misspelling,
    ]);
    expect(await lintCollection(collection, { includesFile: (path) => path === 'b.bru' })).toMatchObject([
      { file: 'b.bru', message: 'Nothing defines {{host}}, and the collection has no environment.' },
      misspelling,
    ]);
  });

  test('a cached file gets new findings when another file changes', async () => {
    const root = createBruCollection({ 'a.bru': renderBruRequest({ ...validRequest, url: '{{id}}' }, 2) });
    const cache = createFileCache();
    expect(await lintFile(await openCollection(root, { cache }), 'a.bru')).toHaveLength(1);
    writeFileSync(join(root, 'b.bru'), renderBruRequest({ ...validRequest, tests: 'bru.setVar("id", 1)' }, 1));
    expect(await lintFile(await openCollection(root, { cache }), 'a.bru')).toEqual([]);
  });
});

test('the syntax check allows await and return, and reports the error position', async () => {
  expect(await checkScriptSyntax('await a();\nreturn;')).toBeUndefined();
  expect(await checkScriptSyntax('a();\n  b(]')).toMatchObject({ line: 2, column: 5, message: 'Unexpected token' });
  expect((await checkScriptSyntax('import a from "a"'))?.message).toContain('require()');
  expect((await checkScriptSyntax('/hunter2(/'))?.message).not.toContain('hunter2');
});

test('a value of any type in any field of a YAML request yields findings and does not throw', async () => {
  const anyValue = fc.oneof(
    fc.string(),
    fc.constantFrom<unknown>(null, true, 7, {}, { a: 1 }, [], ['a', 1, null]),
    fc.constantFrom('{{a}}', 'file', 'json', 'query', 'path', 'tests'),
  );
  const createPartialRecord = (...keys: string[]) =>
    fc.record(Object.fromEntries(keys.map((key) => [key, anyValue])), { requiredKeys: [] });
  const rows = fc.array(
    createPartialRecord('name', 'value', 'type', 'code', 'expression', 'operator', 'filePath', 'selected'),
    {
      maxLength: 2,
    },
  );
  const body = fc.record({
    type: fc.constantFrom('json', 'file', 'multipart-form', 'form-urlencoded'),
    data: fc.oneof(anyValue, rows),
  });
  const request = fc.record({
    info: fc.record({ type: fc.constant('http'), name: anyValue, seq: anyValue, tags: anyValue }),
    http: fc.record({
      url: anyValue,
      headers: rows,
      params: rows,
      body,
      auth: fc.record({ type: fc.constant('bearer'), token: anyValue }),
    }),
    runtime: fc.record({ scripts: rows, assertions: rows, variables: rows }),
  });
  const files = (await fc.sample(request, { seed: 1, numRuns: 300 })).map((one, index) => [
    `${index}.yml`,
    JSON.stringify(one),
  ]);
  const findings = await lintCollection(await openYml(Object.fromEntries(files)));
  const hasPosition = ({ line, column }: Finding) => line >= 1 && column >= 1;
  expect(findings.length).toBeGreaterThan(300);
  expect(findings.every(hasPosition)).toBe(true);
});

test.runIf(findCorpusDirectory())('the corpus collections have no error findings', async () => {
  for (const { root } of await findCollections(findCorpusDirectory() ?? '')) {
    expect((await lintCollection(await openCollection(root))).filter(({ severity }) => severity === 'error')).toEqual(
      [],
    );
  }
});

describe.each(['\n', '\r\n'])('fixes with %j line ends', (lineEnd) => {
  async function applyFixes(open: (files: Record<string, string>) => Promise<Collection>, path: string, text: string) {
    const collection = await open({ [path]: text.replaceAll('\n', lineEnd) });
    const rules = (await fixCollection(collection)).map(({ rule }) => rule);
    return { rules, text: readFileSync(join(collection.root, path), 'utf8').replaceAll(lineEnd, '\n') };
  }

  test('change only the reported text of a .bru file', { timeout: 20_000 }, async () => {
    const valid = renderBruRequest({ ...validRequest, tags: ['smoke', 'api'], assert: { a: 'isJson', b: 'equals 1' } });
    const invalid = `\uFEFF${valid.replace(/tags: [^\]]*\]/, 'tags: smoke, api').replace('isJson', 'isJSON')}`;
    expect(await applyFixes(openBruCollection, 'a.bru', invalid)).toEqual({
      rules: ['byte-order-mark', 'one-line-tags', 'unknown-operator'],
      text: valid,
    });
    const several = `${invalid}\npost {\n  url: /\n}\n`;
    expect(await applyFixes(openBruCollection, 'a.bru', several)).toEqual({ rules: [], text: several });
  });

  test('change only the reported text of a YAML file', { timeout: 20_000 }, async () => {
    const renderYml = (value: string, tags: string) =>
      renderYmlRequest(`  headers:\n    - name: a # why\n      value: ${value}\n`).replace(
        'type: http',
        `type: http\n  tags: ${tags}`,
      );
    expect(await applyFixes(openYml, 'a.yml', renderYml('{{b}}', 'smoke'))).toEqual({
      rules: ['one-line-tags', 'unquoted-template'],
      text: renderYml('"{{b}}"', '[smoke]'),
    });
    expect(await applyFixes(openYml, 'a.yml', renderYml('b', '"smoke"'))).toEqual({
      rules: [],
      text: renderYml('b', '"smoke"'),
    });
  });
});

test('no key that Bruno writes in YAML counts as ignored', async () => {
  const texts = await fc.sample(generateFileText('item', 'yml'), { numRuns: 150, seed: 1 });
  const files = Object.fromEntries(texts.map((text, index) => [`${index}.yml`, text]));
  const findings = await lintCollection(await openYml(files));
  expect(findings.filter(({ rule }) => rule === 'ignored-key').map(({ message }) => message)).toEqual([]);
});
