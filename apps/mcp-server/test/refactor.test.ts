import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, renderBruRequest, snapshotDirectory } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient } from './support/kennel.ts';

test('find_usages pages its results, with the definitions first', async () => {
  const requests = Array.from({ length: 120 }, (_, index) => [`r${index}`, { url: '{{host}}' }]);
  const root = createBruCollection({
    ...Object.fromEntries(requests),
    'environments/dev.bru': 'vars {\n  host: a\n}\n',
  });
  const { callTool, callToolExpectingError } = await connectClient([root]);
  const page = await callTool('find_usages', { variable: '{{host}}' });
  expect(page).toMatchObject({ total: 121, definitions: ['environments/dev.bru:2 vars'], reads: { length: 99 } });
  const lastPage = await callTool('find_usages', { variable: 'host', cursor: page.nextCursor });
  expect(lastPage).toEqual({ total: 121, reads: requests.slice(99).map(([name]) => `${name}.bru:8 url`) });
  expect(await callToolExpectingError('find_usages')).toMatchObject({ code: 'INVALID_ARGUMENTS' });
});

test('refactor_collection previews, masks, reports what it broke, and is undone', async () => {
  const root = createBruCollection({
    '.env': 'API_KEY=sk_live_51Hx9Qa\n',
    login: { url: 'http://ada:hunter2-pass@localhost/v1', tests: "bru.setVar('id', 1);\nbru.getVar(name);" },
    user: { url: 'http://localhost/v1/{{id}}' },
  });
  const before = snapshotDirectory(root);
  const { callTool, callToolExpectingError } = await connectClient([root]);
  const operations = [
    { type: 'renameVariable', from: 'id', to: 'userId' },
    { type: 'replaceText', from: '/v1', to: '/v2' },
  ];
  const preview = await callTool('refactor_collection', { operations, dryRun: true, diff: true });
  expect(preview).toMatchObject({
    summary: ['Renamed 2 usages in 2 files', 'Replaced 2 matches in 2 files'],
    computedNames: ['login.bru:15 scripts'],
    files: [{ diff: expect.stringContaining('+  url: http://ada:[secret]@localhost/v2') }, { path: 'user.bru' }],
  });
  expect(preview.editId).toBeUndefined();

  const leak = { operations: [{ type: 'replaceText', from: '/v1', to: '/sk_live_51Hx9Qa' }], dryRun: true };
  expect(await callToolExpectingError('refactor_collection', leak)).toMatchObject({ code: 'SECRET_IN_FILE' });
  const misspelled = { operations: [operations[0], { type: 'moveFolder', folder: 'a', to: 'b', form: 'c' }] };
  expect((await callToolExpectingError('refactor_collection', misspelled)).message).toContain('operations.1.form');
  expect(snapshotDirectory(root)).toEqual(before);

  const deletion = { type: 'deleteRequests', select: { requests: ['login'] }, confirm: true };
  const result = await callTool('refactor_collection', { operations: [deletion] });
  expect(result).toMatchObject({
    removed: ['login.bru'],
    findings: [{ rule: 'undefined-variable', file: 'user.bru' }],
  });
  await callTool('undo_edit', { editId: result.editId });
  expect(snapshotDirectory(root)).toEqual(before);
});

test('a folder operation cannot make a protected file readable', async () => {
  const root = createBruCollection({ 'ci/keys/secrets.txt': 'token=tok-5d41402abc\n', '.private/key.pem': 'key' });
  const before = snapshotDirectory(root);
  const { callToolExpectingError } = await connectClient([root, '--secrets-file', join(root, 'ci/keys/secrets.txt')]);
  for (const [operation, cause] of [
    [{ type: 'moveFolder', folder: 'ci', to: 'public' }, "ci contains the server's credentials"],
    [{ type: 'deleteFolder', folder: 'ci/keys', confirm: true }, "ci/keys contains the server's credentials"],
    [{ type: 'moveFolder', folder: '.private', to: 'public' }, '.private is hidden'],
  ])
    expect((await callToolExpectingError('refactor_collection', { operations: [operation] })).message).toContain(cause);
  expect(snapshotDirectory(root)).toEqual(before);
});

test('renameVariable renames every form of an external secret', async () => {
  const renderRequest = (name) =>
    renderBruRequest({
      url: `http://localhost/{{${name}.user}}/{{$secrets.${name}.user}}/{{$secrets.dbx.user}}`,
      tests: `bru.getSecretVar("${name}.user");\nbru.getVar("db.user");`,
    });
  const root = createBruCollection({
    'environments/dev.bru': 'vars:externalsecrets:hashicorp-vault-server {\n  db: kv/db\n}\n',
    'read.bru': renderRequest('db'),
  });
  const { callTool } = await connectClient([root]);
  await callTool('refactor_collection', { operations: [{ type: 'renameVariable', from: 'db', to: 'database' }] });
  expect(readFileSync(join(root, 'read.bru'), 'utf8')).toBe(renderRequest('database'));
});
