import { chmodSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createTemporaryDirectory, snapshotDirectory, writeFiles } from '@kennel/test-kit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as format from '../../src/index.ts';
import { FUZZ, renderRequest } from '../support.ts';

async function createFixture(limits?: format.EditHistoryLimits) {
  const parent = createTemporaryDirectory({
    'workspace.yml': 'opencollection: 1.0.0\ninfo:\n  name: Team\n  type: workspace\ncollections: []\n',
    'shop/bruno.json': '{"name": "Shop"}',
    'shop/a.bru': `\uFEFF${renderRequest('a').replaceAll('\n', '\r\n')}`,
    'shop/b.bru': renderRequest('b', 2),
    'shop/latin.bru': Buffer.from(renderRequest('caf\xe9'), 'latin1'),
    'shop/users/c.bru': renderRequest('c'),
    'shop/assets/logo.png': Buffer.from([0x89, 0xff, 0]),
    'shop/environments/dev.bru': 'vars {\n  host: dev\n}\n',
    'other/opencollection.yml': 'info: {name: Other}',
  });
  const root = join(parent, 'shop');
  chmodSync(join(root, 'b.bru'), 0o600);
  chmodSync(join(root, 'assets'), 0o700);
  chmodSync(join(root, 'users'), 0o750);
  chmodSync(join(root, 'assets/logo.png'), 0o755);
  symlinkSync('users/c.bru', join(root, 'link.bru'));
  const history = new format.EditHistory(limits);
  const editIds: string[] = [];
  const options: format.WriteOptions = { onCommit: (inverse) => editIds.push(history.addEdit(inverse)) };
  const [shop, other] = await Promise.all([root, join(parent, 'other')].map((path) => format.openCollection(path)));
  return { parent, root, shop, other, history, editIds, options };
}

/** Each edit takes the fixture, the file name of a request, and a name. */
const EDITS = {
  create: ({ shop, options }, _, name) =>
    format.createRequest(shop, { name, url: '/', folder: `${name}/nested` }, options),
  modify: ({ shop, options }, file, name) => format.modifyRequest(shop, file, { headers: { [name]: '1' } }, options),
  rename: ({ shop, options }, file, name) => format.modifyRequest(shop, file, { name, filename: name }, options),
  move: ({ shop, options }, file, folder) => format.moveRequest(shop, file, { folder }, options),
  copy: ({ shop, options }, file) => format.moveRequest(shop, file, { copy: true }, options),
  convert: ({ shop, other, options }, file) => format.moveRequest(shop, file, { collection: other }, options),
  delete: ({ shop, options }, file) => format.deleteRequest(shop, file, options),
  folder: ({ shop, options }, docs, name) => format.modifyFolder(shop, name, { docs }, options),
  environment: ({ other, options }, value, name) =>
    format.createEnvironment(other, name, { variables: { value }, overwrite: true }, options),
  variable: ({ shop, options }, _, host) => format.updateEnvironment(shop, 'dev', { variables: { host } }, options),
  collection: ({ parent, options }, _, name) =>
    format.createCollection(join(parent, 'new'), { name }, { ...options, workspace: parent }),
  import: ({ shop, options }, _, name) =>
    format.importCollection({ text: `curl http://localhost/${name}` }, { collection: shop, ...options }, {}),
  moveFolder: ({ shop, options }, _, name) =>
    format.refactorCollection(shop, [{ type: 'moveFolder', folder: 'users', to: `${name}/moved` }], options),
  deleteFolder: ({ shop, options }) =>
    format.refactorCollection(shop, [{ type: 'deleteFolder', folder: 'assets', confirm: true }], options),
};

