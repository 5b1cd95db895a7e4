import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createCollection,
  createRequest,
  createRequestModel,
  deleteRequest,
  importCollection,
  modifyFolder,
  modifyRequest,
  moveRequest,
  resolveEnvironment,
} from '@kennel/bruno-format';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { describe, expect, test } from 'vitest';
import { syncCollection } from '../../src/sync/index.ts';
import { createBookshop, createJsonBody, readFiles } from './bookshop.ts';
import { createProject, DIALECTS, importProject } from './support.ts';

function requireIsbn(document) {
  document.components.schemas.Book.properties.isbn = { type: 'string', example: '978' };
  document.components.schemas.Book.required.push('isbn');
  return document;
}

async function createHandWrittenProject(dialect, requests, root = {}) {
  const parent = createTemporaryDirectory({ 'openapi.json': JSON.stringify(createBookshop()) });
  const contents = { name: 'Mine', dialect, items: requests.map(createRequestModel) };
  const project = createProject((await createCollection(parent, contents)).root, join(parent, 'openapi.json'));
  await modifyFolder(await project.open(), '', root);
  return project;
}

describe.each(DIALECTS)('a %s collection', (dialect) => {
  test('is unchanged by a sync with the document that it was imported from', async () => {
    const project = await importProject(createBookshop(), dialect);
    const files = readFiles(project.root);
    expect(await project.sync(createBookshop())).toMatchObject({ hasDrift: false });
    expect(readFiles(project.root)).toEqual(files);
  });

  test('follows a moved operation in requests that were renamed, moved and duplicated', async () => {
    const document = createBookshop();
    const project = await importProject(document, dialect);
    await modifyRequest(await project.open(), 'getBook', {
      name: 'Mine',
      filename: 'Mine',
      pathParams: { id: '{{book}}' },
    });
    await moveRequest(await project.open(), 'Mine', { folder: 'smoke' });
    await createRequest(await project.open(), { name: 'Copy', url: '{{baseUrl}}/books/42?debug=1' });
    const { get } = document.paths['/books/{id}'];
    delete document.paths['/books/{id}'].get;
    document.paths['/catalog/{bookId}'] = { get: { ...get, parameters: [{ ...get.parameters[0], name: 'bookId' }] } };

    const { added, conflicts, breakingChanges } = await project.sync(document);
    expect([added, conflicts]).toEqual([[], []]);
    expect(breakingChanges[0]).toEqual({
      change: 'moved from GET /books/{id}',
      operations: ['GET /catalog/{bookId}'],
      requests: [`smoke/Mine.${dialect}`, `Copy.${dialect}`],
    });
    expect(await project.readRequest('Mine')).toMatchObject({
      url: '{{baseUrl}}/catalog/:bookId',
      pathParams: [{ name: 'bookId', value: '{{book}}' }],
    });
    const copy = await project.readRequest('Copy');
    expect([copy.url, copy.pathParams]).toEqual(['{{baseUrl}}/catalog/42?debug=1', undefined]);
  });

  test('changes only the bytes of a new property, in a file with a BOM and CRLF', async () => {
    const project = await importProject(createBookshop(), dialect);
    const content = '{\n    // Unique in each run\n    "title": "{{$guid}}",\n    "pages": {{pages}} /* any */\n}';
    await modifyRequest(await project.open(), 'createBook', { body: { type: 'json', content } });
    const path = join(project.root, `books/createBook.${dialect}`);
    const text = `\uFEFF${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`;
    writeFileSync(path, text);
    await project.sync(requireIsbn(createBookshop()));
    expect(readFileSync(path, 'utf8')).toBe(
      text.replace(/( +)"pages".*/, '$1"pages": {{pages}}, /* any */\r\n$1"isbn": "978"'),
    );
  });

  test('follows a change of security, and declares the new credential', async () => {
    const document = createBookshop();
    const project = await importProject(document, dialect);
    document.components.securitySchemes.key = { type: 'apiKey', in: 'header', name: 'X-Key' };
    document.security = [{ key: [] }];
    document.paths['/books'].post.security = [{ bearer: [] }];
    const { variables, breakingChanges } = await project.sync(document);
    expect(variables).toEqual(['apiKey']);

    expect(breakingChanges).toMatchObject([{ change: 'security now requires an API key in the header "X-Key"' }]);
    expect(breakingChanges[0]?.requests).toHaveLength(3);
    const collection = await project.open();
    expect(collection.shared('')?.model.request?.auth).toMatchObject({
      mode: 'apikey',
      apikey: { value: '{{apiKey}}' },
    });
    expect(resolveEnvironment(collection, 'Environment 1').secretNames).toEqual(['token', 'apiKey']);
    expect((await project.readRequest('createBook')).auth).toEqual({ type: 'bearer', config: { token: '{{token}}' } });

    document.security = [];
    await project.sync(document);
    expect((await project.open()).shared('')?.model.request?.auth.mode ?? 'none').toBe('none');
  });

  test('follows a new media type, and the fields of a form', async () => {
    const document = createBookshop();
    const project = await importProject(document, dialect);
    const { requestBody } = document.paths['/books'].post;
    requestBody.content = { 'application/x-www-form-urlencoded': requestBody.content['application/json'] };
    await project.sync(document);
    const formData = [{ name: 'title', value: '{{title}}' }];
    await modifyRequest(await project.open(), 'createBook', { body: { type: 'form-urlencoded', formData } });
    await project.sync(requireIsbn(document));
    expect((await project.readRequest('createBook')).body?.formData).toEqual([
      ...formData,
      { name: 'isbn', value: '978' },
    ]);
    expect(readFiles(project.root)[`books/createBook.${dialect}`]).not.toContain('json');
  });

  test('that was written by hand gets what it lacks, in its own conventions', async () => {
    const body = { type: 'json', content: '{"title": "Dune"}' };
    const url = '{{host}}/v1/books';
    const project = await createHandWrittenProject(
      dialect,
      [
        { name: 'Create', method: 'POST', url, body },
        { name: 'Invalid', method: 'POST', url, body, assert: [{ name: 'res.status', value: 'eq 400' }] },
        { name: 'Health', url: '{{host}}/health' },
      ],
      { auth: { type: 'bearer', config: { token: '{{jwt}}' } }, headers: { 'X-Tenant': 'mine' } },
    );
    const document = requireIsbn(createBookshop());
    document.paths['/books'].post.parameters = [{ name: 'X-Tenant', in: 'header', required: true, schema: {} }];
    const result = await project.sync(document, { spec: project.spec, prune: true });
    expect(result).toMatchObject({
      updated: [{ path: `Create.${dialect}`, fields: ['body'] }],
      unmatched: [`Health.${dialect}`],
      obsolete: [],
      variables: [],
    });
    expect(result.added.map(({ path }) => path)).toEqual(
      ['listBooks', 'getBook', 'deleteBook'].map((name) => `${name}.${dialect}`),
    );
    expect((await project.readRequest('Create')).body?.content).toBe('{"title": "Dune", "isbn": "978"}');
    expect(await project.readRequest('getBook')).toMatchObject({ url: `${url}/:id`, auth: { type: 'inherit' } });
  });
});

