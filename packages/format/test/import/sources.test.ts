import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { describe, expect, test, vi } from 'vitest';
import { importCollection, lintCollection, openCollection } from '../../src/index.ts';
import { importText } from './support.ts';

vi.setConfig({ testTimeout: 30_000 });
const readFixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const createPostmanCollection = (item: object[]) => ({ info: JSON.parse(readFixture('postman.json')).info, item });

describe.each(['yml', 'bru'] as const)('as %s', (dialect) => {
  test('OpenAPI yields a collection without lint findings, and nothing is fetched by default', async () => {
    const server = await startServer();
    const result = await importText(readFixture('openapi.yaml').replaceAll('PORT', String(server.port)), dialect);
    expect(result).toMatchObject({ source: 'openapi', environments: ['local'], secrets: ['token', 'apiKey'] });
    expect(result.requests).toHaveLength(4);
    expect(result.noteText).toMatch(/openapi:37: The reference .*errors.yaml" cannot be resolved/);
    expect((await lintCollection(result.collection)).filter(({ severity }) => severity !== 'info')).toEqual([]);
    expect(server.received).toEqual([]);
  });

  test('Postman credentials are extracted, and omissions are reported', async () => {
    const { secrets, allText, noteText, collection } = await importText(readFixture('postman.json'), dialect);
    expect(secrets.toSorted()).toEqual(['password', 'token']);
    expect(allText).not.toContain('hunter2');
    expect(noteText).toMatch(/Signed: Bruno has no auth.*\nTorn: A malformed item/);
    expect((await lintCollection(collection)).filter(({ severity }) => severity !== 'info')).toEqual([]);
  });
});

test('Swagger 2, saved by Windows PowerShell', async () => {
  const get = {
    summary: 'Find',
    parameters: [{ name: 'q', in: 'query', type: 'string', default: 'a b' }],
    security: [],
    responses: {},
  };
  const text = JSON.stringify({ swagger: '2.0', info: { title: 'Old' }, host: 'a.test', paths: { '/pets': { get } } });
  const parent = createTemporaryDirectory({ 'old.json': Buffer.from(`\uFEFF${text}`, 'utf16le') });
  const { root } = await importCollection({ file: join(parent, 'old.json') }, { parent });
  expect((await openCollection(root)).request('Find.yml').model.request).toMatchObject({
    url: '{{baseUrl}}/pets?q=a%20b',
    auth: { mode: 'none' },
  });
});

test('Insomnia 4 yields each request once, with its query in the URL', async () => {
  const request = { _type: 'request', parentId: 'f', method: 'GET', url: '{{ _.host }}/a' };
  const { models, noteText, allText } = await importText({
    _type: 'export',
    resources: [
      { _type: 'workspace', _id: 'w', name: 'Shop' },
      { _type: 'request_group', _id: 'f', parentId: 'w', name: 'Folder' },
      { ...request, name: 'A', parameters: [{ name: 'q', value: 'a&b' }] },
      { ...request, name: 'B', authentication: { type: 'hawk' }, preRequestScript: 'a()' },
      { _type: 'grpc_request', parentId: 'w', name: 'C' },
      { _type: 'environment', _id: 'e', parentId: 'w', name: 'Base', data: { host: 'a.test', token: 'hunter2' } },
    ],
  });
  expect(models.map(({ request }) => request.url)).toEqual(['{{host}}/a?q=a%26b', '{{host}}/a']);
  expect(noteText).toMatch(/B: .*auth of this type.*\nC: Only HTTP/);
  expect(allText).not.toContain('hunter2');
});

test('Insomnia 5', async () => {
  const text =
    'type: collection.insomnia.rest/5.0\nname: Shop\ncollection:\n  - name: F\n    children:\n      - {name: A, method: GET, url: a.test}\n';
  expect(await importText(text)).toMatchObject({ source: 'insomnia', requests: ['F/A.yml'], notes: [] });
});

test.each([
  'type: environment.insomnia.rest/5.0\nname: Shared\nenvironments: {name: Base, data: {host: a.test}}',
  {
    resources: [
      { _type: 'workspace', _id: 'w', name: 'Shared', scope: 'environment' },
      { _type: 'environment', _id: 'e', parentId: 'w', name: 'Base', data: { host: 'a.test' } },
    ],
  },
])('a global Insomnia environment is imported without requests: %#', async (source) => {
  const { collection, requests } = await importText(source);
  expect(requests).toEqual([]);
  expect(collection.environment('Base').model.variables).toMatchObject([{ name: 'host', value: 'a.test' }]);
});

test('a credential is extracted from every position', async () => {
  const createPostItem = (body: object) => ({
    name: '../../a',
    request: { method: 'POST', url: 'http://a.test', body },
  });
  const exec = [
    'pm.environment.set("apiKey", "hunter2e");',
    'const secret = "hunter2f"; pm.vault.get("hunter2-token-1");',
  ];
  const { allText, noteText, secrets, requests } = await importText(
    createPostmanCollection([
      {
        name: 'url',
        request: { method: 'GET', url: 'http://ada:hunter2a@a.test/hunter2-token-1?token=hunter2-token-1' },
      },
      {
        ...createPostItem({ mode: 'raw', raw: '<a><Password>hunter2b</Password></a>' }),
        event: [{ listen: 'prerequest', script: { exec } }],
      },
      createPostItem({ mode: 'urlencoded', urlencoded: [{ key: 'client_secret', value: 'hunter2c', disabled: true }] }),
      createPostItem({ mode: 'graphql', graphql: { query: 'mutation { login(password: "hunter2d") }' } }),
    ]),
  );
  expect(allText + noteText).not.toContain('hunter2');
  expect(secrets).toHaveLength(7);
  expect(requests.filter((path) => path.includes('/'))).toEqual([]);
  expect(noteText).toContain('[secret]');
});

test('an import into a collection neither reuses its credentials nor overwrites a file', async () => {
  const root = createBruCollection({
    'collection.bru': 'auth {\n  mode: bearer\n}\n\nauth:bearer {\n  token: {{token}}\n}\n',
    'GET a': { url: '/mine' },
  });
  const importSourceIntoCollection = async (text: string) =>
    importCollection({ text }, { collection: await openCollection(root) });
  expect(await importSourceIntoCollection('curl a.test/a -H "Authorization: Bearer hunter2"')).toMatchObject({
    requests: ['GET a 2.bru'],
    secrets: ['token2'],
  });
  await importSourceIntoCollection(
    JSON.stringify(createPostmanCollection([{ name: 'b', request: { method: 'GET', url: 'a.test' } }])),
  );
  const values = [
    { key: 'pin', value: 'hunter2', type: 'secret' },
    { key: 'size', value: 7 },
  ];
  expect(await importSourceIntoCollection(JSON.stringify({ name: 'QA', values }))).toMatchObject({
    environments: ['QA'],
    secrets: ['pin'],
  });

  const collection = await openCollection(root);
  expect(collection.request('Shop/b.bru').model.request.auth.mode).toBe('none');
  expect(collection.environment('QA').model.variables).toMatchObject([{ value: '7' }, { name: 'pin', secret: true }]);
});

test.each([
  'PASSWORD=hunter2',
  'a: [hunter2',
  'a: *hunter2',
  '',
  '{"openapi": "3.0.0", "info": {"title": ["hunter2"]}}',
  '{"openapi": "3.0.0", "info": {"title": "hunter2"}}',
  '{"info": {"schema": "hunter2"}, "item": []}',
])('rejects %j without quoting it or leaving a file', async (text) => {
  const parent = createTemporaryDirectory();
  const error = await importCollection({ text }, { parent }).catch((thrown) => thrown);
  expect(error.code).toBe('INVALID_SOURCE');
  expect(`${error.message}${error.remedy}${error.cause}`).not.toContain('hunter2');
  expect(readdirSync(parent)).toEqual([]);
});

describe('a JSON source', () => {
  const createSource = (comment: string) =>
    `{\n"info": {},\n"item": [{"name": "a", ${comment}\n\t"request": {"url": "http://a.test//b"}},]\n}`;

  test.each([
    ['comments', `// Export\n${createSource('/* one */ // two')}`],
    ['a Markdown fence', `Import this:\r\n\r\n\`\`\`json\r\n${createSource('')}\r\n\`\`\`\r\n`],
  ])('is read with %s', async (_, text) => {
    expect((await importText(text)).models).toMatchObject([{ name: 'a', request: { url: 'http://a.test//b' } }]);
  });

  test.each([
    [`\`\`\`\n${createSource('"b"')}\n\`\`\``, 'not valid JSON: see line 5, column 2'],
    ['{"item": [', 'not valid JSON: see line 1, column 11'],
    ['{"id": "a", "order": [], "requests": []}', 'Postman collection of version 1'],
    ['{"version": 1, "collections": [], "environments": []}', 'Postman data dump'],
  ])('%j is rejected with the cause', (text, message) => expect(importText(text)).rejects.toThrow(message));
});

test('Postman bodies that are omitted, malformed or external are reported', async () => {
  const createItem = (name: string, method: string, body: object) => ({
    name,
    request: { method, url: 'a.test', body },
  });
  const createJsonBody = (raw: string) => ({ mode: 'raw', raw, options: { raw: { language: 'json' } } });
  const { noteText } = await importText(
    createPostmanCollection([
      createItem('pruned', 'GET', createJsonBody('{}')),
      createItem('upload', 'POST', { mode: 'formdata', formdata: [{ key: 'a', type: 'file', src: 'a.png' }] }),
      createItem('commented', 'POST', createJsonBody('{"a": {{a}} // b\n}')),
      createItem('malformed', 'POST', createJsonBody('{"a": 1,}')),
    ]),
  );
  expect(noteText).toMatch(/^pruned: A body that.*\nupload: A file is.*\nmalformed: The body is not valid JSON.*$/);
});

test('white space around a method is removed', async () => {
  const { models } = await importText(
    createPostmanCollection([{ name: 'a', request: { method: ' GET ', url: 'a.test' } }]),
  );
  expect(models[0].request.method).toBe('GET');
});