test('any sequence of edits, undone in reverse, restores every byte, mode, link and directory', async () => {
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(EDITS)),
    fc.constantFrom('a.bru', 'b.bru', 'latin.bru', 'link.bru', 'users/c.bru', 'x.bru', 'x/b.bru'),
    fc.constantFrom('x', 'A', 'b', 'users'),
  );
  // `moveFolder` fails if the collection contains a file that does not parse.
  const folderMoveSteps = [
    ['delete', 'latin.bru', 'x'],
    ['moveFolder', 'a.bru', 'x'],
  ];
  const committedKinds = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 10 }), async (steps) => {
      const fixture = await createFixture();
      const snapshots = [snapshotDirectory(fixture.parent)];
      for (const [kind, file, name] of steps) {
        await EDITS[kind](fixture, file, name).catch((error) => expect(error.name, error.stack).toBe('KennelError'));
        if (fixture.editIds.length < snapshots.length) continue;
        snapshots.push(snapshotDirectory(fixture.parent));
        committedKinds.add(kind);
      }
      for (const expected of snapshots.slice(0, -1).reverse()) {
        await fixture.history.undoEdit();
        expect(snapshotDirectory(fixture.parent)).toEqual(expected);
      }
      expect(snapshotDirectory(fixture.parent)).toEqual(snapshots[0]);
    }),
    { ...FUZZ, numRuns: FUZZ.numRuns / 3, examples: [[folderMoveSteps]] },
  );
  expect(committedKinds).toEqual(new Set(Object.keys(EDITS)));
});

test.for([
  ['modify', 'shop/b.bru', 'b.bru'],
  ['delete', 'shop/b.bru', 'b.bru'],
  ['rename', 'shop/b.bru', 'b.bru'],
  ['move', 'shop/x/b.bru', 'x/b.bru'],
  ['collection', 'new/x/later.yml', 'later.yml'],
])('undoing %s is refused after a later write to %s', async ([kind, writtenPath, reportedPath]) => {
  const fixture = await createFixture();
  await EDITS[kind](fixture, 'b.bru', 'x');
  writeFiles(fixture.parent, { [writtenPath]: renderRequest('later') });
  const expected = snapshotDirectory(fixture.parent);
  await expect(fixture.history.undoEdit()).rejects.toMatchObject({
    code: 'CONFLICT',
    message: `Nothing was undone: ${reportedPath} has changed since the edit.`,
  });
  expect(snapshotDirectory(fixture.parent)).toEqual(expected);
});

test('a deleted file is not restored to a directory that was removed later', async () => {
  const fixture = await createFixture();
  await EDITS.delete(fixture, 'users/c.bru');
  rmSync(join(fixture.root, 'users'), { recursive: true });
  await expect(fixture.history.undoEdit()).rejects.toMatchObject({ code: 'CONFLICT' });
});

test('an earlier edit can be undone once, and later files in its new directory are preserved', async () => {
  const fixture = await createFixture();
  await EDITS.environment(fixture, '1', 'first');
  await EDITS.environment(fixture, '2', 'second');
  await fixture.history.undoEdit(fixture.editIds[0]);
  expect(readdirSync(join(fixture.parent, 'other/environments'))).toEqual(['second.yml']);
  await expect(fixture.history.undoEdit(fixture.editIds[0])).rejects.toMatchObject({
    code: 'EDIT_NOT_FOUND',
    candidates: [fixture.editIds[1]],
  });
});

test.for([{ maxEdits: 2 }, { maxBytes: 100 }])('the oldest edits are evicted beyond %o', async (limits) => {
  const fixture = await createFixture(limits);
  for (const host of ['one', 'two', 'six']) await EDITS.variable(fixture, '', host);
  const results = await Promise.allSettled([1, 2, 3].map(() => fixture.history.undoEdit()));
  expect(results.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected']);
  expect(readFileSync(join(fixture.root, 'environments/dev.bru'), 'utf8')).toContain('host: one');
});

test('a write that is aborted before its commit changes nothing, and is not stored', async () => {
  const fixture = await createFixture();
  const expected = snapshotDirectory(fixture.parent);
  const controller = new AbortController();
  const write = EDITS.create({ ...fixture, options: { ...fixture.options, signal: controller.signal } }, '', 'x');
  controller.abort();
  await expect(write).rejects.toMatchObject({ name: 'AbortError' });
  expect([snapshotDirectory(fixture.parent), fixture.editIds]).toEqual([expected, []]);
});
