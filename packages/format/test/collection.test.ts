import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { sortByNameThenSequence } from '@usebruno/common';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sortFolders } from '../src/collection/order.ts';
import { createFileCache, openCollection, resolveRequest } from '../src/index.ts';
import { captureError, createBruDirectory, getPaths, openBru, openYml, renderRequest } from './support.ts';

test('list() sorts folders before requests and skips other files', async () => {
  const collection = await openBru({
    'bruno.json': '{"ignore": ["old/"]}',
    'a.bru': renderRequest('a', 2),
    'b.bru': renderRequest('b', 1),
    'bad.bru': 'get {',
    'app.bru': 'meta {\n  type: app\n}',
    'other.yml': 'info: {type: http}',
    'older/c.bru': renderRequest('c'),
    'z/folder.bru': 'meta {\n  seq: 1\n}',
    'z/environments/d.bru': renderRequest('d'),
    'old/e.bru': renderRequest('e'),
    'node_modules/f.bru': renderRequest('f'),
    'environments/dev.bru': '',
  });
  const listing = collection.list();
  expect(getPaths(listing.requests)).toEqual(['z/environments/d.bru', 'older/c.bru', 'b.bru', 'a.bru']);
  expect(listing.folders).toEqual(['z', 'z/environments', 'older']);
  expect(getPaths(listing.broken)).toEqual(['bad.bru']);
  expect(getPaths(collection.list('', { recursive: false }).requests)).toEqual(['b.bru', 'a.bru']);
  expect(captureError(() => collection.list('oldr'))).toMatchObject({ code: 'NOT_FOUND', candidates: { 0: 'older' } });
});

test('folders sort as in Bruno', async () => {
  const folder = fc.record({
    name: fc.stringMatching(/^[a-cA-C1_]{1,2}$/),
    seq: fc.option(fc.nat(5), { nil: undefined }),
  });
  const property = fc.property(fc.array(folder), (folders) => {
    expect(sortFolders(folders)).toEqual(sortByNameThenSequence(folders));
  });
  await fc.assert(property, { seed: 1 });
});

test('a BOM and a .yaml name warn, and the other YAML files of a repository are not broken requests', async () => {
  const collection = await openYml({
    'a.yaml': 'info: {type: http}',
    'b.yml': '\uFEFFinfo: {type: http}',
    'c.yml': 'http: {url: /}',
    'ci.yml': 'on: push',
    'chart.yaml': 'a: {{ .b }}c',
  });
  const { requests, broken, foreign } = collection.list();
  expect(requests.map(({ warnings }) => warnings.map(({ message }) => message).join())).toEqual([
    expect.stringContaining('Rename'),
    expect.stringContaining('byte order mark'),
  ]);
  expect([getPaths(broken), getPaths(foreign)]).toEqual([['c.yml'], ['chart.yaml', 'ci.yml']]);
});

test('the environments of a nested collection are not broken requests', async () => {
  const variables = 'vars {\n  a: 1\n}';
  const collection = await openBru({
    'a/bruno.json': '{}',
    'a/environments/e.bru': variables,
    'b/environments/e.bru': variables,
  });
  const { broken, foreign } = collection.list();
  expect([getPaths(broken), getPaths(foreign)]).toEqual([['b/environments/e.bru'], ['a/environments/e.bru']]);
});

