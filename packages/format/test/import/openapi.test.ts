import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { loadDocument } from '@kennel/bruno-openapi';
import { createTemporaryDirectory, resolveBruBin, startServer } from '@kennel/test-kit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importCollection, openCollection } from '../../src/index.ts';
import { convertOperation, createVariableReference, loadOpenApiLink, sampleOperation } from '../../src/openapi.ts';
import { expectAgreement, REJECTED } from '../drift/oracle.ts';
import { importText } from './support.ts';

const TEMPLATE = "{{process.env.HOME}} \"'''\n}";

const createDocument = (paths, fields = {}) => ({ openapi: '3.1.0', info: { title: 'Shop' }, paths, ...fields });
const createParameter = (name, location, example, fields = {}) => ({ name, in: location, example, ...fields });
const createPostOperation = (mediaType, media) => ({ post: { requestBody: { content: { [mediaType]: media } } } });
const loadDocumentObject = (document) => loadDocument('openapi.json', { text: JSON.stringify(document) });

function createWireDocument(origin) {
  const book = {
    xml: { name: 'book' },
    properties: { id: { readOnly: true }, isbn: { const: 7, xml: { attribute: true } }, title: { example: TEMPLATE } },
  };
  const parameters = [
    createParameter('shelf-id', 'path', 'a/b'),
    createParameter('apiKey', 'path', TEMPLATE),
    createParameter('tags', 'query', ['a', 'b&c'], { explode: false }),
    createParameter('filter', 'query', { q: TEMPLATE }, { style: 'deepObject' }),
    createParameter('page', 'query', undefined, { schema: { type: 'integer' } }),
    createParameter('X-Note', 'header', TEMPLATE),
    createParameter('theme', 'cookie', 'a;b'),
  ];
  const securitySchemes = {
    login: { type: 'http', scheme: 'Bearer' },
    session: { type: 'apiKey', in: 'cookie', name: 'sid' },
    key: { type: 'apiKey', in: 'query', name: 'key' },
  };
  return createDocument(
    {
      '/shelves/{shelf-id}/{apiKey}.xml': {
        get: { summary: '../a\\b\n{{c}}', tags: ['../x'], parameters, security: [{ session: [], login: [], key: [] }] },
      },
      '/json': createPostOperation('application/merge-patch+json', { schema: book }),
      '/xml': createPostOperation('application/xml', { schema: book }),
      '/form': createPostOperation('application/x-www-form-urlencoded', { example: { a: [1, 2], b: 'x&y' } }),
      '/multipart': createPostOperation('multipart/form-data', {
        schema: { properties: { file: { type: 'string', format: 'binary' }, meta: { const: { a: 1 } } } },
      }),
      '/public': { servers: [{ url: '/static' }], get: { security: [] } },
    },
    {
      servers: [{ url: `${origin}/v1`, description: 'local' }],
      security: [{ login: [] }],
      components: { securitySchemes },
    },
  );
}

