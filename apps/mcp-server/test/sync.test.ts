import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createTemporaryDirectory, resolveBruBin, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { createBookshop, readFiles } from '../../../packages/contract/test/sync/bookshop.ts';
import { connectClient, runKennel } from './support/kennel.ts';

/** Adds an operation, removes one, renames a parameter and adds a required property. */
function changeBookshop(document) {
  document.paths['/authors'] = { get: { operationId: 'listAuthors', tags: ['authors'] } };
  delete document.paths['/books/{id}'].delete;
  document.paths['/books'].get.parameters[0].name = 'pageSize';
  document.components.schemas.Book.properties.isbn = { type: 'string', example: '978' };
  document.components.schemas.Book.required.push('isbn');
  return JSON.stringify(document);
}

test.each(['bru', 'yaml'])('one call syncs an edited %s collection, which then runs under bru', async (format) => {
  const { url, received } = await startServer();
  const document = { ...createBookshop(), servers: [{ url }] };
  const directory = createTemporaryDirectory({ 'openapi.json': JSON.stringify(document) });
  const { callTool } = await connectClient([directory]);
  const { collectionPath } = await callTool('import_collection', {
    source: 'openapi.json',
    outputPath: directory,
    format,
  });
  await callTool('modify_request', {
    filePath: 'listBooks',
    query: { limit: '{{size}}' },
    scripts: { 'pre-request': '// My page size\nbru.setVar("size", 3);' },
    assert: [{ name: 'res.status', value: 'eq 200' }],
  });
  const content = '{\n  // My favorite\n  "title": "Dune",\n  "pages": {{size}}\n}';
  await callTool('modify_request', { filePath: 'createBook', body: { type: 'json', content } });
  const extension = format === 'bru' ? 'bru' : 'yml';
  const [listPath, createPath] = [`books/listBooks.${extension}`, `books/createBook.${extension}`];
  if (format === 'yaml') {
    const path = join(collectionPath, listPath);
    writeFileSync(path, `# My comment\n${readFileSync(path, 'utf8')}`);
  }
  const edited = readFiles(collectionPath);

  writeFileSync(join(directory, 'openapi.json'), changeBookshop(document));
  const result = await callTool('sync_collection', { prune: true });
  expect(result).toEqual({
    editId: expect.any(String),
    hasDrift: true,
    added: [`authors/listAuthors.${extension} (GET /authors)`],
    updated: [`${listPath} (url, params)`, `${createPath} (body)`],
    deleted: [`books/deleteBook.${extension} (DELETE /books/{id})`],
    breakingChanges: [
      `GET /books: query parameter "limit" was renamed to "pageSize". Affects ${listPath}`,
      `POST /books: body property "isbn" is new and required. Affects ${createPath}`,
      `DELETE /books/{id}: operation was removed. Affects books/deleteBook.${extension}`,
    ],
  });
  expect(JSON.stringify(result).length).toBeLessThan(4000);
  const synced = readFiles(collectionPath);
  expect(synced[listPath]).toBe(edited[listPath].replaceAll('limit', 'pageSize'));
  expect(synced[createPath]).toBe(edited[createPath].replace(/( +)"pages".*/, '$&,\n$1"isbn": "978"'));
  expect(await callTool('sync_collection', { prune: true })).toEqual({ hasDrift: false });
  expect(readFiles(collectionPath)).toEqual(synced);

  const bruArguments = [resolveBruBin(), 'run', '-r', '--env', 'Environment 1', '--env-var', 'token=abc'];
  await promisify(execFile)(process.execPath, bruArguments, { cwd: collectionPath });
  expect(received.map(({ method, url: path }) => `${method} ${path}`)).toEqual([
    'GET /books?pageSize=3',
    'POST /books',
    'GET /books/1',
    'GET /authors',
  ]);
  expect(JSON.parse(String(received[1].body))).toEqual({ title: 'Dune', pages: 3, isbn: '978' });
  expect(received[3].headers.authorization).toBe('Bearer abc');
});

test('kennel sync downloads the linked URL, and --check reports drift without writing', async () => {
  let document = createBookshop();
  const { url } = await startServer(() => document);
  const parent = createTemporaryDirectory();
  await runKennel(['import', `${url}/openapi.json`], { cwd: parent });
  const cwd = join(parent, 'Shop');
  document = JSON.parse(changeBookshop(createBookshop()));
  const files = readFiles(cwd);

  const check = await runKennel(['sync', '--check'], { cwd });
  expect(check).toMatchObject({ code: 1, stdout: expect.stringContaining('To add:\n  listAuthors (GET /authors)\n') });
  expect(readFiles(cwd)).toEqual(files);
  const sync = await runKennel(['sync', 'Shop'], { cwd: parent });
  expect(sync).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('(--prune deletes them):\n  books/deleteBook.yml'),
  });
  expect(existsSync(join(cwd, 'books/deleteBook.yml'))).toBe(true);
  const secondCheck = await runKennel(['sync', '--check'], { cwd });
  expect(secondCheck).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Up to date with ${url}/openapi.json`),
  });
});

test('sync_collection reads no document outside the served directories, named or linked', async () => {
  const { url, received } = await startServer(createBookshop);
  const createConfig = (sourceUrl) =>
    JSON.stringify({ version: '1', name: 'api', type: 'collection', openapi: [{ sourceUrl }] });
  const directory = createTemporaryDirectory({
    'openapi.json': JSON.stringify(createBookshop()),
    'served/local/bruno.json': createConfig('../../openapi.json'),
    'served/remote/bruno.json': createConfig(url),
  });
  const { callToolExpectingError } = await connectClient([join(directory, 'served'), '--toolsets', 'author']);
  const getCode = async (name, input = {}) =>
    (await callToolExpectingError('sync_collection', { collectionPath: join(directory, 'served', name), ...input }))
      .code;
  expect(await getCode('local')).toBe('READ_NOT_PERMITTED');
  expect(await getCode('local', { spec: join(directory, 'openapi.json') })).toBe('OUTSIDE_SERVED_FOLDERS');
  expect(await getCode('remote')).toBe('READ_NOT_PERMITTED');
  expect(received).toEqual([]);
});
