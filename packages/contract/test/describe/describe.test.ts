import { loadDocument, matchOperation, validateValue } from '@kennel/bruno-openapi';
import { startTestApi } from '@kennel/test-api';
import { expect, test } from 'vitest';
import { describeOperation, findOperation, formatOperation, searchOperations } from '../../src/index.ts';
import { createJsonContent, createReference, loadApi } from '../checks/documents.ts';

const book = createJsonContent(createReference('Book'));
const document = await loadApi(
  {
    '/libraries/{id}/books': {
      get: { summary: 'List the books of a library' },
      post: {
        operationId: 'addBook',
        parameters: [
          { name: 'dry', in: 'query', description: 'Only\nvalidate', schema: { type: 'boolean' } },
          {
            name: 'tags',
            in: 'query',
            required: true,
            example: ['a b', 'c'],
            schema: { type: 'array', items: { type: 'string' } },
          },
        ],
        requestBody: { required: true, ...book },
        responses: { 201: book, 409: { description: 'Exists' } },
      },
    },
    '/libraries': { get: { deprecated: true }, post: { requestBody: createJsonContent(createReference('Missing')) } },
  },
  {
    Book: {
      required: ['id', 'title'],
      properties: {
        id: { type: 'integer', readOnly: true },
        title: { type: 'string', maxLength: 9, description: 'As printed' },
        state: { enum: ['new', 'used'] },
        sequel: createReference('Book'),
      },
    },
  },
);

test('describes an operation with a sample', () => {
  expect(describeOperation(document, findOperation(document, 'addBook'))).toEqual({
    operation: 'POST /libraries/{id}/books',
    operationId: 'addBook',
    parameters: ['query tags: Array<string>', 'path id: string', 'query dry?: boolean /* Only validate */'],
    body: {
      required: true,
      mediaTypes: ['application/json'],
      schema: 'Book { title: string (maxLength 9) /* As printed */, state?: "new" | "used", sequel?: Book }',
    },
    responses: {
      201: 'application/json Book { id: integer, title: string, state?: "new" | "used", sequel?: Book }',
      409: 'Exists',
    },
    sample: {
      method: 'POST',
      url: '{{baseUrl}}/libraries/id/books?tags=a%20b&tags=c',
      headers: { 'Content-Type': 'application/json' },
      body: { title: 'title' },
    },
  });
  expect(describeOperation(document, findOperation(document, 'POST /libraries')).sampleError).toContain('Missing');
});

test('finds an operation by a concrete path, and suggests names', () => {
  expect(findOperation(document, 'post /libraries/7/books').operationId).toBe('addBook');
  expect(() => findOperation(document, 'adBook')).toThrow(
    expect.objectContaining({ candidates: expect.arrayContaining(['addBook']) }),
  );
});

test.each([
  ['create a book', ['POST /libraries/{id}/books: addBook']],
  ['list library', ['GET /libraries/{id}/books: List the books of a library', 'GET /libraries (deprecated)']],
  ['unicorn', []],
])('the query %j finds %j', (query, expected) => {
  expect(searchOperations(document, query).map(formatOperation)).toEqual(expected);
});

test('a description is bounded for wide schemas that refer to each other', async () => {
  const names = Array.from({ length: 60 }, (_, index) => `Schema${index}`);
  const properties = Object.fromEntries(names.map((name) => [name, createReference(name)]));
  const content = createJsonContent(createReference('Schema0'));
  const parameters = Array.from({ length: 500 }, (_, index) => ({
    name: `p${index}`,
    in: 'query',
    description: 'x'.repeat(999),
  }));
  const wide = await loadApi(
    {
      '/a': {
        post: { parameters, description: 'x'.repeat(99_999), requestBody: content, responses: { 200: content } },
      },
    },
    Object.fromEntries(names.map((name) => [name, { properties }])),
  );
  expect(JSON.stringify(describeOperation(wide, wide.operations[0])).length).toBeLessThan(20_000);
});

test('every sample of the test API matches its operation and schema', async () => {
  await using api = await startTestApi();
  const real = await loadDocument('openapi.json', { text: JSON.stringify(api.document) });
  for (const operation of real.operations) {
    const { method, url, body } = describeOperation(real, operation).sample;
    expect(matchOperation(real, method, url.replace('{{baseUrl}}', ''))?.operation).toBe(operation);
    expect(validateValue(real, operation.requestBody?.content[0].schema ?? true, body, 'request')).toEqual([]);
  }
});
