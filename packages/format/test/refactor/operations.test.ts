import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, snapshotDirectory, writeFiles } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { modifyRequest, moveRequest, openCollection, refactorCollection } from '../../src/index.ts';
import { getPaths } from '../support.ts';
import { applyOperations, createCollectionDirectory, createShop, readText } from './support.ts';

const listRequestPaths = async (root: string) => getPaths((await openCollection(root)).list().requests);

test('moveFolder moves every file, preserves the order and updates references', async () => {
  const root = createShop();
  const before = snapshotDirectory(root);
  await applyOperations(root, { type: 'moveFolder', folder: 'Users', to: "admin/Ada's" });
  expect(await listRequestPaths(root)).toEqual([
    'auth/login.bru',
    "admin/Ada's/list.bru",
    "admin/Ada's/upload.bru",
    'health.bru',
  ]);
  expect(existsSync(join(root, 'users'))).toBe(false);
  expect(snapshotDirectory(root)["admin/Ada's/data/logo.png"]).toEqual(before['users/data/logo.png']);
  expect(readText(root, "admin/Ada's/folder.bru")).toBe("\uFEFFmeta {\r\n  name: Ada's\r\n  seq: 2\r\n}\r\n");
  expect(readText(root, "admin/Ada's/upload.bru")).toContain("@file(admin/Ada's/data/logo.png)");
  expect(readText(root, "admin/Ada's/util.js")).toContain("require('../../shared.js')");
  expect(readText(root, 'health.bru')).toContain(
    "require('./admin/Ada\\'s/util');\n  await bru.runRequest('admin/Ada\\'s/list');",
  );
});

test('two folders can exchange their paths', async () => {
  const root = createShop();
  const moves = [
    ['users', 'spare'],
    ['auth', 'users'],
    ['spare', 'auth'],
  ];
  await applyOperations(root, ...moves.map(([folder, to]) => ({ type: 'moveFolder', folder, to })));
  expect(await listRequestPaths(root)).toEqual(['users/login.bru', 'auth/list.bru', 'auth/upload.bru', 'health.bru']);
});

test.for([
  ['modifyRequest', (collection, changes) => modifyRequest(collection, 'list', changes)],
  [
    'modifyRequests',
    (collection, changes) =>
      refactorCollection(collection, [{ type: 'modifyRequests', select: { requests: ['list'] }, changes }]),
  ],
])('%s updates the calls that name a renamed request', async ([, renameRequest]) => {
  const root = createShop();
  await expect(renameRequest(await openCollection(root), { name: 'health' })).rejects.toThrow(/ambiguous/);
  await renameRequest(await openCollection(root), { name: 'All "users"', filename: 'index' });
  expect(readText(root, 'auth/login.bru')).toContain(`setNextRequest('All "users"')`);
  expect(readText(root, 'users/index.bru')).toContain('setNextRequest("All \\"users\\"")');
  expect(readText(root, 'health.bru')).toContain("runRequest('users/index')");
});

test('moveRequest updates runRequest for a move, but not for a copy', async () => {
  const root = createShop();
  await moveRequest(await openCollection(root), 'users/list', { copy: true });
  expect(readText(root, 'health.bru')).toContain("runRequest('users/list')");
  await moveRequest(await openCollection(root), 'users/list', { folder: 'auth' });
  expect(readText(root, 'health.bru')).toContain("runRequest('auth/list')");
});

test('replaceText applies to the selected fields, and updates the query rows', async () => {
  const root = createShop();
  const { files } = await applyOperations(
    root,
    { type: 'replaceText', from: '/v1', to: '/v2', select: { method: 'post' }, fields: ['url'] },
    { type: 'replaceText', from: 'page=1', to: 'page=2&size=5' },
  );
  expect(getPaths(files)).toEqual(['auth/login.bru', 'users/list.bru', 'users/upload.bru']);
  expect(readText(root, 'users/list.bru')).toContain('params:query {\n  page: 2\n  size: 5\n}');
});

test.for(['\n', '\r\n'])('replaceText quotes a YAML value and indents lines, with line end %j', async (lineEnd) => {
  const renderFiles = (url: string, code: string) => ({
    'opencollection.yml': 'info: {name: api}',
    'a.yml': `# Comment\ninfo: {name: a, type: http}\nhttp:\n  method: GET\n  url: ${url}\nruntime:\n  scripts:\n    - type: tests\n      code: |-\n        ${code}\n`,
  });
  const root = createCollectionDirectory(renderFiles('http://localhost/a', 'a();\n        b();'), '', lineEnd);
  await applyOperations(
    root,
    { type: 'replaceText', from: 'http://localhost', to: '{{host}}' },
    { type: 'replaceText', from: 'a();\nb();', to: 'c();\nd();' },
  );
  expect(readText(root, 'a.yml')).toBe(
    renderFiles('"{{host}}/a"', 'c();\n        d();')['a.yml'].replaceAll('\n', lineEnd),
  );
});

test.for(['\n', '\r\n'])('replaceText matches several lines of a .bru script, with line end %j', async (lineEnd) => {
  const renderFiles = (code: string) => ({
    'bruno.json': '{}',
    'a.bru': `meta {\n  name: a\n}\n\nget {\n  url: /\n}\n\ntests {\n  ${code}\n}\n`,
  });
  const root = createCollectionDirectory(renderFiles('a();\n  b();'), '', lineEnd);
  await applyOperations(root, { type: 'replaceText', from: 'a();\nb();', to: 'c();\nd();' });
  expect(readText(root, 'a.bru')).toBe(renderFiles('c();\n  d();')['a.bru'].replaceAll('\n', lineEnd));
});

