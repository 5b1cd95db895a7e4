import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runCollection } from '@kennel/bruno-engine';
import {
  createCollection,
  createRequest,
  lintCollection,
  modifyFolder,
  modifyRequest,
  openCollection,
} from '@kennel/bruno-format';
import { createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { generateSuite, parseSuiteValues } from '../../src/generate/index.ts';
import { lintWithDocument } from '../../src/index.ts';
import { syncCollection } from '../../src/sync/index.ts';
import {
  defineDocument,
  defineObject,
  generateSuiteInDirectory,
  generateTemporarySuite,
  listFailures,
  parseDocument,
  readTree,
  runSuite,
  startApi,
} from './support.ts';

function defineBooks(properties: object, others: object) {
  return defineDocument({
    'POST /books': {
      summary: 'Add',
      body: defineObject({ name: 'string', ...properties }),
      response: defineObject({ id: 'integer' }),
    },
    'DELETE /books/{id}': { summary: 'Delete' },
    ...others,
  });
}

test.each(['yml', 'bru'])('generating again keeps the edits of a %s suite', async (dialect) => {
  const destination = { parent: createTemporaryDirectory(), name: 'Books: v1', dialect };
  const regenerateSuite = async (content) => generateSuite(await parseDocument(content), destination);
  const reads = Object.fromEntries(
    ['kept', 'edited', 'obsolete', 'deleted'].map((name) => [`GET /${name}`, { summary: name }]),
  );
  const { root } = await regenerateSuite(defineBooks({}, reads));
  const original = readTree(root);
  await regenerateSuite(defineBooks({}, reads));
  expect(readTree(root)).toEqual(original);

  const editRequest = async (request, changes) => modifyRequest(await openCollection(root), request, changes);
  const { json } = (await openCollection(root)).request(`1 Create/Add.${dialect}`).model.request.body;
  await editRequest('Add', {
    headers: { 'X-Mine': '1' },
    assert: [
      { name: 'res.status', value: 'eq 201' },
      { name: 'res.body.id', value: 'gt 0' },
    ],
    body: { type: 'json', content: json.replace(/"kennel.*"/, '"mine"') },
  });
  await editRequest('edited', { docs: 'Mine' });
  await modifyFolder(await openCollection(root), '', { headers: { 'X-Shared': '1' } });
  await createRequest(await openCollection(root), { name: 'own', url: '{{baseUrl}}/own', folder: '2 Read' });
  rmSync(join(root, `2 Read/deleted.${dialect}`));

  const changed = defineBooks(
    { pages: 'integer' },
    {
      'GET /kept': { summary: 'kept', status: 204 },
      'GET /deleted': reads['GET /deleted'],
      'GET /added': { summary: 'added' },
    },
  );
  const { conflicts } = await regenerateSuite(changed);
  const collection = await openCollection(root);
  const { headers, assertions, body } = collection.request(`1 Create/Add.${dialect}`).model.request;
  expect(headers).toMatchObject([{ name: 'X-Mine' }]);
  expect(assertions.map(({ name }) => name)).toEqual(['res.status', 'res.body.id']);
  expect(JSON.parse(body.json)).toEqual({ name: 'mine', pages: 1 });
  expect(collection.shared('').model.request.headers).toMatchObject([{ name: 'X-Shared' }]);
  expect(collection.request(`2 Read/kept.${dialect}`).model.request.assertions[0].value).toBe('eq 204');
  expect(readdirSync(join(root, '2 Read')).map((name) => name.split('.')[0])).toEqual([
    'added',
    'edited',
    'folder',
    'kept',
    'own',
  ]);
  expect(conflicts).toEqual([`2 Read/edited.${dialect}: no longer generated`]);
});

test('a suite can be a folder of another collection', async () => {
  const api = await startApi();
  const { root } = await createCollection(createTemporaryDirectory(), { name: 'host' });
  const addSuite = async () =>
    generateSuite(await parseDocument(api.document), { collection: await openCollection(root) }, { tags: ['users'] });
  await addSuite();
  const files = readTree(root);
  await addSuite();
  expect(readTree(root)).toEqual(files);
  expect(Object.keys(files)).toContain('Tracker/1 Create/createUser.yml');
  const run = await runSuite(root, api);
  expect(listFailures(run)).toEqual([]);
  expect(run.summary.passed).toBeGreaterThan(10);
  expect(await lintCollection(await openCollection(root))).toEqual([]);
});

test('a request to a deprecated operation is tagged, so that lint accepts it', async () => {
  const { root } = await generateTemporarySuite(defineDocument({ 'GET /books': { deprecated: true } }));
  const collection = await openCollection(root);
  expect(collection.list().requests[0].model.tags).toContain('deprecated');
  expect(await lintWithDocument(collection)).toEqual([]);
});

test('a sync does not add its unguarded requests to a suite', async () => {
  const parent = createTemporaryDirectory({
    'next.json': JSON.stringify(defineBooks({}, { 'DELETE /plans/{id}': {} })),
  });
  const { root } = await generateSuiteInDirectory(parent, defineBooks({}, {}));
  const sync = syncCollection(await openCollection(root), { spec: join(parent, 'next.json') });
  await expect(sync).rejects.toMatchObject({ code: 'GENERATED_SUITE' });
});

test('a key that shares its path segment is random, and its request is skipped after a failed creation', async () => {
  const server = await startServer((_, response) => void response.writeHead(409).end());
  const operations = {
    'PUT /files/{name}.json': { keyType: 'string' },
    'DELETE /files/{name}.json': { keyType: 'string' },
  };
  await runCollection((await generateTemporarySuite(defineDocument(operations), { baseUrl: server.url })).root);
  expect(server.received.map(({ method, url }) => `${method} ${url}`)).toEqual([
    expect.stringMatching(/^PUT \/files\/kennel[a-z]{8}\.json$/),
  ]);
});

test('a directory that is not a generated suite is left alone', async () => {
  const parent = createTemporaryDirectory({ 'suite/notes.txt': 'Mine' });
  await expect(generateSuiteInDirectory(parent, defineBooks({}, {}))).rejects.toMatchObject({ code: 'ALREADY_EXISTS' });
  writeFileSync(join(parent, 'suite/generated-suite.json'), '{"version":2}');
  await expect(generateSuiteInDirectory(parent, defineBooks({}, {}))).rejects.toMatchObject({
    code: 'UNSUPPORTED_VERSION',
  });
});

test.each([[{}], [{ 'DELETE /books': {} }]])(
  'a document with no usable operation is an error: %j',
  async (operations) => {
    const parent = createTemporaryDirectory();
    await expect(generateSuiteInDirectory(parent, defineDocument(operations))).rejects.toMatchObject({
      code: 'NO_USABLE_OPERATION',
    });
    expect(readdirSync(parent)).toEqual([]);
  },
);

test('credentials are variables named after their scheme or header, and a case without credentials has none', async () => {
  const server = await startServer();
  const securitySchemes = {
    key: { type: 'apiKey', in: 'query', name: 'key' },
    login: { type: 'http', scheme: 'basic' },
  };
  const document = defineDocument(
    { 'GET /books': {} },
    { security: [{ key: [] }, { login: [] }], components: { securitySchemes } },
  );
  const headers = { 'X-Api-Key': 'a-written-out-credential', 'X-Tenant': 'blue' };
  const { root, credentialVariables } = await generateTemporarySuite(document, {
    baseUrl: server.url,
    security: 'login',
    headers,
  });
  expect(credentialVariables).toEqual(['loginUsername', 'loginPassword', 'X-Api-Key']);
  expect(JSON.stringify(readTree(root))).not.toContain(headers['X-Api-Key']);

  await runCollection(root, { variables: { loginUsername: 'a', loginPassword: 'b', 'X-Api-Key': 'c' } });
  const sent = server.received.map(({ headers }) => [headers.authorization, headers['x-api-key'], headers['x-tenant']]);
  expect(sent).toEqual([
    [`Basic ${btoa('a:b')}`, 'c', 'blue'],
    [undefined, undefined, 'blue'],
  ]);
});

test('text from the document stays text, and a form uploads a file', async () => {
  const server = await startServer(() => ({ id: 1, "a');throw('": 2 }));
  const text = '{{process.env.SECRET}} ${1 + 1}';
  const schema = defineObject({ kind: { type: 'string', enum: [text] }, "a');throw('": 'integer' });
  const form = {
    content: {
      'multipart/form-data': { schema: defineObject({ name: 'string', file: { type: 'string', format: 'binary' } }) },
    },
  };
  const document = defineBooks(
    {},
    {
      'POST /books': {
        status: 200,
        summary: '../../{{x}}',
        tags: ['../unsafe', 'unsafe'],
        body: schema,
        response: defineObject({ id: 'integer' }),
      },
      'GET /books/{id}': { response: schema },
      'POST /books/{id}/covers': { status: 200, requestBody: form },
    },
  );
  const { root } = await generateTemporarySuite(document, { baseUrl: server.url });
  const run = await runCollection(root, { excludeTags: ['negative'], processEnv: { SECRET: 'leaked' } });
  const bodies = server.received.map(({ body }) => String(body));
  expect(JSON.parse(bodies[0]).kind).toBe(text);
  expect(bodies.join()).toMatch(/name="name"\s+kennel[a-z]{8}\s.*filename="sample-upload.txt"/s);
  expect(run.groups[0].results.flatMap(({ checks }) => checks.filter(({ scriptError }) => scriptError))).toEqual([]);
});

test('a values file is YAML or JSON, and an error has its line', () => {
  expect(parseSuiteValues('\uFEFF{"a": 1}\r\n', 'values.json')).toEqual({ a: 1 });
  expect(() => parseSuiteValues('a: 1\nb: [', 'values.yml')).toThrow(
    expect.objectContaining({ code: 'INVALID_VALUES', place: expect.objectContaining({ line: 2 }) }),
  );
  expect(() => parseSuiteValues('- a', 'values.yml')).toThrow('mapping');
});
