import { snapshotDirectory } from '@kennel/test-kit';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { EditHistory, openCollection, refactorCollection } from '../../src/index.ts';
import { FUZZ } from '../support.ts';
import { applyOperations, createCollectionDirectory, createShop, renderBruFiles, renderYmlFiles } from './support.ts';

test('a rename changes exactly the usages, and renaming back restores every byte', async () => {
  // A name that equals a keyword or a key must not change the structure of the file.
  const name = fc.oneof(
    fc.constantFrom('name', 'value', 'url', 'http', 'type', 'get', 'inherit', 'code', 'vars', 'a', 'n'),
    fc.stringMatching(/^v[A-Z_]\w{0,6}$/),
  );
  const property = fc.asyncProperty(
    fc.constantFrom(renderBruFiles, renderYmlFiles),
    fc.uniqueArray(name, { minLength: 2, maxLength: 2 }),
    fc.constantFrom('', '\uFEFF'),
    fc.constantFrom('\n', '\r\n'),
    async (renderFiles, [from, to], prefix, lineEnd) => {
      const [root, expectedRoot] = [from, to].map((item) =>
        createCollectionDirectory(renderFiles(item, from), prefix, lineEnd),
      );
      const original = snapshotDirectory(root);
      await applyOperations(root, { type: 'renameVariable', from, to });
      expect(snapshotDirectory(root)).toEqual(snapshotDirectory(expectedRoot));
      await applyOperations(root, { type: 'renameVariable', from: to, to: from });
      expect(snapshotDirectory(root)).toEqual(original);
    },
  );
  await fc.assert(property, { ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns / 2) });
});

const folder = fc.constantFrom('users', 'auth', 'admin', 'auth/users', 'users/data');
const select = fc.constantFrom({ folder: 'users' }, { method: 'POST' }, { requests: ['list'] }, { tags: ['smoke'] });
const defineOperation = (type: string, fields: object) => fc.record({ type: fc.constant(type), ...fields });
const confirm = fc.constant(true);
const operation = fc.oneof(
  defineOperation('renameVariable', { from: fc.constant('host'), to: fc.constantFrom('base', 'origin') }),
  defineOperation('replaceText', { from: fc.constantFrom('/v1', 'page=1', 'http'), to: fc.constantFrom('/v2', 'a=b') }),
  defineOperation('modifyRequests', {
    select,
    changes: fc.constantFrom({ headers: { a: 'b' } }, { name: 'all' }, { filename: 'index' }),
  }),
  defineOperation('deleteRequests', { select, confirm }),
  { arbitrary: defineOperation('moveFolder', { folder, to: folder }), weight: 4 },
  defineOperation('deleteFolder', { folder, confirm }),
  defineOperation('reorder', { folder: fc.constantFrom('', 'users'), order: fc.constantFrom(['users'], ['upload']) }),
  defineOperation('deleteEnvironment', { name: fc.constantFrom('dev', 'qa'), confirm }),
);

test('any operations, undone in reverse, restore every byte, and one call equals a call for each', async () => {
  const [history, root] = [new EditHistory(), createShop()];
  const appliedTypes = new Set<string>();
  const property = fc.asyncProperty(fc.array(operation, { minLength: 2, maxLength: 6 }), async (operations) => {
    const snapshots: object[] = [];
    const applyRecordedOperations = async (items) => {
      const snapshot = snapshotDirectory(root);
      const onCommit = (inverse) => history.addEdit(inverse) && snapshots.push(snapshot);
      return refactorCollection(await openCollection(root), items, { onCommit });
    };
    const undoAllEdits = async () => {
      for (const snapshot of snapshots.splice(0).reverse()) {
        await history.undoEdit();
        expect(snapshotDirectory(root)).toEqual(snapshot);
      }
    };
    const applied = [];
    for (const item of operations) {
      await applyRecordedOperations([item]).then(
        () => applied.push(item) && appliedTypes.add(item.type),
        (error) => expect(error.message).toMatch(/^operations\[0\]/),
      );
    }
    const expected = snapshotDirectory(root);
    await undoAllEdits();
    await applyRecordedOperations(applied);
    expect(snapshotDirectory(root)).toEqual(expected);
    await undoAllEdits();
  });
  await fc.assert(property, { ...FUZZ, numRuns: Math.ceil(FUZZ.numRuns / 2) });
  expect(appliedTypes.size).toBe(8);
});
