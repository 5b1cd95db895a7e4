import { expect, test } from 'vitest';
import { matchMediaType, matchOperation, matchResponse, serializeParameter } from '../src/index.ts';
import { loadObject } from './support.ts';

const content = { '*/*': {}, 'text/*': {}, 'Application/JSON; charset=utf-8': {} };
const PATHS = ['/', '/books/{id}', '/books/new', '/books/{isbn}.xml', '/files/{name}.{type}', '/{kind}/{id}/notes'];
const document = await loadObject({
  servers: [{ url: 'https://{region}.example.com/api/{version}', variables: { version: { default: 'v1' } } }],
  paths: {
    ...Object.fromEntries(
      PATHS.map((path) => [path, { get: { responses: { default: {}, '2XX': {}, 201: { content } } } }]),
    ),
    '/books/{bookId}/': { delete: {} },
    '/covers': { servers: [{ url: '/static' }], get: {} },
  },
});

test.each([
  ['get http://localhost:1/api/v1/books/new?a=/b', 'GET /books/new', {}],
  ['GET /api/v7/books/a%2Fb/', 'GET /books/{id}', { id: 'a/b' }],
  ['GET /books/978.xml', 'GET /books/{isbn}.xml', { isbn: '978' }],
  ['GET /books/.xml', 'GET /books/{id}', { id: '.xml' }],
  ['DELETE /books/new', 'DELETE /books/{bookId}/', { bookId: 'new' }],
  ['GET /files/a.b.json', 'GET /files/{name}.{type}', { name: 'a.b', type: 'json' }],
  ['GET /books/1/notes', 'GET /{kind}/{id}/notes', { kind: 'books', id: '1' }],
  ['GET /static/covers', 'GET /covers', {}],
  ['GET /gateway/books/1', 'GET /books/{id}', { id: '1' }],
  ['GET http://localhost/api/v1', 'GET /', {}],
  ['GET /api/v1/covers', undefined, undefined],
  ['GET /files/a.', undefined, undefined],
  ['POST /books/1', undefined, undefined],
])('matches %s to %s', (request, key, pathParameters) => {
  const match = matchOperation(document, ...request.split(' '), { baseUrl: 'http://localhost/gateway' });
  expect([match?.operation.key, match?.pathParameters]).toEqual([key, pathParameters]);
});

test('matches the most specific response and media type', () => {
  const [operation] = document.operations;
  expect([201, 200, 404].map((status) => matchResponse(operation, status).status)).toEqual(['201', '2XX', 'default']);
  const response = matchResponse(operation, 201);
  expect(
    ['image/png', 'text/csv; a=b', 'application/json'].map((type) => matchMediaType(response.content, type).mediaType),
  ).toEqual(Object.keys(content));
});

test.each([
  ['path', 'simple', false, 'a%20b', '1,2', 'R,1,G,2'],
  ['path', 'simple', true, 'a%20b', '1,2', 'R=1,G=2'],
  ['path', 'label', false, '.a%20b', '.1,2', '.R,1,G,2'],
  ['path', 'label', true, '.a%20b', '.1.2', '.R=1.G=2'],
  ['path', 'matrix', false, ';c=a%20b', ';c=1,2', ';c=R,1,G,2'],
  ['path', 'matrix', true, ';c=a%20b', ';c=1;c=2', ';R=1;G=2'],
  ['header', 'simple', false, 'a b', '1,2', 'R,1,G,2'],
  ['query', 'form', false, 'c=a%20b', 'c=1,2', 'c=R,1,G,2'],
  ['query', 'form', true, 'c=a%20b', 'c=1&c=2', 'R=1&G=2'],
  ['query', 'spaceDelimited', false, 'c=a%20b', 'c=1%202', 'c=R%201%20G%202'],
  ['query', 'pipeDelimited', false, 'c=a%20b', 'c=1%7C2', 'c=R%7C1%7CG%7C2'],
  ['query', 'deepObject', true, 'c=a%20b', 'c%5B0%5D=1&c%5B1%5D=2', 'c%5BR%5D=1&c%5BG%5D=2'],
])('serializes a %s parameter with style %s and explode %s', (location, style, explode, ...expected) => {
  const serialized = ['a b', [1, 2], { R: 1, G: 2 }].map((value) =>
    serializeParameter({ name: 'c', in: location, style, explode }, value)
      .map((pair) => (location === 'query' ? `${pair.name}=${pair.value}` : pair.value))
      .join('&'),
  );
  expect(serialized).toEqual(expected);
});

test('serializes content parameters and reserved characters', () => {
  const parameter = { name: 'c', in: 'query', style: 'form', explode: true };
  expect(serializeParameter({ ...parameter, mediaType: 'application/json' }, [1])[0].value).toBe('%5B1%5D');
  expect(serializeParameter({ ...parameter, allowReserved: true }, 'a/b&c%20{')[0].value).toBe('a/b%26c%20%7B');
});
