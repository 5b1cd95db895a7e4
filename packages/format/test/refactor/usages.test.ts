import { join } from 'node:path';
import { createBruCollection, createTemporaryDirectory } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { findUsages, openCollection } from '../../src/index.ts';
import { applyOperations, createCollectionDirectory, listUsages, renderBruFiles, renderYmlFiles } from './support.ts';

test('finds every syntax in .bru files, with its line', async () => {
  expect(
    await listUsages(createCollectionDirectory(renderBruFiles('url')), { variable: 'url' }),
  ).toMatchInlineSnapshot(`
    [
      "definition users/folder.bru:7 vars",
      "definition environments/dev.bru:2 vars",
      "definition environments/dev.bru:3 vars",
      "definition environments/prod.bru:2 vars",
      "write users/get.bru:33 scripts",
      "write users/get.bru:22 vars",
      "read users/get.bru:8 url",
      "read users/get.bru:8 url",
      "read users/get.bru:18 headers",
      "read users/get.bru:34 scripts",
      "read users/get.bru:22 vars",
      "read users/get.bru:26 assert",
      "read users/get.bru:27 assert",
      "read users/get.bru:27 assert",
      "read users/get.bru:14 url",
      "read collection.bru:6 auth",
      "read bruno.json:2 config",
      "read lib/util.js:2 scripts",
    ]
  `);
});

test('finds usages in folded, escaped and flow YAML, with a BOM and CRLF', async () => {
  const root = createCollectionDirectory(renderYmlFiles('name'), '\uFEFF', '\r\n');
  expect(await listUsages(root, { variable: 'name' })).toMatchInlineSnapshot(`
    [
      "definition opencollection.yml:8 vars",
      "definition environments/dev.yml:3 vars",
      "write users/get.yml:17 vars",
      "read users/get.yml:11 auth",
      "read users/get.yml:20 scripts",
      "read users/get.yml:7 url",
      "read opencollection.yml:4 config",
    ]
  `);
});

test('lists a computed name only if it can match', async () => {
  const tests = "bru.getVar('a' + x);\nbru.getVar('to' + x);\nbru.setVar(key, 1);\nbru.getProcessEnv('HOME');";
  const root = createBruCollection({ a: { url: '/', tests } });
  expect(await listUsages(root, { variable: 'token' })).toEqual([
    'computed a.bru:15 scripts',
    'computed a.bru:16 scripts',
  ]);
  expect(await listUsages(root, { variable: 'process.env.HOME' })).toContain('read a.bru:17 scripts');
});

test('a variable with a dotted name is not a property of another variable', async () => {
  const root = createBruCollection({ a: { url: '{{user.id}}/{{user.name}}', 'vars:pre-request': { 'user.id': 1 } } });
  expect(await listUsages(root, { variable: 'user' })).toEqual(['read a.bru:8 url']);
});

test('finds a global definition, which cannot be renamed', async () => {
  const workspace = createTemporaryDirectory({
    'workspace.yml': 'info: {name: Team}',
    'environments/dev.yml': 'variables:\n  - {name: host, value: a}',
    'api/opencollection.yml': 'info: {name: api}',
  });
  const root = join(workspace, 'api');
  expect(await listUsages(root, { variable: 'host' })).toEqual(['definition ../environments/dev.yml:2 vars']);
  await expect(applyOperations(root, { type: 'renameVariable', from: 'host', to: 'a' })).rejects.toThrow(/global/);
});

test('text never matches a keyword or a part of a credential', async () => {
  const root = createBruCollection({ a: { url: '/sk_live', 'auth:bearer': { token: 'sk_live_51Hx9' } } });
  expect(await listUsages(root, { text: 'sk_live' })).toEqual(['match a.bru:8 url']);
  expect(await listUsages(root, { text: 'sk_live_51Hx9' })).toEqual(['match a.bru:14 auth']);
  expect(await listUsages(root, { text: 'bearer' })).toEqual([]);
});

test('reports the files and scripts that it could not search', async () => {
  const root = createBruCollection({ 'a.bru': 'get {', b: { url: '/', tests: "bru.getVar('id'" } });
  const { unreadable } = await findUsages(await openCollection(root), { variable: 'id' });
  expect(unreadable).toMatchObject([
    { path: 'a.bru', error: { code: 'PARSE_ERROR' } },
    { path: 'b.bru', error: { code: 'SCRIPT_SYNTAX' } },
  ]);
});

test('omits a required module that is hidden or installed', async () => {
  const paths = ['lib/a.js', '.hooks/a.js', 'node_modules/a/a.js'];
  const root = createBruCollection({
    ...Object.fromEntries(paths.map((path) => [path, 'needle;'])),
    get: { url: '/', tests: paths.map((path) => `require('./${path}');`).join('') },
  });
  expect(await listUsages(root, { text: 'needle' })).toEqual(['match lib/a.js:1 scripts']);
});