test("a collection that Bruno's app linked has no stored copy, and gets one", async () => {
  const document = createBookshop();
  const project = await importProject(document, 'bru');
  rmSync(join(project.root, 'openapi-snapshot.json'));
  const configPath = join(project.root, 'bruno.json');
  writeFileSync(configPath, readFileSync(configPath, 'utf8').replace('"tags"', '"path", "autoCheck": true'));
  await modifyRequest(await project.open(), 'getBook', { pathParams: { id: '7' } });
  document.paths['/titles/{id}'] = { get: document.paths['/books/{id}'].get };
  delete document.paths['/books/{id}'];

  expect(await project.sync(requireIsbn(document))).toMatchObject({
    added: [],
    updated: [{ path: 'books/createBook.bru' }, { path: 'books/getBook.bru' }],
    unmatched: ['books/deleteBook.bru'],
  });
  expect(await project.readRequest('getBook')).toMatchObject({
    url: '{{baseUrl}}/titles/:id',
    pathParams: [{ value: '7' }],
  });
  expect((await project.open()).config.openapi).toMatchObject([{ groupBy: 'path', autoCheck: true }]);
  expect(readFiles(project.root)).toHaveProperty(['openapi-snapshot.json']);
});

test('the request of a removed operation stays until a sync prunes it, also a later one', async () => {
  const document = createBookshop();
  const project = await importProject(document);
  await createRequest(await project.open(), { name: 'Own', url: '{{baseUrl}}/health' });
  await createRequest(await project.open(), {
    name: 'Other',
    method: 'DELETE',
    url: 'https://other.example.org/books/1',
  });
  delete document.paths['/books/{id}'].delete;
  const obsolete = [{ path: 'books/deleteBook.yml', operation: 'DELETE /books/{id}' }];
  expect(await project.sync(document)).toMatchObject({ obsolete });
  const paths = Object.keys(readFiles(project.root));
  expect(await project.sync(document, { prune: true })).toMatchObject({ obsolete, hasDrift: true });
  expect(paths.filter((path) => !(path in readFiles(project.root)))).toEqual(['books/deleteBook.yml']);
});