describe.each(['yml', 'bru'])('as %s', (dialect) => {
  test('bru sends what the document defines, and expands none of its text', async () => {
    const server = await startServer();
    const { root, secrets } = await importText(createWireDocument(server.url), dialect);
    expect(secrets).toEqual(['token', 'apiKey', 'apiKey2']);
    const variables = ['token=t', 'apiKey=s', 'apiKey2=k'].flatMap((variable) => ['--env-var', variable]);
    const args = [resolveBruBin(), 'run', '-r', '--noproxy', '--env', 'local', ...variables];
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: root });
    expect(stdout).not.toMatch(/skip/i);

    const [shelves, json, xml, form, multipart, anonymous] = server.received;
    const encoded = encodeURIComponent(TEMPLATE).replaceAll("'", '%27');
    expect(server.received).toHaveLength(6);
    expect(shelves.url).toBe(`/v1/shelves/a%2Fb/${encoded}.xml?tags=a,b%26c&filter%5Bq%5D=${encoded}&key=k`);
    expect(shelves.headers).toMatchObject({
      authorization: 'Bearer t',
      cookie: 'theme=a%3Bb; sid=s',
      'x-note': "{ {process.env.HOME}} \"'' }",
    });
    expect(json.headers).toMatchObject({ authorization: 'Bearer t', 'content-type': 'application/merge-patch+json' });
    expect(JSON.parse(json.body)).toEqual({ isbn: 7, title: TEMPLATE });
    expect(String(xml.body)).toContain('<book isbn="7">\n  <title>{&#123;process.env.HOME}} &#34;');
    expect(String(form.body)).toBe('a=1&a=2&b=x%26y');
    expect(String(multipart.body)).toMatch(/name="meta"\r\nContent-Type: application\/json\r\n\r\n\{"a":1\}/);
    expect([anonymous.url, anonymous.headers.authorization]).toEqual(['/static/public', undefined]);
  });

  test('any text in a document leaves its operation importable', async () => {
    const unit = fc.constantFrom(...'{}\'"\\/:~@#%&=? \n\r\té\ud800a', "'''", '{{a.b}}', '..');
    const texts = await fc.sample(fc.string({ unit, minLength: 1, maxLength: 6 }), { seed: 1, numRuns: 60 });
    const mediaTypes = ['application/json', 'application/x-www-form-urlencoded', 'multipart/form-data', 'text/xml'];
    const paths = texts.map((text, index) => {
      const parameters = ['query', 'header', 'cookie'].map((location) =>
        createParameter(text, location, text, { description: text }),
      );
      // A .bru form field cannot represent these values, so the import adds a note.
      const field = dialect === 'bru' && /form/.test(mediaTypes[index % 4]) ? text.replace(/['\\]/g, '') : text;
      const { post } = createPostOperation(mediaTypes[index % 4], { example: { [`a${field}`]: field } });
      return [`/${index}/${text}`, { post: { ...post, summary: text, description: text, tags: [text], parameters } }];
    });
    const { models, noteText, collection } = await importText(createDocument(Object.fromEntries(paths)), dialect);
    expect(models.length, noteText).toBe(texts.length);
    for (const { text } of collection.list().requests)
      expect(await expectAgreement('item', dialect, text)).not.toBe(REJECTED);
    const sent = models.flatMap(({ request }) => [
      request.url,
      request.headers.map(({ name, value }) => name + value),
      JSON.stringify(request.body),
    ]);
    expect(sent.join('\n')).not.toContain('{{a.b}}');
  });

  test('records the link and a bundled copy, in a new and in an existing collection', async () => {
    const text = JSON.stringify(createDocument({ '/a': { $ref: 'paths/a.yaml' } }));
    const parent = createTemporaryDirectory({ 'api/openapi.json': text, 'api/paths/a.yaml': 'get: {}' });
    const file = join(parent, 'api/openapi.json');
    const created = await importCollection({ file }, { parent, dialect });
    const existing = await importCollection({ text: 'curl a.test' }, { parent, dialect });
    expect(await loadOpenApiLink(await openCollection(existing.root))).toBeUndefined();
    await importCollection({ file }, { collection: await openCollection(existing.root) });

    for (const [{ root }, folder] of [
      [created, ''],
      [existing, 'Shop'],
    ]) {
      const collection = await openCollection(root);
      expect(collection.config.openapi).toMatchObject([{ sourceUrl: '../api/openapi.json', groupBy: 'tags' }]);
      expect(await loadOpenApiLink(collection)).toMatchObject({
        location: file,
        folder,
        specHash: hash('md5', text),
        snapshot: { operations: [{ key: 'GET /a' }] },
      });
    }
    const { notes } = await importCollection({ file }, { collection: await openCollection(created.root) });
    expect(notes.map(({ message }) => message).join()).toContain('already linked');
  });
});

