import { createRequestModel, toRequestFields } from '@kennel/bruno-format';
import { describe, expect, test } from 'vitest';
import { mergeRequest } from '../../src/merge/index.ts';

function mergeFields(base, current, next, hints?) {
  const createModel = (fields) => createRequestModel({ name: 'Request', url: '{{baseUrl}}/books', ...fields });
  const versions = { base: createModel(base), current: createModel(current), next: createModel(next) };
  const { model, conflicts } = mergeRequest(versions, hints);
  const fields = conflicts.map(({ field }) => field);
  return { ...toRequestFields(model), conflicts: fields, isUnchanged: model === versions.current };
}

function mergeBodies(base, current, next, hints = {}) {
  const createFields = (value) => ({
    body: { type: 'json', content: typeof value === 'string' ? value : JSON.stringify(value, null, 2) },
  });
  const { body, conflicts } = mergeFields(createFields(base), createFields(current), createFields(next), {
    body: (name) => hints[name],
  });
  return [body?.content, ...conflicts];
}

describe('a JSON body', () => {
  test.each([
    ['{\n\t"a": {{id}} // the id\n}', '{\n\t"a": {{id}}, // the id\n\t"b": {\n\t\t"c": 2\n\t}\n}'],
    ['{"a":-{{n}}.5}', '{"a":-{{n}}.5,"b":{"c": 2}}'],
    ['{ "a": "// {{x}}" /* } */ }', '{ "a": "// {{x}}", /* } */ "b": {"c": 2} }'],
    ['{\n    "a": 12345678901234567890,\n}', '{\n    "a": 12345678901234567890,\n    "b": {\n        "c": 2\n    }\n}'],
    ['{}', '{\n  "b": {\n    "c": 2\n  }\n}'],
  ])('gets a property in the formatting of %j', (current, expected) => {
    expect(mergeBodies({ a: 1 }, current, { a: 1, b: { c: 2 } })).toEqual([expected]);
  });

  test.each([
    ['{\n  "a": 5, // first\n  "b": 2\n}', '{\n  "a": 5 // first\n}'],
    ['{\n  // about b\n  "b": 2, // more\n  "a": 5\n}', '{\n  // about b\n  // more\n  "a": 5\n}'],
    ['{"b": 2, "a": 5}', '{"a": 5}'],
    ['{"a": 5, // first\n "b": 2}', '{"a": 5 // first\n }'],
  ])('loses a property, and no comment, in %j', (current, expected) => {
    expect(mergeBodies({ a: 1, b: 2 }, current, { a: 1 })).toEqual([expected]);
  });

  test('keeps an edited property that was removed or changed type, and reports it', () => {
    const current = '{"a": 7, "b": "mine"}';
    expect(mergeBodies({ a: 1, b: 'x' }, current, { b: 1 })).toEqual([current, 'body b', 'body a']);
  });

  test('carries a value over to a renamed property, in every item of an array', () => {
    const getHint = () => ({
      requirement: 'required',
      getHint: () => ({ previousName: 'a', requirement: 'required' }),
    });
    const hints = { items: { requirement: 'required', getHint } };
    expect(mergeBodies({ items: [{ a: 1 }] }, '{"items": [{"a": 7}, {"a": 8}]}', { items: [{ b: 2 }] }, hints)).toEqual(
      ['{"items": [{"b": 7}, {"b": 8}]}'],
    );
  });

  test('that the user trimmed gets only required properties', () => {
    const hints = { b: { requirement: 'became-required' }, d: { requirement: 'optional' } };
    expect(mergeBodies({ a: 1, b: 2, c: 3 }, '{"a": 1}', { a: 1, b: 2, c: 3, d: 4 }, hints)).toEqual([
      '{"a": 1, "b": 2}',
    ]);
  });

  test.each(['{{payload}}', '{ {{members}} }'])('stays as %s, with a conflict', (current) => {
    expect(mergeBodies({ a: 1 }, current, { a: 1, b: 2 })).toEqual([current, 'body']);
  });
});

describe('a URL', () => {
  test.each([
    ['{{host}}/api/books/{{id}}?x', '{{host}}/api/v2/titles/{{id}}?x', []],
    ['http://localhost:8080/books/42/', 'http://localhost:8080/v2/titles/42/', []],
    ['{{baseUrl}}/v2/titles/7', '{{baseUrl}}/v2/titles/7', []],
    ['{{booksUrl}}/7', '{{booksUrl}}/7', ['path']],
  ])('%s follows a changed path', (url, expected, conflicts) => {
    const merged = mergeFields({ url: '{{baseUrl}}/books/:id' }, { url }, { url: '{{baseUrl}}/v2/titles/:titleId' });
    expect(merged).toMatchObject({ url: expected, conflicts });
  });

  test('keeps the values of renamed parameters', () => {
    const merged = mergeFields(
      { url: '{{baseUrl}}/books/:id?limit=1&old=1', pathParams: { id: '1' } },
      { url: '{{baseUrl}}/books/:id?limit={{n}}&old=1&mine', pathParams: { id: '{{book}}' } },
      { url: '{{baseUrl}}/books/:bookId?size=2&sort=asc', pathParams: { bookId: '2' } },
      { query: (name) => ({ previousName: name === 'size' ? 'limit' : undefined, requirement: 'optional' }) },
    );
    expect(merged).toMatchObject({
      url: '{{baseUrl}}/books/:bookId?size={{n}}&mine',
      pathParams: [{ name: 'bookId', value: '{{book}}' }],
      query: [{ name: 'size' }, { name: 'mine' }, { name: 'sort', disabled: true }],
      conflicts: [],
    });
  });
});

test('a new auth mode replaces only an auth that was not edited', () => {
  const createBearer = (token) => ({ auth: { type: 'bearer', config: { token } } });
  const next = { auth: { type: 'basic', config: { username: '{{u}}', password: '{{p}}' } } };
  expect(mergeFields(createBearer('{{t}}'), createBearer('{{t}}'), next)).toMatchObject({ ...next, conflicts: [] });
  expect(mergeFields(createBearer('{{t}}'), createBearer('{{mine}}'), next)).toMatchObject({
    isUnchanged: true,
    conflicts: ['auth'],
  });
});

test('scripts and assertions are merged like other fields', () => {
  const merged = mergeFields(
    { assert: [{ name: 'res.status', value: 'eq 200' }], scripts: { tests: 'a()' } },
    { assert: [{ name: 'res.status', value: 'eq 200' }], scripts: { tests: 'mine()' }, headers: { 'X-Mine': '1' } },
    { assert: [{ name: 'res.status', value: 'eq 201' }], scripts: { tests: 'b()' } },
  );
  expect(merged).toMatchObject({
    assert: [{ value: 'eq 201' }],
    scripts: { tests: 'mine()' },
    headers: [{ name: 'X-Mine' }],
    conflicts: ['tests'],
  });
});
