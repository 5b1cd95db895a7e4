import { getFuzzOptions } from '@kennel/test-kit/fuzz';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { validateExchange } from '../../src/index.ts';
import { createJsonContent, createReference, loadApi } from './documents.ts';

const STRING = { type: 'string' };
const JSON_HEADERS = { 'content-type': 'application/json' };

function validateFields(document, fields) {
  const exchange = {
    requestPath: 'a.bru',
    method: 'GET',
    url: 'http://api.test/books',
    status: 200,
    headers: JSON_HEADERS,
    body: '',
  };
  return validateExchange(document, { ...exchange, ...fields });
}

const listRules = ({ calls }) =>
  calls.flatMap(({ violations }) => violations.map(({ rule, pointer }) => `${pointer} ${rule}`.trim()));
const loadResponse = (schema, schemas = {}) =>
  loadApi({ '/books': { get: { responses: { 200: createJsonContent(schema) } } } }, schemas);
const validateBody = async (schema, value, schemas = {}) =>
  validateFields(await loadResponse(schema, schemas), { body: JSON.stringify(value) });

const responses = {
  200: createJsonContent({ type: 'array' }),
  201: { headers: { Location: { required: true }, ETag: {} } },
  202: { content: { 'text/*': { schema: STRING } } },
  203: createJsonContent({ type: 'string', format: 'binary' }),
  204: createJsonContent({ type: 'object' }),
  '4XX': { description: 'Undescribed' },
};
const document = await loadApi({ '/books': { get: { responses }, head: { responses } } });

test.each([
  [{ body: '[]' }, []],
  [{ body: '[]', headers: { 'content-type': 'Application/JSON; charset=utf-8' } }, []],
  [{ method: 'HEAD' }, []],
  [{ status: 204, headers: {} }, []],
  [{ status: 404, body: 'anything' }, []],
  [{ status: 202, body: 'text', headers: { 'content-type': 'text/csv' } }, []],
  [{ status: 203, body: 'a download' }, []],
  [{ status: 201, headers: { location: '/books/1' } }, []],
  [{ status: 201 }, ['Location header']],
  [{ status: 500 }, ['status']],
  [{ body: '[]', headers: { 'content-type': 'text/html' } }, ['content-type']],
  [{ body: '[]', headers: {} }, ['content-type']],
  [{ body: '' }, ['body']],
  [{ body: '[' }, ['body']],
  [{ body: '{}' }, ['type']],
])('%j violates %j', (fields, rules) => {
  const validation = validateFields(document, fields);
  expect(listRules(validation)).toEqual(rules);
  expect(validation.checks.map(({ status }) => status)).toEqual([rules.length > 0 ? 'fail' : 'pass']);
});

test('a check names the operation, the pointer, expected, actual and the line', async () => {
  const schema = { type: 'array', items: { properties: { title: STRING } } };
  const { checks } = await validateBody(schema, [{ title: 'Emma' }, { title: 7 }]);
  expect(checks).toMatchObject([
    {
      description: 'GET /books 200: /*/title type',
      error: '/1/title: expected string, got number',
      expected: ['string'],
      actual: 7,
      place: { line: 19 },
    },
  ]);
});

test('a repeated violation is one check, and does not hide a later one', async () => {
  const books = [...Array(5000).fill({ title: null }), { title: 'Emma', id: 'x' }];
  const schema = { items: { properties: { title: STRING, id: { type: 'integer' } } } };
  expect((await validateBody(schema, books)).checks.map(({ error }) => error)).toEqual([
    '/0/title: expected string, got null (5000 occurrences)',
    '/5000/id: expected integer, got string',
  ]);
});

test('pointers do not depend on indexes, map keys or the depth of recursion', async () => {
  const Node = {
    properties: {
      name: STRING,
      children: { type: 'object', additionalProperties: { type: 'array', items: createReference('Node') } },
    },
  };
  const recursive = await loadResponse(createReference('Node'), { Node });
  const levels = fc.array(
    fc.tuple(fc.oneof(fc.string(), fc.constantFrom('name', 'children', '__proto__', '0', 'a/b~', '%41')), fc.nat(3)),
    { minLength: 1, maxLength: 5 },
  );
  await fc.assert(
    fc.property(levels, (path) => {
      const value = path.reduce((child, [key, index]) => ({ children: { [key]: [...Array(index).fill({}), child] } }), {
        name: 1,
      });
      expect(listRules(validateFields(recursive, { body: JSON.stringify(value) }))).toEqual([
        '/children/*/*/name type',
      ]);
    }),
    getFuzzOptions(100),
  );
});