test("reads a link that Bruno's app recorded, and refuses a copy of another version", async () => {
  const openapi = [{ sourceUrl: 'https://example.com/openapi.json', groupBy: 'path', autoCheck: true }];
  const root = createTemporaryDirectory({
    'bruno.json': JSON.stringify({ version: '1', name: 'a', type: 'collection', openapi }),
  });
  const collection = await openCollection(root);
  expect(await loadOpenApiLink(collection)).toMatchObject({
    location: openapi[0].sourceUrl,
    groupBy: 'path',
    snapshot: undefined,
  });
  writeFileSync(join(root, 'openapi-snapshot.json'), '{ "openapi": "3.1.0", "x-kennel": { "version": 2 } }');
  await expect(loadOpenApiLink(collection)).rejects.toMatchObject({ code: 'UNSUPPORTED_VERSION' });
});

test('writes no credential of an example, and keeps the values that are none', async () => {
  const properties = {
    password: { $ref: '#/components/schemas/Phrase' },
    auth: { enum: ['basic'], default: 'basic' },
    secret: { type: 'string' },
    token: { type: 'string', minLength: 8 },
  };
  const operation = {
    ...createPostOperation('application/json', { schema: { properties } }).post,
    description: 'Try hunter2-header.',
    parameters: [
      createParameter('X-Api-Key', 'header', 'hunter2-header'),
      createParameter('token', 'query', 'hunter2 &'),
    ],
    responses: {
      200: { content: { 'application/json': { examples: { a: { value: { access_token: 'hunter2d' } } } } } },
    },
  };
  const fields = {
    servers: [{ url: 'https://ada:hunter2e@example.com' }],
    components: { schemas: { Phrase: { type: 'string', example: 'hunter2"' } } },
  };
  const { allText, models } = await importText(createDocument({ '/login': { post: operation } }, fields));
  expect(allText).not.toContain('hunter2');
  expect(JSON.parse(models[0].request.body.json)).toEqual({
    password: expect.stringMatching(/^\{\{password\d?\}\}$/),
    auth: 'basic',
    secret: 'string',
    token: 'tokenxxx',
  });
});

test('reports an unresolved reference with its location, and imports the other operations', async () => {
  const broken = createPostOperation('application/json', { schema: { $ref: '../outside.yaml' } });
  const formatDocument = (paths) => JSON.stringify(createDocument(paths), null, 2);
  const parent = createTemporaryDirectory({
    'outside.yaml': 'const: confidential',
    'api/partial.json': formatDocument({ '/a': broken, '/b': { get: {} } }),
    'api/broken.json': formatDocument({ '/a': broken }),
  });
  await expect(importCollection({ file: join(parent, 'api/broken.json') }, { parent })).rejects.toMatchObject({
    code: 'UNRESOLVED_REFERENCE',
    place: { line: 13, pointer: '/paths/~1a/post/requestBody/content/application~1json/schema/$ref' },
  });
  expect(readdirSync(parent)).toEqual(['api', 'outside.yaml']);

  const file = join(parent, 'api/partial.json');
  const { root, requests, notes } = await importCollection({ file }, { parent });
  expect(requests).toEqual(['GET -b.yml']);
  expect(notes.slice(0, 2).map(({ where }) => where)).toEqual([[`${file}:13`], ['POST /a']]);
  expect(readFileSync(join(root, 'openapi-snapshot.json'), 'utf8')).not.toContain('confidential');
  const permitted = await importCollection({ file }, { parent, name: 'b' }, { directories: [parent] });
  expect(permitted.requests).toHaveLength(2);
});

test("converts an operation with the caller's variables", async () => {
  const schema = { required: ['count', 'name'], properties: { count: { type: 'integer' }, name: {} } };
  const document = await loadDocumentObject(
    createDocument({ '/a/{id}': createPostOperation('application/json', { schema }) }),
  );
  const [operation] = document.operations;
  const replacements = {
    count: createVariableReference('n', { unquoted: true }),
    name: `a ${createVariableReference('$guid')}`,
  };
  const values = sampleOperation(document, operation, { override: ({ name }) => replacements[name] });
  values.parameters[0].value = createVariableReference('bookId');
  expect(convertOperation(document, operation, { values }).model.request).toMatchObject({
    url: '{{baseUrl}}/a/:id',
    params: [{ name: 'id', value: '{{bookId}}', type: 'path' }],
    body: { json: '{\n  "count": {{n}},\n  "name": "a {{$guid}}"\n}' },
  });
});
