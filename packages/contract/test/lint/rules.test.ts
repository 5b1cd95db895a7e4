import { lintCollection, openCollection } from '@kennel/bruno-format';
import { createBruCollection, renderBruBlocks } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { createLintRules, findUnrequestedOperations } from '../../src/index.ts';
import { createJsonContent, loadApi } from '../checks/documents.ts';

const book = {
  required: ['title'],
  properties: { id: { readOnly: true }, title: { type: 'string', maxLength: 3 }, pages: { type: 'integer' } },
};
const form = { 'application/x-www-form-urlencoded': { schema: book } };
const document = await loadApi({
  '/': { get: {} },
  '/books': {
    get: {
      parameters: [
        { name: 'limit', in: 'query' },
        { name: 'sort', in: 'query', deprecated: true },
        { name: 'filter', in: 'query', style: 'deepObject' },
        { name: 'range', in: 'query', schema: { type: 'object', properties: { from: {} } } },
      ],
    },
    post: { requestBody: { required: true, content: { ...createJsonContent(book).content, ...form } } },
  },
  '/books/{id}': { get: {}, delete: { deprecated: true } },
  '/search': {
    get: {
      parameters: [
        { name: 'q', in: 'query', required: true },
        { name: 'X-Tenant', in: 'header', required: true },
      ],
    },
  },
});

const createPostSpec = (json, fields = {}) => ({
  method: 'post',
  url: '{{baseUrl}}/books',
  'body:json': json,
  ...fields,
});
const CASES = [
  [{ url: '{{baseUrl}}/books?limit=1&filter[a]=b&from=1&{{extra}}' }],
  [{ url: '{{baseUrl}}/books/:id', 'params:path': { id: 'a/b' } }],
  [{ url: '{{host}}/v2/books/{{id}}' }, 'unknown-operation', 'GET /books/{id}'],
  [{ url: '{{nested}}/books/{{id}}' }],
  [{ url: 'localhost:3000/books' }],
  [{ url: '{{nextPage}}' }],
  [{ url: '{{baseUrl}}/boks' }, 'unknown-operation', 'GET /books.'],
  [{ url: '{{baseUrl}}/boks', tags: ['negative'] }],
  [{ url: '{{baseUrl}}/books?limt=1' }, 'unknown-parameter', 'Did you mean "limit"?'],
  [{ url: '{{baseUrl}}/books?sort=a' }, 'deprecated-operation', '"sort"'],
  [{ url: '{{baseUrl}}/books/1', method: 'delete' }, 'deprecated-operation', 'DELETE /books/{id} is deprecated'],
  [{ url: '{{baseUrl}}/search?q=a', headers: { 'x-tenant': 'a' } }],
  [{ url: '{{baseUrl}}/search', headers: { 'x-tenant': 'a' } }, 'missing-parameter', 'query parameter "q"'],
  [{ url: '{{baseUrl}}/search?q=a' }, 'missing-parameter', 'header "X-Tenant"'],
  [{ url: '{{baseUrl}}/search?q=a', 'script:pre-request': 'req.setHeader("x-tenant", "a");' }],
  [createPostSpec('{ "title": "{{longName}}", // comment\n"pages": {{pages}} }')],
  [createPostSpec('{ "{{key}}": 1 }')],
  [createPostSpec('{ "title": "a", "pages": "{{pages}}" }'), 'invalid-body', '/pages: expected integer, got string'],
  [createPostSpec('{ "title": "a", "id": {{id}} }'), 'invalid-body', 'readOnly'],
  [createPostSpec('{}'), 'invalid-body', '/title: a required property is missing'],
  [createPostSpec('{}', { assert: { 'res.status': 'eq 422' } })],
  [{ method: 'post', url: '{{baseUrl}}/books' }, 'invalid-body', 'requires a body'],
  [
    { method: 'post', url: '{{baseUrl}}/books', 'body:form-urlencoded': { pages: '1' } },
    'invalid-body',
    'form field "title"',
  ],
];

async function lintRequests(requests) {
  const environment = renderBruBlocks({ vars: { baseUrl: 'http://api.test/gateway', nested: '{{baseUrl}}/v2' } });
  const collection = await openCollection(createBruCollection({ ...requests, 'environments/dev.bru': environment }));
  const rules = createLintRules(document, collection);
  const findings = await lintCollection(collection, { rules });
  return findings.filter(({ rule }) => rules.some(({ name }) => name === rule));
}

test.each(CASES)('%j has the finding %s', async (request, rule, text) => {
  const findings = (await lintRequests({ request })).map((finding) => [
    finding.rule,
    `${finding.message} ${finding.remedy}`,
  ]);
  expect(findings).toEqual(rule ? [[rule, expect.stringContaining(text)]] : []);
});

test('a body finding is at its property', async () => {
  const [first] = await lintRequests({ request: createPostSpec('{\n"title": "abcd"\n}') });
  const [second] = await lintRequests({ request: createPostSpec('{\n"pages": 1,\n"title": "abcd"\n}') });
  expect(second.line).toBe(first.line + 1);
});

test('findUnrequestedOperations lists the operations that no request calls', async () => {
  const collection = await openCollection(
    createBruCollection({ a: { url: '{{baseUrl}}/books/:id' }, b: createPostSpec('{}'), c: { url: '{{next}}' } }),
  );
  expect(findUnrequestedOperations(document, collection).map(({ key }) => key)).toEqual([
    'GET /',
    'GET /books',
    'DELETE /books/{id}',
    'GET /search',
  ]);
});
