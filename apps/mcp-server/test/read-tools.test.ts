import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  createBruCollection,
  createTemporaryDirectory,
  renderBruBlocks,
  renderBruRequest,
  writeFiles,
} from '@kennel/test-kit';
import { describe, expect, test } from 'vitest';
import { connectClient } from './support/kennel.ts';

const createShopCollection = () =>
  createBruCollection({
    health: { url: '{{base}}/health?api_key=literal-key&page=1' },
    'orders/create': { url: '{{base}}/orders', method: 'post', tags: ['smoke'] },
    'orders/list': { url: '{{base}}/orders' },
    'broken.bru': 'get {\n',
    'environments/dev.bru': `${renderBruBlocks({ vars: { base: 'http://u:hunter2@h', password: 'hunter2', token: '{{process.env.T}}', '~old': 1 } })}vars:secret [\n  pin\n]\n`,
  });

test('list_requests filters, pages, and reports parse failures', async () => {
  const { callTool } = await connectClient([createShopCollection()]);
  const first = await callTool('list_requests', { limit: 2 });
  expect(first).toMatchObject({ total: 3, parseErrors: 1, parseFailures: [{ path: 'broken.bru' }] });
  expect(first.requests[0]).toEqual({
    path: 'orders/create.bru',
    name: 'create',
    kind: 'http',
    method: 'POST',
    url: '{{base}}/orders',
  });
  expect((await callTool('list_requests', { cursor: first.nextCursor })).requests).toMatchObject([
    { url: '{{base}}/health?api_key=[secret]&page=1' },
  ]);
  for (const filter of [{ tags: ['smoke'] }, { method: 'post' }])
    expect((await callTool('list_requests', filter)).total).toBe(1);
  expect((await callTool('list_requests', { folder: 'orders' })).total).toBe(2);
});

test('every call reads the current files', async () => {
  const root = createShopCollection();
  const { callTool } = await connectClient([root]);
  for (const url of ['http://a', 'http://b']) {
    writeFiles(root, { 'orders/list.bru': renderBruRequest({ url }, 9) });
    expect((await callTool('list_requests', { folder: 'orders' })).requests[1].url).toBe(url);
  }
});

test('get_collection_stats counts requests by method', async () => {
  const { callTool } = await connectClient([createShopCollection()]);
  const stats = await callTool('get_collection_stats', { includeRequests: false });
  expect(stats).toMatchObject({
    name: 'api',
    format: 'bru',
    totalRequests: 3,
    requestsByMethod: { GET: 2, POST: 1 },
    folders: ['orders'],
    environments: ['dev'],
  });
  expect(stats.requests).toBeUndefined();
});

test('read_environment shows templates, and masks credentials', async () => {
  const { callTool, callToolExpectingError } = await connectClient([createShopCollection()]);
  const variables = [
    { name: 'base', value: 'http://u:[secret]@h' },
    { name: 'password', value: '[secret]' },
    { name: 'token', value: '{{process.env.T}}' },
    { name: 'old', value: '1', disabled: true },
    { name: 'pin', secret: true },
  ];
  expect(await callTool('read_environment')).toEqual({ environments: [{ name: 'dev', variables }] });
  expect(await callToolExpectingError('read_environment', { name: 'deb' })).toMatchObject({
    code: 'ENVIRONMENT_NOT_FOUND',
    candidates: ['dev'],
  });
});

test.each([
  [{ enviroment: 'dev' }, 'Unknown argument "enviroment": did you mean "environment"?'],
  [{ groups: [{ request: [] }] }, 'Unknown argument "groups.0.request": did you mean "requests"?'],
  [{ requests: 'a' }, '"requests" must be Array.'],
  [{ groups: [{ startAfter: {} }] }, '"groups.0.startAfter.group" is required.'],
])('the arguments %j are rejected', async (input, message) => {
  const { callToolExpectingError } = await connectClient([createShopCollection()]);
  expect(await callToolExpectingError('run_collection', input)).toMatchObject({ code: 'INVALID_ARGUMENTS', message });
});

describe('finding collections', () => {
  const renderMarker = (name) => JSON.stringify({ name });
  const listCollectionNames = async ({ callTool }) =>
    (await callTool('list_collections')).collections.map(({ name }) => name);

  test('in a served repository, where one must then be chosen', async () => {
    const server = await connectClient([
      createTemporaryDirectory({ 'a/bruno.json': renderMarker('A'), 'deep/b/bruno.json': renderMarker('B') }),
    ]);
    expect(await listCollectionNames(server)).toEqual(['A', 'B']);
    expect(await server.callToolExpectingError('list_requests')).toMatchObject({
      code: 'COLLECTION_REQUIRED',
      candidates: [expect.any(String), expect.any(String)],
    });
    for (const collectionPath of ['B', 'deep/b'])
      expect((await server.callTool('get_collection_stats', { collectionPath })).name).toBe('B');
  });

  test("at the working directory, or else in Bruno's workspace and preferences", async () => {
    const root = createShopCollection();
    const cwd = createTemporaryDirectory();
    expect(await listCollectionNames(await connectClient([], { cwd: join(root, 'orders') }))).toEqual(['api']);

    const workspace = createTemporaryDirectory({
      'workspace.yml': `info:\n  name: w\ncollections:\n  - name: api\n    path: ${root}\n`,
    });
    expect(
      await listCollectionNames(
        await connectClient([], { cwd, env: { BRUNO_WORKSPACE_PATH: join(workspace, 'workspace.yml') } }),
      ),
    ).toEqual(['api']);

    const preferences = JSON.stringify({ lastOpenedCollections: [root] });
    const HOME = createTemporaryDirectory({
      '.config/bruno/preferences.json': preferences,
      'Library/Application Support/bruno/preferences.json': preferences,
    });
    expect(await listCollectionNames(await connectClient([], { cwd, env: { HOME } }))).toEqual(['api']);
  });

  test('no tool accesses a path outside the served directories, even through a symlink', async () => {
    const [served, other] = [createShopCollection(), createShopCollection()];
    symlinkSync(other, join(served, 'link'));
    const { callToolExpectingError } = await connectClient([served]);
    for (const collectionPath of [other, join(served, 'link'), '..']) {
      expect((await callToolExpectingError('list_requests', { collectionPath })).code).toBe('OUTSIDE_SERVED_FOLDERS');
    }
    expect((await callToolExpectingError('run_request', { request: join(other, 'health.bru') })).code).toBe(
      'OUTSIDE_SERVED_FOLDERS',
    );
    expect((await callToolExpectingError('list_collections', { workspacePath: other })).code).toBe(
      'OUTSIDE_SERVED_FOLDERS',
    );
  });

  test('with no served directory, only collections are accessible', async () => {
    const { callTool, callToolExpectingError } = await connectClient([], { cwd: createTemporaryDirectory() });
    expect((await callTool('list_requests', { collectionPath: createShopCollection() })).total).toBe(3);
    expect(
      (
        await callToolExpectingError('list_requests', {
          collectionPath: createTemporaryDirectory({ 'config.yml': 'password: [x' }),
        })
      ).code,
    ).toBe('NOT_A_COLLECTION');

    const unmarked = createTemporaryDirectory({ 'a.yml': 'info:\n  name: a\n  type: http\nhttp:\n  url: http://a\n' });
    expect(await callTool('list_requests', { collectionPath: unmarked })).toMatchObject({
      total: 1,
      warnings: [expect.stringContaining('read as YAML')],
    });
  });
});