test('a directory without a marker file is read as YAML, even under node_modules', async () => {
  const root = createTemporaryDirectory({ 'node_modules/api/a.yml': 'info: {type: http}' });
  const collection = await openCollection(join(root, 'node_modules/api'));
  expect(collection).toMatchObject({
    name: 'api',
    dialect: 'yml',
    marked: false,
    warnings: [{ code: 'MISSING_COLLECTION_FILE' }],
  });
  expect(getPaths(collection.list().requests)).toEqual(['a.yml']);
  await expect(openCollection(join(root, 'gone'))).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('a link, ".." or an environment name cannot escape the root', async () => {
  const outer = createTemporaryDirectory({
    'x.bru': renderRequest('x'),
    'api/bruno.json': '{}',
    'api/a.bru': renderRequest('a'),
  });
  const root = join(outer, 'api');
  const links = { 'out.bru': '../x.bru', '.env': '../x.bru', up: '..', 'loop.bru': 'loop.bru', 'in.bru': 'a.bru' };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
  const collection = await openCollection(root);

  for (const path of ['out.bru', '../x.bru', 'up/x.bru', join(outer, 'x.bru')]) {
    expect(captureError(() => collection.request(path)).code).toBe('OUTSIDE_COLLECTION');
  }
  expect(captureError(() => collection.list('up')).code).toBe('OUTSIDE_COLLECTION');
  expect(captureError(() => collection.dotEnv()).code).toBe('OUTSIDE_COLLECTION');
  expect(captureError(() => collection.environment('../a')).code).toBe('ENVIRONMENT_NOT_FOUND');
  expect(getPaths(collection.list().requests)).toEqual(['a.bru', 'in.bru']);
  expect(getPaths(collection.list().broken)).toEqual(['loop.bru', 'out.bru']);
});

test('.env may have a BOM, CRLF and comments, and a directory of that name is ignored', async () => {
  expect((await openBru({ '.env': '\uFEFFA=1\r\n# note\r\nexport B="x y"\r\n' })).dotEnv()).toEqual({
    A: '1',
    B: 'x y',
  });
  expect((await openBru({ '.env/python': '' })).dotEnv()).toEqual({});
});

test('a request is found by path or name, or candidates are given', async () => {
  const collection = await openBru({
    'users/folder.bru': 'meta {\n  name: People\n}',
    'users/list.bru': renderRequest('List all'),
    'orders/list.bru': renderRequest('List all'),
    'orders/refund.bru': renderRequest('Refund order'),
  });
  const absolute = join(collection.root, 'users/list.bru');
  for (const reference of [absolute, 'users/list', './users/list.bru', 'users/List all', 'people/list all']) {
    expect(resolveRequest(collection, reference).path).toBe('users/list.bru');
  }
  expect(resolveRequest(collection, 'Refund order').path).toBe('orders/refund.bru');
  expect(captureError(() => resolveRequest(collection, 'List all'))).toMatchObject({
    code: 'AMBIGUOUS_REQUEST',
    candidates: ['orders/list.bru', 'users/list.bru'],
  });
  expect(captureError(() => resolveRequest(collection, 'Refnd'))).toMatchObject({
    code: 'REQUEST_NOT_FOUND',
    candidates: { 0: 'orders/refund.bru' },
  });
});

test('a handle reads a file on first access and then caches it', async () => {
  const collection = await openBru({ 'a.bru': renderRequest('a'), 'b.bru': renderRequest('b') });
  resolveRequest(collection, 'a');
  for (const name of ['a.bru', 'b.bru']) writeFileSync(join(collection.root, name), renderRequest('later'));
  expect(collection.list().requests.map(({ model }) => model.name)).toEqual(['a', 'later']);
});

test('a cache reuses unchanged files and detects edits within the timestamp resolution', async () => {
  const [root, cache] = [
    createBruDirectory({ 'a.bru': renderRequest('a'), 'b.bru': renderRequest('b') }),
    createFileCache(),
  ];
  const listRequests = async () => (await openCollection(root, { cache })).list().requests;
  const [first] = await listRequests();
  for (let round = 100; round < 200; round++) {
    writeFileSync(join(root, 'b.bru'), renderRequest(`${round}`));
    expect((await listRequests())[1]?.model.name).toBe(`${round}`);
  }
  rmSync(join(root, 'b.bru'));
  expect(await listRequests()).toHaveLength(1);
  expect((await listRequests())[0]).toBe(first);
});

test('a full cache evicts its oldest files', async () => {
  const root = createBruDirectory(Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`${n}.bru`, renderRequest('a')])));
  const cache = createFileCache({ maxBytes: 8000 });
  const { requests } = (await openCollection(root, { cache })).list();
  const reopened = await openCollection(root, { cache });
  expect(reopened.request('6.bru')).toBe(requests[5]);
  expect(reopened.request('1.bru')).not.toBe(requests[0]);
});
