import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

export const createJsonBody = (schema) => ({ required: true, content: { 'application/json': { schema } } });

export function createBookshop() {
  const responses = {
    200: { description: 'OK', content: { 'application/json': { schema: { $ref: '#/components/schemas/Book' } } } },
  };
  const createOperation = (operationId, fields = {}) =>
    structuredClone({ operationId, tags: ['books'], responses, ...fields });
  const parameters = [{ name: 'id', in: 'path', required: true, schema: { type: 'integer' } }];
  return {
    openapi: '3.1.0',
    info: { title: 'Shop', version: '1' },
    servers: [{ url: 'https://shop.example.com/v1' }],
    security: [{ bearer: [] }],
    paths: {
      '/books': {
        get: createOperation('listBooks', {
          parameters: [{ name: 'limit', in: 'query', schema: { type: 'integer', default: 10 } }],
        }),
        post: createOperation('createBook', { requestBody: createJsonBody({ $ref: '#/components/schemas/Book' }) }),
      },
      '/books/{id}': {
        get: createOperation('getBook', { parameters }),
        delete: createOperation('deleteBook', { parameters }),
      },
    },
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      schemas: {
        Book: {
          type: 'object',
          required: ['title'],
          properties: { title: { type: 'string' }, pages: { type: 'integer' } },
        },
      },
    },
  };
}

/** Returns the text of each file below `root`, by its relative path. */
export function readFiles(root: string): Record<string, string> {
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(root, path), readFileSync(path, 'utf8')]));
}