test('reorder renumbers requests and subfolders', async () => {
  const root = createShop();
  await applyOperations(
    root,
    { type: 'reorder', order: ['Users'] },
    { type: 'reorder', folder: 'users', order: ['upload'] },
  );
  expect(await listRequestPaths(root)).toEqual(['users/upload.bru', 'users/list.bru', 'auth/login.bru', 'health.bru']);
});

test('a deletion notes what refers to the deleted files', async () => {
  const root = createShop();
  const { operations } = await applyOperations(
    root,
    { type: 'deleteRequests', select: { folder: 'auth' }, confirm: true },
    { type: 'deleteFolder', folder: 'users', confirm: true },
    { type: 'deleteEnvironment', name: 'dev', confirm: true },
  );
  expect(operations.flatMap(({ notes }) => notes)).toEqual([
    'bru.runRequest in health.bru names the deleted users/list.bru.',
    'environments/qa.bru extends "dev".',
  ]);
  expect(Object.keys(snapshotDirectory(root)).sort().join(' ')).toBe(
    'auth auth/folder.bru bruno.json environments environments/qa.bru health.bru shared.js',
  );
});

test.for([
  ['ALREADY_EXISTS', { type: 'renameVariable', from: 'base', to: 'id' }],
  ['VARIABLE_NOT_FOUND', { type: 'renameVariable', from: 'host', to: 'a' }],
  ['INVALID_FIELD', { type: 'renameVariable', from: 'base', to: 'a b' }],
  ['INVALID_FIELD', { type: 'renameVariable', from: 'id', to: 'user-id' }],
  ['NOT_FOUND', { type: 'replaceText', from: 'absent', to: '' }],
  ['SCRIPT_SYNTAX', { type: 'replaceText', from: 'require(', to: '((' }],
  ['REQUEST_NOT_FOUND', { type: 'modifyRequests', select: { tags: ['absent'] }, changes: {} }],
  ['ALREADY_EXISTS', { type: 'modifyRequests', select: { requests: ['list'] }, changes: { filename: 'Upload' } }],
  ['INVALID_FIELD', { type: 'modifyRequests', select: {}, changes: { name: 'a' } }],
  ['INVALID_FIELD', { type: 'deleteRequests', select: {}, confirm: true }],
  ['INVALID_ARGUMENTS', { type: 'deleteFolder', folder: 'users', confirm: false }],
  ['INVALID_FIELD', { type: 'deleteFolder', folder: '.', confirm: true }],
  ['NOT_FOUND', { type: 'deleteFolder', folder: 'environments', confirm: true }],
  ['OUTSIDE_COLLECTION', { type: 'deleteFolder', folder: 'linked', confirm: true }],
  ['ALREADY_EXISTS', { type: 'moveFolder', folder: 'users', to: 'AUTH' }],
  ['INVALID_FIELD', { type: 'moveFolder', folder: 'users', to: 'users/inner' }],
  ['OUTSIDE_COLLECTION', { type: 'moveFolder', folder: 'users', to: '../users' }],
  ['NOT_FOUND', { type: 'reorder', folder: 'users', order: ['login'] }],
  ['ENVIRONMENT_NOT_FOUND', { type: 'deleteEnvironment', name: 'prod', confirm: true }],
])('%s stops the whole call: %j', async ([code, operation]) => {
  const root = createShop();
  writeFiles(root, { 'linked/a.bru': 'get {\n  url: /\n}\n\nassert {\n  id: eq 1\n}\n' });
  symlinkSync('../shared.js', join(root, 'linked/link.js'));
  const before = snapshotDirectory(root);
  await expect(
    applyOperations(root, { type: 'renameVariable', from: 'host', to: 'base' }, operation),
  ).rejects.toMatchObject({
    code,
    message: expect.stringContaining(`operations[1] (${operation.type}): `),
  });
  expect(snapshotDirectory(root)).toEqual(before);
});

test('a file that does not parse stops a rename, unless an earlier operation deletes it', async () => {
  const root = createBruCollection({ a: { url: '{{a}}' }, 'old/broken.bru': 'get {' });
  const rename = { type: 'renameVariable', from: 'a', to: 'b' } as const;
  await expect(applyOperations(root, rename)).rejects.toMatchObject({
    code: 'PARSE_ERROR',
    place: { file: 'old/broken.bru' },
  });
  await applyOperations(root, { type: 'deleteFolder', folder: 'old', confirm: true }, rename);
  expect(readText(root, 'a.bru')).toContain('{{b}}');
});

test('a new name must not unmask a literal credential', async () => {
  const root = createBruCollection({
    'environments/dev.bru': 'vars {\n  token: hunter2-pass\n}\n',
    a: { url: '/', headers: { 'X-Api-Key': 'hunter3-pass' } },
  });
  for (const operation of [
    { type: 'renameVariable', from: 'token', to: 'color' },
    { type: 'replaceText', from: 'X-Api-Key', to: 'X-Color' },
  ])
    await expect(applyOperations(root, operation)).rejects.toMatchObject({ code: 'MASKED_VALUE' });
  const { files } = await applyOperations(
    root,
    { type: 'renameVariable', from: 'token', to: 'accessToken' },
    { type: 'replaceText', from: 'hunter3-pass', to: '{{accessToken}}' },
  );
  expect(files.map(({ diff }) => diff).join()).not.toContain('hunter');
});