test('a deleted request stays deleted, and a new one joins its tag in a renamed folder', async () => {
  const document = createBookshop();
  const project = await importProject(document);
  await deleteRequest(await project.open(), 'createBook');
  renameSync(join(project.root, 'books'), join(project.root, 'Library'));
  document.paths['/authors'] = {
    get: { summary: 'Authors', tags: ['people/all'] },
    put: { summary: 'getBook', tags: ['books'] },
  };
  const { added } = await project.sync(requireIsbn(document));
  expect(added.map(({ path }) => path)).toEqual(['people-all/Authors.yml', 'Library/getBook (PUT -authors).yml']);
});

test('a document that was imported into a folder touches no request outside it, even after a rename', async () => {
  const project = await createHandWrittenProject('yml', [{ name: 'Mine', method: 'POST', url: '{{baseUrl}}/books' }], {
    auth: { type: 'bearer', config: { token: '{{token}}' } },
  });
  const document = { ...createBookshop(), security: [] };
  writeFileSync(project.spec, JSON.stringify(document));
  await importCollection({ file: project.spec }, { collection: await project.open() });
  renameSync(join(project.root, 'Shop'), join(project.root, 'Vendor'));
  delete document.paths['/books'].post;
  document.paths['/ping'] = { get: { summary: 'Ping' } };
  expect(await project.sync(document, { prune: true })).toMatchObject({
    obsolete: [{ path: 'Vendor/books/createBook.yml' }],
    added: [{ path: 'Vendor/Ping.yml' }],
  });
  expect((await project.readRequest('Ping')).auth?.type ?? 'none').toBe('none');
});

test('a renamed security scheme keeps its variable, and a credential in an example is not written', async () => {
  const document = createBookshop();
  const project = await importProject(document);
  document.components.securitySchemes = { jwt: document.components.securitySchemes.bearer };
  document.security = [{ jwt: [] }];
  const schema = { type: 'object', properties: { password: { type: 'string', example: 'hunter2hunter2' } } };
  document.paths['/login'] = { post: { summary: 'Login', requestBody: createJsonBody(schema) } };
  expect(await project.sync(document)).toMatchObject({
    updated: [{ path: 'environments/Environment 1.yml' }],
    breakingChanges: [],
    variables: ['password'],
  });
  expect(JSON.stringify(readFiles(project.root))).not.toContain('hunter2');
});

test.each(['application/json', 'application/x-www-form-urlencoded'])(
  'the values of an %s example stay when a new required property makes it invalid',
  async (mediaType) => {
    const document = createBookshop();
    const media = { schema: { $ref: '#/components/schemas/Book' }, example: { title: 'Dune' } };
    document.paths['/books'].post.requestBody.content = { [mediaType]: media };
    const project = await importProject(document);
    expect(await project.sync(requireIsbn(document))).toMatchObject({ conflicts: [] });
    const { content, formData } = (await project.readRequest('createBook')).body;
    const sent = content ? JSON.parse(content) : Object.fromEntries(formData.map(({ name, value }) => [name, value]));
    expect(sent).toEqual({ title: 'Dune', isbn: '978' });
  },
);

test('a changed default updates the value that was not edited, and conflicts with one that was', async () => {
  const document = createBookshop();
  const project = await importProject(document);
  await createRequest(await project.open(), { name: 'Mine', url: '{{baseUrl}}/books?limit=3' });
  document.paths['/books'].get.parameters[0].schema.default = 20;
  const { conflicts } = await project.sync(document);
  expect(conflicts).toEqual([{ path: 'Mine.yml', field: 'query limit', change: 'changed' }]);
  expect((await project.readRequest('Mine')).url).toBe('{{baseUrl}}/books?limit=3');
  expect((await project.readRequest('listBooks')).url).toBe('{{baseUrl}}/books?limit=20');
});

