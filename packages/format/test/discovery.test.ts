import { join } from 'node:path';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import {
  environmentVariables,
  findCollectionRoot,
  findCollections,
  findWorkspaceRoot,
  openWorkspace,
  readEnvironmentFile,
} from '../src/index.ts';
import { captureError } from './support.ts';

const WORKSPACE = {
  'workspace.yml': 'info: {name: Team}\ncollections:\n  - {name: Shop, path: collections/shop}',
  'environments/global.yml': 'variables: [{name: a, value: b}]',
  'collections/shop/opencollection.yml': 'info: {name: Shop}',
  'collections/shop/bruno.json': '{"name": "Old shop"}',
  'collections/torn/bruno.json': '{',
  '.cache/bruno.json': '{}',
  'node_modules/x/bruno.json': '{}',
};

test('collections are found among descendants, and roots among ancestors', async () => {
  const root = createTemporaryDirectory(WORKSPACE);
  const shop = join(root, 'collections/shop');
  expect(await findCollections(root)).toEqual([
    { root: shop, name: 'Shop', dialect: 'yml' },
    { root: join(root, 'collections/torn'), name: 'torn', dialect: 'bru' },
  ]);
  expect(await findCollections(shop)).toHaveLength(1);
  expect(findCollectionRoot(join(shop, 'users/a.yml'))).toBe(shop);
  expect(findCollectionRoot(root)).toBeUndefined();
  expect(findWorkspaceRoot(shop)).toBe(root);
});

test('a workspace has collections and environments', async () => {
  const root = createTemporaryDirectory(WORKSPACE);
  const workspace = await openWorkspace(root);
  expect(workspace).toMatchObject({
    name: 'Team',
    collections: [{ name: 'Shop', path: join(root, 'collections/shop') }],
  });
  expect(workspace.environmentNames()).toEqual(['global']);
  expect(captureError(() => workspace.environment('Global')).candidates).toEqual(['global']);
  await expect(openWorkspace(join(root, 'collections'))).rejects.toMatchObject({ code: 'WORKSPACE_NOT_FOUND' });
});

test.each([
  ['e.JSON', '{"variables": [{"name": "a", "value": "b"}, null, {"name": "c", "enabled": false}]}'],
  ['e.bru', 'vars {\r\n  a: b\r\n  ~c: d\r\n}'],
  ['e.yml', 'variables: [{name: a, value: b}]'],
])('the environment file %s', async (name, text) => {
  const path = join(createTemporaryDirectory({ [name]: text }), name);
  expect(environmentVariables((await readEnvironmentFile(path)).model).variables).toEqual({ a: 'b' });
  await expect(readEnvironmentFile(`${path}.gone`)).rejects.toMatchObject({ code: 'ENVIRONMENT_NOT_FOUND' });
});
