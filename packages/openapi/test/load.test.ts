import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createReader, generateValue, loadDocument, validateValue } from '../src/index.ts';
import { createReference, loadDirectory, loadObject, loadSchemas, writeFiles } from './support.ts';

const getBodySchema = (operation) => operation.requestBody.content[0].schema;
const createBodyOperation = (schema) => ({ post: { requestBody: { content: { 'application/json': { schema } } } } });

const SWAGGER = `swagger: 2.0
host: example.com
basePath: /v1
schemes: [https]
securityDefinitions:
  login: { type: basic }
security: [{ login: [] }]
paths:
  /books/{id}:
    put:
      parameters:
        - { name: broken }
        - name: book
          in: body
          schema: { $ref: book.yaml }
        - name: id
          in: path
          type: integer
          x-example: 7
      responses:
        200: { $ref: '#/responses/Books' }
responses:
  Books:
    description: OK
    schema:
      type: array
`;
const BOOK = `type: object
properties:
  title:
    type: string
  sequel: { $ref: book.yaml }
`;

test.each([
  ['LF', (text) => text],
  ['BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('upgrades Swagger 2 in several files with %s, and keeps source locations', async (_, convert) => {
  const directory = writeFiles({ 'openapi.yaml': convert(SWAGGER), 'book.yaml': convert(BOOK) });
  const document = await loadDirectory(directory);
  const [operation] = document.operations;
  expect(operation).toMatchObject({
    key: 'PUT /books/{id}',
    servers: [{ url: 'https://example.com/v1' }],
    security: [[{ scheme: { name: 'login', httpScheme: 'basic' } }]],
    parameters: [{ name: 'id', required: true, style: 'simple', examples: [7] }],
  });
  const locateViolation = (schema, value) =>
    document.locate(validateValue(document, schema, value, 'request')[0].schemaPointer);
  expect(locateViolation(getBodySchema(operation), { sequel: { title: 1 } })).toEqual({
    file: join(directory, 'book.yaml'),
    line: 4,
    column: 5,
    pointer: '/properties/title/type',
  });
  expect(locateViolation(operation.parameters[0].schema, 'x')).toMatchObject({
    line: 18,
    pointer: '/paths/~1books~1{id}/put/parameters/2/type',
  });
  expect(locateViolation(operation.responses[0].content[0].schema, {})).toMatchObject({ line: 26 });
  expect(document.warnings).toMatchObject([{ code: 'INVALID_DEFINITION', place: { line: 12 } }]);

  const bundled = await loadDocument('copy.json', { text: JSON.stringify(document.content) });
  expect(bundled.operations).toEqual(document.operations);
  expect(JSON.stringify(document.content)).not.toContain('x-kennel');
});

test('normalizes inherited parameters, servers, security, links and additional operations', async () => {
  const { operations, warnings } = await loadObject({
    openapi: '3.2.0',
    security: [{ key: [] }],
    components: { securitySchemes: { key: { type: 'apiKey', in: 'cookie', name: 'sid' } } },
    paths: {
      '/a': {
        servers: [{ url: 'https://example.com/{tier}/', variables: { tier: { default: 'x' } } }],
        parameters: [{ name: 'q', in: 'query' }],
        get: {
          security: [],
          parameters: [{ name: 'q', in: 'query', required: true }],
          responses: { '2xx': { headers: { ETag: { required: true } }, links: { next: { operationId: 'copy' } } } },
        },
        additionalOperations: { COPY: { operationId: 'copy' } },
      },
    },
  });
  expect(warnings).toEqual([]);
  expect(operations).toMatchObject([
    {
      security: [],
      servers: [{ url: 'https://example.com/x' }],
      parameters: [{ required: true, style: 'form', explode: true }],
      responses: [{ status: '2XX', headers: [{ name: 'ETag' }], links: [{ operationKey: 'COPY /a' }] }],
    },
    { method: 'COPY', parameters: [{ required: false }], security: [[{ scheme: { apiKey: { name: 'sid' } } }]] },
  ]);
});

test('resolves anchors, identifiers and pointers into other definitions, but not $ref in data', async () => {
  const document = await loadSchemas({
    A: { $id: 'https://example.com/a', $defs: { n: { $anchor: 'n', const: 1 } }, items: { $ref: '#/$defs/n' } },
    'B 100%': { const: { $ref: 'data.yaml' } },
    Root: {
      required: ['a', 'b', '$ref'],
      properties: { a: { $ref: 'https://example.com/a' }, b: createReference('B%20100%25'), $ref: { $ref: '#n' } },
    },
  });
  expect(document.warnings).toEqual([]);
  expect(generateValue(document, createReference('Root'))).toEqual({ a: [1], b: { $ref: 'data.yaml' }, $ref: 1 });
});

test('reads URLs through the reader, and never a local file from a downloaded document', async () => {
  const directory = writeFiles({ 'local.yaml': 'type: string' });
  const paths = {
    '/a': createBodyOperation({ $ref: 'book.yaml' }),
    '/b': createBodyOperation({ $ref: `file://${directory}/local.yaml` }),
  };
  const files = {
    'https://example.com/api/openapi.json': JSON.stringify({ openapi: '3.0.3', servers: [{ url: '/v2' }], paths }),
    'https://example.com/api/book.yaml': BOOK,
  };
  const read = createReader({ directories: [directory], fetch: async (url) => files[url] });
  const document = await loadDocument('https://example.com/api/openapi.json', { read });
  expect(document.servers[0].url).toBe('https://example.com/v2');
  expect(document.content.components.schemas).toEqual({ book: expect.anything() });
  expect(document.warnings).toMatchObject([{ code: 'UNRESOLVED_REFERENCE' }]);
});

describe('bad input', () => {
  test.each([
    ['openapi: 3.0.0\npaths:\n  /a: [\n   b: {]', 4],
    ['{\n  "openapi": "3.0.0",\n  "paths": {]\n}', 3],
    ['info: {}\nopenapi: 4.0.0', 2],
    ['plain text', 1],
  ])('rejects %j at line %i', async (text, line) => {
    await expect(loadDocument('a.yaml', { text })).rejects.toMatchObject({ code: 'INVALID_DOCUMENT', place: { line } });
  });

  test('reports each defective operation with its location, and keeps the others', async () => {
    const text = `openapi: 3.0.3
paths:
  /a:
    get: nonsense
    post:
      requestBody: { $ref: '#/components/requestBodies/Missing' }
  /b/{id}:
    get:
      parameters: [null, { name: x, in: nowhere }]
      security: [{ unknown: [] }]
  /c: { $ref: '#/paths/~1c' }
  /d: { get: {} }`;
    const document = await loadDocument('a.yaml', { text });
    expect(document.operations.map(({ key }) => key)).toEqual(['POST /a', 'GET /b/{id}', 'GET /d']);
    expect(document.warnings.map(({ code, place }) => `${place.line} ${code} ${place.pointer}`).sort()).toEqual([
      '10 INVALID_DEFINITION /paths/~1b~1{id}/get/security/0/unknown',
      '11 UNRESOLVED_REFERENCE /paths/~1c/$ref',
      '4 INVALID_DEFINITION /paths/~1a/get',
      '6 UNRESOLVED_REFERENCE /paths/~1a/post/requestBody/$ref',
      '8 INVALID_DEFINITION /paths/~1b~1{id}/get',
      '9 INVALID_DEFINITION /paths/~1b~1{id}/get/parameters/0',
      '9 INVALID_DEFINITION /paths/~1b~1{id}/get/parameters/1',
    ]);
    const schema = getBodySchema(document.operations[0]);
    expect(validateValue(document, schema, {}, 'request')).toMatchObject([{ keyword: '$ref' }]);
    expect(() => generateValue(document, schema)).toThrow(
      expect.objectContaining({ code: 'UNRESOLVED_REFERENCE', place: expect.objectContaining({ line: 6 }) }),
    );
  });

  test.each(['../outside.yaml', 'link.yaml', '.hidden.yaml', '%2e%2e/outside.yaml', 'http://127.0.0.1:1/a.yaml'])(
    'does not read %s',
    async ($ref) => {
      const directory = writeFiles({
        'api/openapi.yaml': JSON.stringify({ openapi: '3.1.0', paths: { '/a': createBodyOperation({ $ref }) } }),
        'api/.hidden.yaml': 'const: confidential',
        'outside.yaml': 'const: confidential',
      });
      symlinkSync(join(directory, 'outside.yaml'), join(directory, 'api/link.yaml'));
      const { content, warnings } = await loadDirectory(join(directory, 'api'));
      expect(warnings).toMatchObject([{ code: 'UNRESOLVED_REFERENCE' }]);
      expect(JSON.stringify({ content, warnings })).not.toContain('confidential');
    },
  );

  const createLevels = (createLevel) =>
    Object.fromEntries(
      Array.from({ length: 41 }, (_, index) => [
        `S${index}`,
        index < 40 ? createLevel(createReference(`S${index + 1}`)) : {},
      ]),
    );
  const aliasLines = Array.from({ length: 40 }, (_, index) => `a${index + 1}: &a${index + 1} [*a${index}, *a${index}]`);
  const sharedPaths = Object.fromEntries(
    Array.from({ length: 500 }, (_, index) => [`/${index}`, { $ref: '#/x-item' }]),
  );

  test.each(
    Object.entries({
      'a YAML alias bomb': () => loadDocument('a.yaml', { text: ['a0: &a0 x', ...aliasLines].join('\n') }),
      'a circular YAML alias': () => loadDocument('a.yaml', { text: 'openapi: 3.0.0\na: &a [*a]' }),
      'deep nesting': () => loadDocument('a.json', { text: `${'['.repeat(5000)}${']'.repeat(5000)}` }),
      'an oversized document': () => loadDocument('a.json', { text: ' '.repeat(2 ** 25 + 1) }),
      'an inlining bomb': () => loadObject({ paths: sharedPaths, 'x-item': { description: 'x'.repeat(100_000) } }),
      'an allOf bomb': () => loadSchemas(createLevels((next) => ({ allOf: [next, next] }))),
      'a huge pattern': () => loadSchemas({ A: { pattern: 'a'.repeat(10_001) } }),
      'a bomb of required properties': async () => {
        const document = await loadSchemas(
          createLevels((next) => ({ required: ['a', 'b'], properties: { a: next, b: next } })),
        );
        generateValue(document, createReference('S0'));
      },
      'a huge minItems': async () => generateValue(await loadSchemas({}), { minItems: 1e9 }),
      'a catastrophic pattern': async () =>
        validateValue(await loadSchemas({}), { pattern: '^(a+)+$' }, `${'a'.repeat(60)}!`, 'response'),
    }),
  )('refuses %s', async (_, run) => {
    await expect(run()).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });
});
