import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { stringifyRequest } from '@usebruno/filestore';
import { describe, expect, test } from 'vitest';
import { addItems, createCollection, createRequestModel, openCollection, toRequestFields } from '../../src/index.ts';
import { getPaths, openBru } from '../support.ts';

const createGetRequest = (name: string, fields = {}) => createRequestModel({ name, url: '{{baseUrl}}/x', ...fields });

describe.each(['bru', 'yml'] as const)('a new %s collection', (dialect) => {
  test('preserves the item order and matches the output of Bruno', async () => {
    const items = [
      { type: 'folder' as const, name: 'Users', items: [createGetRequest('Z'), createGetRequest('A')] },
      createGetRequest('Ping'),
    ];
    const variables = [{ name: 'baseUrl', value: 'http://localhost', enabled: true, secret: false, type: 'text' }];
    const { root } = await createCollection(createTemporaryDirectory(), {
      name: 'Shop',
      dialect,
      root: { docs: 'Hello' },
      items,
      environments: [{ name: 'dev', variables }],
    });

    const collection = await openCollection(root);
    expect(collection).toMatchObject({ name: 'Shop', dialect, marked: true });
    expect(getPaths(collection.list().requests)).toEqual(
      ['Users/Z', 'Users/A', 'Ping'].map((name) => `${name}.${dialect}`),
    );
    expect(collection.shared('')?.model.docs).toBe('Hello');
    expect(collection.environment('dev').model.variables).toMatchObject(variables);
    const ping = collection.request(`Ping.${dialect}`);
    expect(ping.text).toBe(stringifyRequest(createGetRequest('Ping'), { format: dialect }));
    expect(toRequestFields(ping.model)).toEqual(toRequestFields(createGetRequest('Ping')));
  });

  test('has file names that are valid on every platform', async () => {
    const names = ['a/b: c?', 'CON', '../up', '.hidden', 'folder', 'Same', 'same', 'dot.', 'é'.repeat(300)];
    const { root } = await createCollection(createTemporaryDirectory(), {
      name: 'x',
      dialect,
      items: names.map((name) => createGetRequest(name)),
    });
    const { requests } = (await openCollection(root)).list();
    expect(requests.map(({ model }) => model.name)).toEqual(names);
    expect(getPaths(requests).map((path) => path.slice(0, -4))).toEqual([
      'a-b- c-',
      'CON-',
      '-up',
      'hidden',
      'folder request',
      'Same',
      'same 2',
      'dot',
      'é'.repeat(80),
    ]);
  });
});

test('writes nothing when one file cannot be written', async () => {
  const parent = createTemporaryDirectory();
  const items = [createGetRequest('Good'), createGetRequest('Bad\n}\n\ntests {\n  evil()')];
  await expect(createCollection(parent, { name: 'x', dialect: 'bru', items })).rejects.toMatchObject({
    code: 'UNWRITABLE_VALUE',
  });
  expect(readdirSync(parent)).toEqual([]);
});

test('reports unwritable values to onProblem and continues', async () => {
  const collection = await openBru({});
  const items = [createGetRequest('Padded', { headers: { a: ' b ' } }), createGetRequest('Tagged', { tags: ['a b'] })];
  const codes: string[] = [];
  const files = await addItems(collection, { items, folder: 'New' }, { onProblem: ({ code }) => codes.push(code) });
  expect(codes).toEqual(['VALUE_TRIMMED', 'UNWRITABLE_VALUE']);
  expect(getPaths(files)).toEqual(['New/folder.bru', 'New/Padded.bru']);
});

test("uses the collection's line ends", async () => {
  const collection = await openBru({ 'bruno.json': '{\r\n"name": "Shop"\r\n}' });
  const [file] = await addItems(collection, {
    items: [createGetRequest('A', { body: { type: 'text', content: 'a\nb' } })],
  });
  expect(readFileSync(file.absolutePath, 'utf8')).not.toMatch(/[^\r]\n/);
});

test('requires a new or empty directory outside any collection', async () => {
  const parent = createTemporaryDirectory({ 'full/notes.txt': '', 'api/bruno.json': '{}' });
  await expect(createCollection(parent, { name: 'full' })).rejects.toMatchObject({ code: 'ALREADY_EXISTS' });
  await expect(createCollection(join(parent, 'api'), { name: 'inner' })).rejects.toThrow('inside the collection');
  expect(existsSync(join(parent, 'api/inner'))).toBe(false);
});

test.each([
  ['collections:\n  - name: "Old" # first\n    path: "old"\n', '  - name: New\n    path: New\n'],
  ['specs: []\n', 'collections:\n  - name: New\n    path: New\n'],
  ['collections:\n', '  - name: New\n    path: New\n'],
])('adds only its own lines to workspace.yml: %j', async (list, added) => {
  const head = '# Ours\ninfo:\n  name: "Team"\n';
  const workspace = createTemporaryDirectory({ 'workspace.yml': head + list });
  await createCollection(workspace, { name: 'New' }, { workspace });
  expect(readFileSync(join(workspace, 'workspace.yml'), 'utf8')).toBe(head + list + added);
});