test('cookies and parameters that share a segment keep their values through a rename', async () => {
  const createDocument = (pathName, cookieName) => ({
    ...createBookshop(),
    paths: {
      [`/covers/{${pathName}}.png`]: {
        get: {
          operationId: 'getCover',
          parameters: [
            { name: pathName, in: 'path', required: true, schema: { type: 'string' } },
            { name: cookieName, in: 'cookie', required: true, schema: { type: 'string' } },
          ],
        },
      },
    },
  });
  const project = await importProject(createDocument('isbn', 'lang'), 'bru');
  await modifyRequest(await project.open(), 'getCover', { vars: { preRequest: { isbn: '978', lang: 'de' } } });
  expect(await project.sync(createDocument('code', 'locale'))).toMatchObject({ conflicts: [] });
  expect(await project.readRequest('getCover')).toMatchObject({
    url: '{{baseUrl}}/covers/{{code}}.png',
    headers: [{ name: 'Cookie', value: 'locale={{locale}}' }],
    vars: {
      preRequest: [
        { name: 'code', value: '978' },
        { name: 'locale', value: 'de' },
      ],
    },
  });
});

test('an environment follows a new base path, but not a new host', async () => {
  const document = createBookshop();
  const project = await importProject(document);
  await project.sync({ ...document, servers: [{ url: 'https://shop.example.com/v2' }] });
  const { conflicts } = await project.sync({ ...document, servers: [{ url: 'https://other.example.org/v2' }] });
  expect(conflicts).toEqual([{ path: 'environments/Environment 1.yml', field: 'variable baseUrl', change: 'changed' }]);
  expect(resolveEnvironment(await project.open(), 'Environment 1').variables.baseUrl).toBe(
    'https://shop.example.com/v2',
  );
});

test('breaking changes are grouped across operations, also in a recursive schema', async () => {
  const document = createBookshop();
  const { Book } = document.components.schemas;
  Book.properties.sequel = { $ref: '#/components/schemas/Book' };
  const project = await importProject(document);
  await modifyRequest(await project.open(), 'createBook', {
    body: { type: 'json', content: '{"title": "a", "pages": 9}' },
  });
  delete Book.properties.pages;
  Book.properties.title.maxLength = 3;
  document.paths['/books'].get.parameters[0] = {
    name: 'limit',
    in: 'query',
    required: true,
    schema: { type: 'string' },
  };
  const { breakingChanges, conflicts } = await project.sync(document);
  expect(breakingChanges.map(({ change, requests }) => `${change}: ${requests.length}`)).toEqual([
    'query parameter "limit" is now required: 1',
    'query parameter "limit" changed from integer to string: 1',
    'response property "pages" was removed: 4',
    'body property "title" accepts fewer values (maxLength): 1',
    'body property "pages" was removed: 1',
  ]);
  expect(conflicts).toContainEqual({ path: 'books/createBook.yml', field: 'body pages', change: 'removed' });
});

test.each([
  ['FILE_NOT_FOUND', ({ spec }) => rmSync(spec)],
  ['INVALID_DOCUMENT', ({ spec }) => writeFileSync(spec, JSON.stringify({ ...createBookshop(), paths: {} }))],
  ['PARSE_ERROR', ({ root }) => writeFileSync(join(root, 'books/getBook.bru'), 'meta {\n  name: a\n<<<<<<<')],
  [
    'UNRESOLVED_REFERENCE',
    ({ spec }) => {
      const document = createBookshop();
      document.paths['/books'] = { $ref: 'missing.json' };
      writeFileSync(spec, JSON.stringify(document));
    },
  ],
  ['SECRET_IN_FILE', () => {}],
])('nothing is written after %s', async (code, breakProject) => {
  const project = await importProject(createBookshop(), 'bru');
  const document = requireIsbn(createBookshop());
  document.paths['/late'] = { get: { description: 'operator-secret-value' } };
  writeFileSync(project.spec, JSON.stringify(document));
  breakProject(project);
  const files = readFiles(project.root);
  const secrets = { key: 'operator-secret-value' };
  await expect(syncCollection(await project.open(), { prune: true, secrets })).rejects.toMatchObject({ code });
  expect(readFiles(project.root)).toEqual(files);
});
