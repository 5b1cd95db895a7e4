import { readdirSync } from 'node:fs';
import { createRunner } from '@kennel/bruno-engine';
import { openCollection } from '@kennel/bruno-format';
import { SAFE_OPERATION_IDS } from '@kennel/test-api';
import { createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { afterAll, expect, test } from 'vitest';
import { createContractValidator } from '../../src/index.ts';
import {
  defineDocument,
  defineObject,
  generateSuiteInDirectory,
  generateTemporarySuite,
  listFailures,
  listReachedOperations,
  parseDocument,
  readTree,
  runSuite,
  startApi,
} from './support.ts';

const runner = createRunner({ scriptThread: 'inline' });
afterAll(() => runner.close());

function getProbeOptions(api, options = {}) {
  return { probe: true, runner, baseUrl: api.url, variables: { accessToken: api.token }, ...options };
}

function createError(status: number, headers = {}) {
  return { status, headers, body: { message: 'Intercepted' } };
}

test('a probe reports the defects of a server, and its suite passes on another instance', async () => {
  const faults = ['task-priority-is-string', 'search-returns-500', 'user-update-not-stored', 'max-length-not-checked'];
  const [api, otherApi] = await Promise.all([startApi(), startApi()]);
  for (const fault of faults) for (const each of [api, otherApi]) each.faults.add(fault);
  const initialData = api.getSnapshot();
  const result = await generateTemporarySuite(api.document, getProbeOptions(api));

  expect(api.getSnapshot()).toEqual(initialData);
  expect(result.probe.requestCount).toBe(api.responses.length);
  expect(result.leftovers).toEqual([]);
  expect(result.unreached[0]).toEqual({
    cause: 'server-error',
    operations: [{ operation: 'GET /search', message: '500 The search index is unavailable', blockedCount: 0 }],
  });
  expect(result.probe.findings.map(({ kind, operation }) => `${kind} ${operation}`)).toEqual(
    expect.arrayContaining([
      'server-error GET /search',
      'behavior PATCH /users/{username}',
      'accepted-invalid-request POST /projects',
      'contract GET /projects/{projectId}/tasks/{taskId}',
    ]),
  );
  expect(JSON.stringify([result, readTree(result.root)])).not.toContain(api.token);

  const validator = await createContractValidator(await parseDocument(api.document), {
    collection: await openCollection(result.root),
  });
  expect(listFailures(await runSuite(result.root, otherApi, { validators: [validator] }))).toEqual([]);
  expect(listReachedOperations(otherApi).size).toBe(SAFE_OPERATION_IDS.length - 1);
});

test('a cancelled probe deletes what it created and writes nothing', async () => {
  const api = await startApi();
  const initialData = api.getSnapshot();
  const parent = createTemporaryDirectory();
  const controller = new AbortController();
  const onProgress = () => listReachedOperations(api).has('createComment') && controller.abort();
  await expect(
    generateSuiteInDirectory(parent, api.document, getProbeOptions(api, { signal: controller.signal, onProgress })),
  ).rejects.toMatchObject({ code: 'PROBE_CANCELLED' });
  expect(listReachedOperations(api)).toContain('deleteProject');
  expect(api.getSnapshot()).toEqual(initialData);
  expect(readdirSync(parent)).toEqual([]);
});

test('a probe retries after 429, and names what it could not delete', async () => {
  let requestCount = 0;
  const api = await startApi({
    intercept: ({ method }) =>
      ++requestCount % 3 === 0
        ? createError(429, { 'retry-after': '0' })
        : method === 'DELETE'
          ? createError(409)
          : undefined,
  });
  const result = await generateTemporarySuite(api.document, getProbeOptions(api, { tags: ['users'] }));
  expect(result).toMatchObject({ reachedCount: 4, operationCount: 5 });
  expect(result.leftovers).toEqual(
    api
      .getSnapshot()
      .users.slice(2)
      .map(({ id }) => `POST /users: id ${id}`),
  );
  expect(result.leftovers).not.toEqual([]);
});

test('a probe stops trying at maxRequestCount, and still cleans up', async () => {
  const api = await startApi();
  const initialData = api.getSnapshot();
  const result = await generateTemporarySuite(api.document, getProbeOptions(api, { maxRequestCount: 9 }));
  expect(result.unreached.map(({ cause }) => cause)).toContain('request-limit');
  // The probe and its replay each send 9 requests, plus 3 cleanup requests for each of at most 3 resources.
  expect(api.responses.length).toBeLessThanOrEqual(2 * (9 + 3 * 3));
  expect(api.getSnapshot()).toEqual(initialData);
});

test.each([
  ['CREDENTIALS_REJECTED', { variables: { accessToken: 'wrong' } }],
  ['CREDENTIALS_REJECTED', { variables: {} }],
  ['RATE_LIMITED', {}, () => createError(429, { 'retry-after': '3600' })],
  ['NO_USABLE_OPERATION', {}, () => createError(404)],
  ['PROBE_FAILED', {}, ({ socket }) => void socket.destroy()],
  ['UNKNOWN_TAG', { tags: ['user'] }],
  ['UNKNOWN_SECURITY_SCHEME', { security: 'token' }],
  ['INVALID_VALUES', { values: { usernme: 'a' } }],
  ['INVALID_URL', { baseUrl: 'localhost:3000' }],
])('%s leaves no collection: %j', async (code, options, intercept) => {
  const api = await startApi({ intercept });
  const parent = createTemporaryDirectory();
  await expect(generateSuiteInDirectory(parent, api.document, getProbeOptions(api, options))).rejects.toMatchObject({
    code,
  });
  expect(readdirSync(parent)).toEqual([]);
});

test("a probe sends nothing that the runner's policy refuses", async () => {
  const api = await startApi();
  const strictRunner = createRunner({ policy: { allowPrivate: false } });
  await expect(
    generateTemporarySuite(api.document, getProbeOptions(api, { runner: strictRunner })),
  ).rejects.toMatchObject({
    code: 'PROBE_FAILED',
  });
  await strictRunner.close();
  expect(api.responses).toEqual([]);
});

const BOOK = {
  type: 'object',
  required: ['name'],
  properties: { name: { type: 'string' }, cover: { type: 'string' }, licence: { type: 'string' } },
};
const BOOKS = defineDocument({
  'GET /books': { response: { type: 'array', items: defineObject({ id: 'integer' }) } },
  'POST /books': { body: BOOK, response: defineObject({ id: 'integer' }) },
  'DELETE /books/{id}': {},
});

function startBookServer(create) {
  return startServer(({ method, body }, response) => {
    const [status, content] = method === 'POST' ? create(JSON.parse(body)) : [200, method === 'GET' ? [{ id: 7 }] : {}];
    response.statusCode = status;
    return content;
  });
}

test('a probe learns from error messages, and values supply the rest', async () => {
  const server = await startBookServer(({ name, cover, licence }) => {
    if (typeof name !== 'string') return [400, {}];
    if (cover === undefined) return [422, { errors: { cover: ['is required'] } }];
    if (cover !== 'soft') return [422, { message: 'cover must be one of: hard, soft' }];
    return licence === 'L-42' ? [201, { id: 8 }] : [422, { message: 'The licence is not valid' }];
  });
  const blocked = await generateTemporarySuite(BOOKS, getProbeOptions(server));
  expect(blocked.unreached).toMatchObject([
    { cause: 'rejected', operations: [{ operation: 'POST /books', blockedCount: 1 }] },
    { cause: 'blocked', operations: [{ operation: 'DELETE /books/{id}', message: 'Needs POST /books' }] },
  ]);
  const completed = await generateTemporarySuite(
    BOOKS,
    getProbeOptions(server, { values: { 'POST /books': { licence: 'L-42' } } }),
  );
  expect(completed.unreached).toEqual([]);
});

test('a probe does not delete an existing resource that a creation returns', async () => {
  const server = await startBookServer(() => [201, { id: 7 }]);
  await generateTemporarySuite(BOOKS, getProbeOptions(server));
  expect(server.received.filter(({ method }) => method === 'DELETE')).toEqual([]);
});

test('a probe deletes what a creation stored before it failed', async () => {
  const names = new Set();
  const server = await startServer(({ method, url, body }, response) => {
    if (method === 'POST') names.add(JSON.parse(body).name);
    if (method === 'DELETE') names.delete(url.split('/').at(-1));
    response.writeHead(method === 'POST' ? 500 : 200).end();
  });
  const document = defineDocument({
    'GET /health': {},
    'POST /books': { body: BOOK },
    'DELETE /books/{name}': { keyType: 'string' },
  });
  await generateTemporarySuite(document, getProbeOptions(server));
  expect(server.received.map(({ method }) => method)).toContain('POST');
  expect(names).toEqual(new Set());
});
