import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { openCollection } from '../../src/index.ts';
import { renderRequest } from '../support.ts';

const STAGED = '.kennel-transaction/node_modules/0';

/** Creates a collection that contains `journal`, in a directory that also contains `private.txt`. */
function createClonedCollection(journal, files = {}) {
  const parent = createTemporaryDirectory({
    'private.txt': 'private',
    'api/bruno.json': '{}',
    'api/.env': 'KEY=sesame',
    'api/.git/config': '',
    [`api/${STAGED}`]: renderRequest('staged'),
    'api/.kennel-transaction/journal.json': typeof journal === 'string' ? journal : JSON.stringify(journal),
    ...files,
  });
  symlinkSync('..', join(parent, 'api/up'));
  symlinkSync('.git', join(parent, 'api/git'));
  return { parent, root: join(parent, 'api') };
}

test.each([
  { from: STAGED, to: '../planted.txt' },
  { from: STAGED, to: 'up/planted.txt' },
  { from: STAGED, to: 'up/private.txt', replaces: hash('sha256', 'private') },
  { from: '../private.txt', to: 'taken.txt', moves: hash('sha256', 'private') },
  { from: STAGED, to: '.git/planted' },
  { from: STAGED, to: 'git/planted' },
])('a journal step outside the collection or inside .git is rejected: $from to $to', async (step) => {
  const { parent, root } = createClonedCollection({ version: 1, steps: [step] });
  await expect(openCollection(root)).rejects.toMatchObject({ code: 'RECOVERY_FAILED' });
  expect([readdirSync(parent), readdirSync(join(root, '.git'))]).toEqual([['api', 'private.txt'], ['config']]);
  expect(readFileSync(join(parent, 'private.txt'), 'utf8')).toBe('private');
});

test('a journal cannot move or overwrite a file without its digest', async () => {
  const steps = [
    { from: '.env', to: 'upload.txt' },
    { from: STAGED, to: '.env' },
  ];
  const { root } = createClonedCollection({ version: 1, steps });
  expect((await openCollection(root)).dotEnv()).toEqual({ KEY: 'sesame' });
  expect(existsSync(join(root, 'upload.txt'))).toBe(false);
});

test.each([
  ['{"version": 2, "steps": []}', 'version 1'],
  ['{"version": 1, "steps": [7]}', 'interrupted write'],
  ['{', 'malformed'],
])('the journal %s is rejected', async (journal, reason) => {
  await expect(openCollection(createClonedCollection(journal).root)).rejects.toMatchObject({
    code: 'RECOVERY_FAILED',
    message: expect.stringContaining(reason),
  });
});

test('recovery keeps a file that was written since the interruption, and the source of a move to its path', async () => {
  const steps = [
    { from: STAGED, to: 'new.bru' },
    { from: 'old.bru', to: `${STAGED}1`, moves: hash('sha256', renderRequest('old')) },
  ];
  const files = { 'api/old.bru': renderRequest('old'), 'api/new.bru': renderRequest('by hand') };
  const collection = await openCollection(createClonedCollection({ version: 1, steps }, files).root);
  expect(collection.list().requests.map(({ model }) => model.name)).toEqual(['by hand', 'old']);
});

test('a nested collection with an interrupted write is listed as broken', async () => {
  const { parent } = createClonedCollection({ version: 1, steps: [] }, { 'bruno.json': '{}' });
  expect((await openCollection(parent)).list().broken).toMatchObject([{ error: { code: 'INCOMPLETE_WRITE' } }]);
});
