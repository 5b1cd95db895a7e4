import { describe, expect, test } from 'vitest';
import { lintCollection } from '../../src/index.ts';
import { openBruCollection, validRequest } from './support.ts';

const environment = { 'environments/dev.bru': 'vars {\n  host: a\n}\n\nvars:secret [\n  apiToken\n]\n' };
const lintFiles = async (files: Parameters<typeof openBruCollection>[0]) =>
  lintCollection(await openBruCollection({ ...environment, ...files }));
const lintTests = (tests: string, files = {}) =>
  lintFiles({ a: { ...validRequest, 'vars:pre-request': { page: 1 }, tests }, ...files });

test.each([
  ['page', 'Another request or folder declares it'],
  ['env.host', 'Did you mean "host"?'],
])('the remedy for the undefined {{%s}} names its cause', async (name, remedy) => {
  expect(await lintTests('', { b: { ...validRequest, url: `/{{${name}}}` } })).toMatchObject([
    { file: 'b.bru', remedy: expect.stringContaining(remedy) },
  ]);
});

test('an environment that does not parse is one finding, with a remedy that fits', async () => {
  const files = { 'environments/dev.bru': 'script:pre-request {\n}\n', a: { ...validRequest, url: '{{host}}' } };
  expect(await lintFiles(files)).toMatchObject([
    { rule: 'parse-error', remedy: expect.stringContaining('Remove the block') },
  ]);
});

describe('wrong-scope', () => {
  test.each([
    ['bru.getVar("host")', 'Use bru.getEnvVar.'],
    ['bru.getVar("page")', 'Use bru.getRequestVar.'],
    ['bru.setVar("id", 1); bru.getEnvVar("id")', 'Use bru.getVar.'],
    ['bru.setCollectionVar("id", 1); bru.getVar("id")', 'Use bru.getCollectionVar.'],
  ])('reports %s', async (code, remedy) => {
    expect(await lintTests(code)).toMatchObject([{ rule: 'wrong-scope', remedy }]);
  });

  test.each([
    'bru.getEnvVar("host"); bru.getRequestVar("page"); bru.getVar("optional")',
    'bru.getVar("host") ?? bru.getEnvVar("host")',
    'bru.setVar("host", 1); bru.getVar("host")',
    'bru.setEnvVar("id", 1); bru.getEnvVar("id")',
    'for (const name of ["host"]) bru.setVar(name, 1); bru.getVar("host")',
  ])('accepts %s', async (code) => {
    expect(await lintTests(code)).toEqual([]);
  });
});

describe('stored-credential', () => {
  test.each([
    ['bru.setEnvVar("accessToken", res.body.token)', {}, 'a secret in dev;'],
    [
      'bru.setEnvVar("apiToken", res.body.token)',
      { 'environments/qa.bru': 'vars {\n  host: b\n}\n' },
      'a secret in qa;',
    ],
    ['bru.setCollectionVar("apiToken", res.body.token)', {}, 'in memory'],
  ])('reports %s', async (code, files, remedy) => {
    expect(await lintTests(code, files)).toMatchObject([
      { rule: 'stored-credential', remedy: expect.stringContaining(remedy) },
    ]);
  });

  test.each([
    'bru.setEnvVar("apiToken", res.body.token)',
    'bru.setVar("accessToken", res.body.token)',
    'bru.setEnvVar("accessToken", ""); bru.setEnvVar("tokenExpiration", 1); bru.setEnvVar("userId", 1)',
  ])('accepts %s', async (code) => {
    expect(await lintTests(code)).toEqual([]);
  });
});

describe('variable-order', () => {
  const reader = { ...validRequest, url: '/{{user.id}}' };
  const writer = { ...validRequest, 'vars:post-response': { user: 'res.body' } };

  test.each([
    [{ reader, writer }, 'reader.bru', 'writer.bru runs before this request'],
    [{ writer, 'users/reader': reader }, 'users/reader.bru', 'folder that runs earlier'],
  ])('reports a read before the only write in %j', async (files, file, remedy) => {
    expect(await lintFiles(files)).toMatchObject([
      { file, rule: 'variable-order', remedy: expect.stringContaining(remedy) },
    ]);
  });

  test.each([
    ['an earlier write', { writer, reader, again: writer }],
    ['a declared default', { reader: { ...reader, 'vars:pre-request': { user: '1' } }, writer }],
    ['a call of the writer', { reader: { ...reader, 'script:pre-request': 'await bru.runRequest("writer")' }, writer }],
    ['an earlier jump', { first: { ...validRequest, tests: 'bru.setNextRequest("writer")' }, reader, writer }],
    [
      'a write in a folder script',
      { 'collection.bru': 'script:pre-request {\n  bru.setVar("user", {})\n}\n', reader, writer },
    ],
    ['a reader without checks in another folder', { writer, 'users/reader': { url: reader.url } }],
  ])('accepts %s', async (_, files) => {
    expect(await lintFiles(files)).toEqual([]);
  });
});
