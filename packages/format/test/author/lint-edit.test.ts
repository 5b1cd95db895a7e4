import { expect, test, vi } from 'vitest';
import * as format from '../../src/index.ts';
import { openBru } from '../support.ts';

const renderNamedRequest = (name: string, seq: number, blocks: string, url = '{{host}}') =>
  `meta {\n  name: ${name}\n  seq: ${seq}\n}\n\npost {\n  url: ${url}\n  auth: inherit\n}\n\nassert {\n  res.status: eq 200\n}\n\n${blocks}\n`;

const FILES = {
  'environments/dev.bru': 'vars {\n  host: http://dev\n}\n',
  'environments/prod.bru': 'vars {\n  host: http://prod\n}\n',
  'login.bru': renderNamedRequest('login', 1, 'vars:post-response {\n  user: res.body\n}'),
  'script.bru': renderNamedRequest('script', 2, "tests {\n  bru.setVar('nonce', 1);\n}"),
  'users/folder.bru': 'meta {\n  name: users\n}\n\nvars:pre-request {\n  page: 1\n}\n',
  'users/get.bru': renderNamedRequest(
    'get',
    1,
    "headers {\n  Authorization: {{nonce}}\n}\n\ntests {\n  bru.setNextRequest('login');\n  bru.setNextRequest('absent');\n}",
    '{{host}}/{{user.id}}/{{page}}/{{neverDefined}}',
  ),
  'users/reader.bru': renderNamedRequest(
    'reader',
    2,
    `tests {
  [bru.getVar('user'), bru.getVar('nonce'), bru.getFolderVar('page'), bru.getEnvVar('host')];
  [bru.getVar('host'), bru.getVar('page'), bru.getVar('optional')];
  await bru.runRequest('login');
  await bru.runRequest('absent');
}`,
    '/',
  ),
  'other.bru': renderNamedRequest('other', 3, '', '/{{page}}'),
};

test.for<[string, (collection: format.Collection) => Promise<format.FileWriteResult[]>, string[]]>([
  [
    'deleting a request',
    (collection) => format.deleteRequest(collection, 'login'),
    [
      'users/get.bru: Nothing defines {{user.id}}',
      'users/get.bru: No request is named "login"',
      'users/reader.bru: Nothing defines "user", so bru.getVar',
      'users/reader.bru: No request has the path "login"',
    ],
  ],
  [
    'renaming a request, whose callers are updated,',
    (collection) => format.modifyRequest(collection, 'login', { name: 'signIn', filename: 'signIn' }),
    [],
  ],
  [
    'removing a script',
    (collection) => format.modifyRequest(collection, 'script', { scripts: null }),
    ['users/get.bru: Nothing defines {{nonce}}', 'users/reader.bru: Nothing defines "nonce"'],
  ],
  [
    "removing a folder's variable",
    (collection) => format.modifyFolder(collection, 'users', { vars: null }),
    ['users/get.bru: Nothing defines {{page}}', 'users/reader.bru: Nothing defines "page", so bru.getFolderVar'],
  ],
  [
    'removing a variable that only another environment still has',
    (collection) => format.removeEnvironmentVariable(collection, 'dev', 'host'),
    [
      ...['login.bru', 'script.bru', 'users/get.bru'].map((path) => `${path}: Nothing defines {{host}}`),
      'users/reader.bru: Nothing defines "host", so bru.getEnvVar',
    ],
  ],
  [
    'adding inherited auth',
    (collection) =>
      format.modifyFolder(collection, 'users', { auth: { type: 'bearer', config: { token: '{{host}}' } } }),
    ['users/get.bru: This header is not sent'],
  ],
  [
    'reusing a sequence number',
    (collection) => format.modifyRequest(collection, 'login', { sequence: 2 }),
    ['script.bru: login.bru has the same seq'],
  ],
  ['moving a request', (collection) => format.moveRequest(collection, 'login', { folder: 'auth' }), []],
])('%s reports only what it broke in other files', async ([, writeEdit, expectedPrefixes]) => {
  const collection = await openBru(FILES);
  const written = await writeEdit(collection);
  const findings = await format.lintEdit(await format.openCollection(collection.root), written);
  const messages = findings
    .filter(({ file }) => !written.some(({ path }) => path === file))
    .map(({ file, message }) => `${file}: ${message}`);
  expect(messages.sort()).toEqual(expectedPrefixes.sort().map((prefix) => expect.stringContaining(prefix)));
});

test('reordering a request reports the requests that now run before its variable is set', async () => {
  const collection = await openBru({
    ...FILES,
    'other.bru': renderNamedRequest('other', 3, '', '/{{nonce}}'),
    'users/get.bru': '',
    'users/reader.bru': '',
  });
  const written = await format.modifyRequest(collection, 'script', { sequence: 4 });
  expect(await format.lintEdit(await format.openCollection(collection.root), written)).toMatchObject([
    { file: 'other.bru', rule: 'variable-order' },
  ]);
});

test('an edit that removes no definition does not list the collection', async () => {
  const { root } = await openBru(FILES);
  const written = await format.modifyRequest(await format.openCollection(root), 'login.bru', { headers: { a: '1' } });
  const collection = await format.openCollection(root);
  const listSpy = vi.spyOn(collection, 'list');
  await format.lintEdit(collection, written);
  expect(listSpy).not.toHaveBeenCalledWith();
});
