import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { captureError, openBru, openYml, renderRequest } from './support.ts';

test.each([
  ['query:params {\n  a: 1\n}', '1:1', 'params:query'],
  ['\ndel {\n  url: /\n}', '2:1', '"delete"'],
  ['get {\n  url: /\n\nheaders {\n  a: 1\n}', '1:1', '"get" is not closed'],
  ['tests {\n  a();', '1:1', '"tests" is not closed'],
  ['headers {\n  a: 1\n  Bearer hunter2\n}', '3:3', 'no colon'],
  ['headers {\n  X Key: hunter2\n}', '2:3', 'double quotes'],
  ['headers {\n  # why\n}', '2:3', 'comments'],
  ['headers {\n  a: 1\n  }', '3:3', 'not indented'],
  ['headers {\n\n}', '1:1', 'empty'],
  ['meta {\n  tags: [\n    a b\n  ]\n}', '2:9', 'list'],
  ["headers {\n  a: '''\n    hunter2\n}", '2:6', 'not closed'],
  ['body:json {\n{\n  "a": 1\n}\n}', '5:1', 'Indent'],
  ['get {\n  url: /\n}\nhunter2\n', '4:1', 'outside any block'],
  ['get {\r  url: /\r}', '1:6', 'line ends'],
  ['<<<<<<< HEAD\n', '1:1', 'merge'],
])('a .bru parse error has a position and a cause: %j', async (text, position, cause) => {
  const collection = await openBru({ 'a.bru': text });
  const { code, place, message, remedy } = captureError(() => collection.request('a.bru'));
  expect(`${code} ${place?.file}:${place?.line}:${place?.column}`).toBe(`PARSE_ERROR a.bru:${position}`);
  expect(`${message} ${remedy}`).toContain(cause);
  expect(`${message} ${remedy}`).not.toContain('hunter2');
});

const ALIAS_EXPANSION = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n');

test.each([
  ['http:\n  url: {{host}}/a', 'PARSE_ERROR', 3, 'quotes'],
  ['http:\n  url: a\n  url: b', 'PARSE_ERROR', 4, 'two keys'],
  ['http:\n  headers: Accept', 'PARSE_ERROR', 3, '"http.headers" must be a list'],
  [`a0: &a0 x\n${ALIAS_EXPANSION}`, 'LIMIT_EXCEEDED', 1, 'aliases'],
  ['http:\r  url: a', 'PARSE_ERROR', 2, 'line ends'],
  ['docs: a\u001bb', 'PARSE_ERROR', 2, 'control character'],
  ['a: [\n]\nb: [\n]\na: 1', 'PARSE_ERROR', 6, 'two keys'],
  ['a: &a [*a]', 'LIMIT_EXCEEDED', 1, 'nested'],
  [`a: ${'['.repeat(300)}${']'.repeat(300)}`, 'LIMIT_EXCEEDED', 2, 'nested'],
])('a .yml parse error has a position and a cause: %#', async (text, code, line, cause) => {
  const collection = await openYml({ 'a.yml': `info: {type: http}\n${text}` });
  const error = captureError(() => collection.request('a.yml'));
  expect(error).toMatchObject({ code, place: { file: 'a.yml', line } });
  expect(`${error.message} ${error.remedy}`).toContain(cause);
});

test('a parse error in bruno.json has a position', async () => {
  await expect(openBru({ 'bruno.json': '{\n  "name": "a",\n}' })).rejects.toMatchObject({
    code: 'PARSE_ERROR',
    place: { file: 'bruno.json', line: 3 },
  });
});

test('a file over 32 MB, and folders over 200 deep, are rejected', async () => {
  const collection = await openBru({ 'big.bru': '', [`${'a/'.repeat(201)}a.bru`]: renderRequest('a') });
  truncateSync(join(collection.root, 'big.bru'), 32 * 2 ** 20 + 1);
  expect(captureError(() => collection.request('big.bru')).code).toBe('LIMIT_EXCEEDED');
  expect(captureError(() => collection.list()).code).toBe('LIMIT_EXCEEDED');
});

test('100,000 lines that each need a long lookahead are parsed', async () => {
  const collection = await openBru({ 'a.bru': `headers {\n${'  @a(: 1\n'.repeat(100_000)}  b: )x\n}` });
  expect(collection.request('a.bru').model.request.headers).toHaveLength(100_001);
});

test.each(['latin1', 'utf16le'] as const)('a file in %s is rejected with NOT_UTF8', async (encoding) => {
  const collection = await openBru({ 'a.bru': Buffer.from(`\uFEFF${renderRequest('café')}`, encoding) });
  expect(captureError(() => collection.request('a.bru'))).toMatchObject({
    code: 'NOT_UTF8',
    message: 'a.bru is not UTF-8 text.',
  });
});
