import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type RunResult, runCollection } from '@kennel/bruno-engine';
import { loadDocument } from '@kennel/bruno-openapi';
import { startTestApi } from '@kennel/test-api';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { onTestFinished } from 'vitest';
import { generateSuite } from '../../src/generate/index.ts';

export function parseDocument(content: object) {
  return loadDocument('openapi.json', { text: JSON.stringify(content) });
}

export async function startApi(options = {}) {
  const api = await startTestApi(options);
  onTestFinished(() => api[Symbol.asyncDispose]());
  return api;
}

export async function generateSuiteInDirectory(parent: string, content: object, options = {}) {
  return generateSuite(await parseDocument(content), { parent, name: 'suite' }, options);
}

export function generateTemporarySuite(content: object, options = {}) {
  return generateSuiteInDirectory(createTemporaryDirectory(), content, options);
}

export function runSuite(root: string, api, options = {}) {
  const variables = { accessToken: api.token, baseUrl: api.url, ...options.variables };
  return runCollection(root, { scriptThread: 'inline', ...options, variables });
}

export function listFailures({ groups }: RunResult) {
  return groups.flatMap(({ results }) =>
    results.filter(({ outcome }) => outcome === 'failed' || outcome === 'error').map(({ path }) => path),
  );
}

export function listReachedOperations({ responses }) {
  return new Set(responses.filter(({ status }) => status < 300).map(({ operationId }) => operationId));
}

export function readTree(root: string) {
  const paths = readdirSync(root, { recursive: true }).filter((path) => statSync(join(root, path)).isFile());
  return Object.fromEntries(paths.sort().map((path) => [path, readFileSync(join(root, path), 'utf8')]));
}

const JSON_TYPE = 'application/json';

/** Builds a document from `{ 'POST /books': { body, response, status, ...operation } }`. Keys are integers by default. */
export function defineDocument(operations: Record<string, object>, extra = {}) {
  const paths = {};
  for (const [key, { body, response, status, keyType = 'integer', parameters = [], ...rest }] of Object.entries(
    operations,
  )) {
    const [method, path] = key.split(' ');
    const keys = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: keyType },
    }));
    paths[path] = {
      ...paths[path],
      [method.toLowerCase()]: {
        parameters: [...keys, ...parameters],
        requestBody: body && { content: { [JSON_TYPE]: { schema: body } } },
        responses: {
          [status ?? (method === 'POST' ? 201 : 200)]: {
            description: '',
            content: response && { [JSON_TYPE]: { schema: response } },
          },
        },
        ...rest,
      },
    };
  }
  return { openapi: '3.1.0', info: { title: 'API', version: '1' }, paths, ...extra };
}

/** Creates an object schema in which every property is required. A string value is shorthand for `{ type }`. */
export function defineObject(properties: Record<string, string | object>) {
  const entries = Object.entries(properties).map(([name, schema]) => [
    name,
    typeof schema === 'string' ? { type: schema } : schema,
  ]);
  return { type: 'object', required: Object.keys(properties), properties: Object.fromEntries(entries) };
}
