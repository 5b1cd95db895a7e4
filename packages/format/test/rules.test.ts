import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  findUrlCredentials,
  inherit,
  maskUrlCredentials,
  openCollection,
  parseAssertion,
  resolveEnvironment,
} from '../src/index.ts';
import { captureError, getFixturePath, openBru, renderRequest } from './support.ts';

describe.each(['bru', 'yml'])('in %s', (dialect) => {
  const openFixture = () => openCollection(getFixturePath(dialect));

  test('a request inherits from its folder and collection', async () => {
    const collection = await openFixture();
    const inherited = inherit(collection, collection.request(`users/create.${dialect}`));

    expect(inherited).toMatchObject({
      headers: [
        { name: 'Accept', value: 'text/plain' },
        { name: 'X-Level', value: 'folder' },
        { name: 'X-Tag', value: 'a' },
        { name: 'X-Tag', value: 'b' },
      ],
      disabledHeaders: [{ name: 'Accept', value: 'text/html' }],
      auth: { mode: 'bearer', bearer: { token: '{{token}}' } },
      authFrom: dialect === 'bru' ? 'collection.bru' : 'opencollection.yml',
      variables: { collection: { retries: 3 } },
      postResponseVariables: [{ name: 'id', value: 'res.body.id' }],
      tags: ['smoke', 'users'],
    });
    expect(inherited.scripts['pre-request']).toEqual([]);
    expect(inherited.scripts.tests.map(({ code }) => code)).toEqual(['request();', 'folder();', 'root();']);
    expect(inherited.scripts.tests.map(({ line }) => line)).toEqual(dialect === 'bru' ? [38, 21, 20] : [39, 14, 16]);
    expect(inherited.scripts.tests[1]?.file).toBe(join(collection.root, `users/folder.${dialect}`));
  });

  test('an environment inherits typed values and secrets, and a disabled variable overrides nothing', async () => {
    expect(resolveEnvironment(await openFixture(), 'dev')).toEqual({
      name: 'dev',
      variables: { host: 'http://dev', port: 80, region: 'eu', token: '' },
      secretNames: ['token'],
      warnings: [],
    });
  });

  test.each([
    [['name'], 'Create user'],
    [['request', 'url'], '{{host}}/users'],
    [['request', 'headers', 1, 'value'], 'b\n'],
    [['request', 'body', 'json'], '{\n'],
    [['request', 'body', 'mode'], 'json'],
    [['request', 'auth', 'mode'], 'inherit'],
    [['request', 'assertions', 0, 'name'], 'res.status'],
    [['request', 'tests'], 'request();'],
  ])('%j is located', async (path, expected) => {
    const file = (await openFixture()).request(`users/create.${dialect}`);
    const { line = 0, column = 0 } = file.locate(...path) ?? {};
    expect(`${file.text.split('\n')[line - 1]}\n`.slice(column - 1, column - 1 + expected.length)).toBe(expected);
    expect(file.locate('request', 'script', 'req')).toBeUndefined();
  });
});

test('the sequential flow runs the collection first, also for an in-memory request', async () => {
  const collection = await openBru({
    'bruno.json': '{"scripts": {"flow": "sequential"}}',
    'collection.bru': 'tests {\n  root();\n}',
    'a.bru': 'tests {\n  own();\n}',
  });
  const { scripts } = inherit(collection, { path: 'new.bru', model: collection.request('a.bru').model });
  expect(scripts.tests.map(({ code, line }) => `${code}${line}`)).toEqual(['root();2', 'own();1']);
});

test('inherit throws if a folder file does not parse', async () => {
  const collection = await openBru({ 'a/folder.bru': 'headers {', 'a/b/c.bru': renderRequest('c') });
  expect(captureError(() => inherit(collection, collection.request('a/b/c.bru'))).place?.file).toBe('a/folder.bru');
});

test('an extends cycle or a missing parent yields a warning', async () => {
  const collection = await openBru({
    'environments/a.bru': 'extends: b',
    'environments/b.bru': 'extends: a\nvars {\n  x: 1\n}',
    'environments/c.bru': 'extends: gone',
  });
  expect(resolveEnvironment(collection, 'a')).toMatchObject({
    variables: { x: '1' },
    warnings: [{ code: 'INVALID_EXTENDS', message: expect.stringContaining('a → b → a') }],
  });
  expect(resolveEnvironment(collection, 'c').warnings).toEqual([
    { code: 'INVALID_EXTENDS', message: expect.stringContaining('"gone"') },
  ]);
});

test.each([
  ['gt 5', 'gt', '5'],
  [' in  1, 2 ', 'in', ' 1, 2'],
  ['isNull extra', 'isNull', ''],
  ['equals 5', 'eq', 'equals 5'],
  ['', 'eq', ''],
])('the assertion %j', (value, operator, operand) => {
  expect(parseAssertion(value)).toEqual({ operator, operand });
});

test.each([
  ['https://ada:hunter2@host/a@b', 'hunter2'],
  ['https://ada:hun#ter?2@host', 'hun#ter?2'],
  ['https://a#da:hunter2@host', 'hunter2'],
  ['https://ada:hun?ter=2@host', 'hun?ter=2'],
  ['https://host:{{port}}?to=a@b', undefined],
  ['https://ada@work:hun@ter2@host', 'hun@ter2'],
  ['{{scheme}}://ada:hunter2@host?to=a@b', 'hunter2'],
  ['https://ada:{{password}}@host', undefined],
  ['https://host:8080?to=a@b', undefined],
  ['https://host:{{port}}/a:b@c', undefined],
])('the password of %s is %s', (url, password) => {
  expect(findUrlCredentials(url).map(({ value }) => value)).toEqual(password ? [password] : []);
  expect(maskUrlCredentials(url)).toBe(password ? url.replace(password, '[secret]') : url);
});