test('pointers keep the names that alternatives and discriminator variants declare', async () => {
  const schemas = {
    Pet: { properties: { kind: STRING }, discriminator: { propertyName: 'kind' } },
    Cat: { allOf: [createReference('Pet'), { properties: { lives: { type: 'integer' } }, required: ['name'] }] },
  };
  const pet = await validateBody(createReference('Pet'), { kind: 'Cat', lives: 'nine' }, schemas);
  expect(listRules(pet).sort()).toEqual(['/lives type', '/name required']);
  const alternatives = { oneOf: [STRING, { type: 'object', properties: { id: STRING } }] };
  expect(listRules(await validateBody(alternatives, { id: 1 }))).toEqual(['/id type']);
});

test('forbidden properties differ in the baseline, which does not name them', async () => {
  const { calls, checks } = await validateBody({ additionalProperties: false }, { alpha: 1, beta: 2 });
  expect(new Set(listRules({ calls })).size).toBe(2);
  expect(JSON.stringify(calls)).not.toMatch(/alpha|beta/);
  expect(checks[0].error).toBe('/alpha: the schema does not permit this property');
});

test('a check has no confidential value, no container and no long string', async () => {
  const properties = {
    hint: { writeOnly: true },
    pin: STRING,
    code: { format: 'password', minLength: 9 },
    list: STRING,
    long: { maxLength: 1 },
  };
  const value = { hint: 'abc', pin: 1234, code: 'xyz', list: ['a'], long: 'x'.repeat(300) };
  expect((await validateBody({ properties }, value)).checks.map(({ actual }) => actual)).toEqual([
    ...Array(3).fill(undefined),
    '(an array of 1 items)',
    '(a string of 300 characters)',
  ]);
});

test('matches below a base URL, unless the variable is the URL of a resource', async () => {
  const get = { responses: { 200: {} } };
  const routes = await loadApi({ '/reviews': { get }, '/books/{id}/reviews': { get }, '/{owner}/{name}': { get } });
  const matchWithBaseUrl = (baseUrl) =>
    validateFields(routes, { baseUrl, url: `${baseUrl}/reviews` }).calls[0].operation;
  expect(matchWithBaseUrl('http://api.test/gateway')).toBe('GET /reviews');
  expect(matchWithBaseUrl('http://api.test/books/1')).toBe('GET /books/{id}/reviews');
  expect(validateFields(routes, { url: 'http://api.test/other?key=1' })).toMatchObject({
    checks: [],
    warnings: [{ code: 'UNKNOWN_OPERATION', message: 'GET /other matches no operation of the OpenAPI document.' }],
  });
});

test.each([
  ['/documented', 'http://api.test/books', ['GET /documented 302', 'GET /books 200']],
  ['/documented', 'http://cdn.test/books', ['GET /documented 302']],
  ['/download', 'http://cdn.test/books', ['GET /download 200']],
  ['/unknown', 'http://api.test/books', ['GET /books 200']],
])('a redirect from %s to %s calls %j', async (path, url, expected) => {
  const createItem = (status) => ({ get: { responses: { [status]: {} } } });
  const routes = await loadApi({
    '/books': createItem(200),
    '/documented': createItem(302),
    '/download': createItem(200),
  });
  const { calls, warnings } = validateFields(routes, {
    url,
    redirectedFrom: { method: 'GET', url: `http://api.test${path}`, status: 302 },
  });
  expect(calls.map(({ operation, status }) => `${operation} ${status}`)).toEqual(expected);
  expect(warnings).toEqual([]);
});

test('variants that share a property name keep their own pointers, in any order', async () => {
  const createVariant = (name) => ({
    allOf: [createReference('Pet'), { properties: { data: { properties: { [name]: STRING } } } }],
  });
  const schemas = {
    Pet: { discriminator: { propertyName: 'kind' } },
    Cat: createVariant('purr'),
    Dog: createVariant('bark'),
  };
  const pets = [
    { kind: 'Cat', data: { purr: 1 } },
    { kind: 'Dog', data: { bark: 1 } },
  ];
  for (const value of [pets, pets.toReversed()]) {
    const validation = await validateBody({ items: createReference('Pet') }, value, schemas);
    expect(listRules(validation).sort()).toEqual(['/*/data/bark type', '/*/data/purr type']);
  }
});

test('a body that exceeds a validation limit fails, whatever the baseline lists', async () => {
  const limited = await loadResponse(createReference('List'), { List: { items: createReference('List') } });
  const body = '['.repeat(50_000) + ']'.repeat(50_000);
  const exchange = { method: 'GET', url: 'http://api.test/books', status: 200, headers: JSON_HEADERS, body };
  expect(validateExchange(limited, exchange, () => true).checks).toMatchObject([
    { status: 'fail', error: expect.stringContaining('not validated') },
  ]);
});
