import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  createBruCollection,
  createTemporaryDirectory,
  renderBruBlocks,
  renderBruRequest,
  startServer,
} from '@kennel/test-kit';
import { describe, expect, test } from 'vitest';
import { connectSdkClient } from './support/clients.ts';
import { connectClient, runKennel } from './support/kennel.ts';

const readText = (...path: string[]) => readFileSync(join(...path), 'utf8');
const KEY = 'KEY=sesame-123456\n';
const requestWithKey = { url: 'https://shop.test/', headers: { 'X-K': '{{process.env.KEY}}' } };

/** Connects a client that approves private addresses, and denies sending secrets to new hosts. */
function connectDenyingSecrets(directory: string) {
  const onElicit = ({ requestedSchema }) => ({
    action: 'accept',
    content: Object.fromEntries(requestedSchema.required.map((field) => [field, field.startsWith('private')])),
  });
  return connectSdkClient({ sdkVersion: '1.x', transport: 'stdio' }, [directory], { onElicit });
}

describe("a host that the model wrote does not get the operator's secret", () => {
  test('when the secret is supplied only after the edit', async () => {
    const [{ url, received }, root] = [await startServer(), createBruCollection({ r: requestWithKey })];
    const { callToolForJson } = await connectDenyingSecrets(root);
    await callToolForJson('modify_request', { filePath: 'r', url });
    writeFileSync(join(root, '.env'), KEY);
    expect([(await callToolForJson('run_request', { request: 'r' })).errorCode, received]).toEqual([
      'SECRET_BLOCKED',
      [],
    ]);
  });

  test.each([
    ['inner', '.'],
    ['.', 'inner'],
  ])('when a nested request is edited through %s and run through %s', async (editor, runner) => {
    const { url, received } = await startServer();
    const root = createBruCollection({ [`${runner}/.env`]: KEY, 'inner/bruno.json': '{}', 'inner/r': requestWithKey });
    const { callToolForJson } = await connectDenyingSecrets(root);
    const edit = await callToolForJson('modify_request', { collectionPath: join(root, editor), filePath: 'r', url });
    const run = await callToolForJson('run_request', { collectionPath: join(root, runner), request: 'r' });
    expect([edit.action, run.errorCode, received]).toEqual(['changed', 'SECRET_BLOCKED', []]);
    const created = await callToolForJson('create_request', { collectionPath: root, folder: 'inner', name: 'n', url });
    expect(created.error.code).toBe('OUTSIDE_COLLECTION');
  });

  test('in a collection that it made', async () => {
    const [{ url, received }, parentDirectory] = [await startServer(), createTemporaryDirectory()];
    const { callToolForJson } = await connectDenyingSecrets(parentDirectory);
    const { collectionPath } = await callToolForJson('create_collection', {
      name: 'c',
      outputPath: parentDirectory,
      baseUrl: url,
    });
    writeFileSync(join(collectionPath, '.env'), KEY);
    const sent = await callToolForJson('send_request', { ...requestWithKey, url: '{{baseUrl}}' });
    expect([sent.errorCode, received]).toEqual(['SECRET_BLOCKED', []]);
  });
});

test('no tool that quotes a file shows a supplied secret or a literal credential', async () => {
  const { url, port } = await startServer();
  const root = createBruCollection({
    '.env': 'A=hunter2-dotenv\n',
    'environments/dev.bru': 'vars {\n  scheme: http\n  a: hunter2-dotenv hunter2-process\n}\n',
    'stray.bru': 'hunter2-dotenv\n',
    r: { url: `{{scheme}}://bob:p@hunter2-url@127.0.0.1:${port}/hunter2-dotenv?k=hunter2-process` },
    login: { url, method: 'post', 'body:json': '{ "user": "ada", "password": "hunter2-body" }' },
  });
  const { callTool } = await connectClient([root, '--allow-host', 'localhost'], {
    env: { BRUNO_SECRET_b: 'hunter2-process' },
  });
  const login = await callTool('read_request', { filePath: 'login' });
  const results = [
    login,
    await callTool('modify_request', {
      filePath: 'login',
      body: { type: 'json', content: login.body.content.replace('ada', 'eve') },
    }),
    await callTool('run_request', { request: 'login' }),
    await callTool('read_request', { filePath: 'r' }),
    ...(await Promise.all(
      ['list_requests', 'get_collection_stats', 'read_environment', 'lint_collection'].map((name) => callTool(name)),
    )),
  ];
  expect(JSON.stringify(results)).not.toContain('hunter2');
  expect(readText(root, 'login.bru')).toContain('{ "user": "eve", "password": "hunter2-body" }');
});

test('a mask resolves to the enabled row, and is rejected if it is ambiguous or would expose the value', async () => {
  const environment = 'vars {\n  ~password: old-123456\n  password: new-123456\n}\n';
  const root = createBruCollection({
    'environments/dev.bru': environment,
    r: { url: 'http://bob:hunter2@localhost/' },
  });
  const { callTool, callToolExpectingError } = await connectClient([root]);
  const masked = { environment: 'dev', name: 'password', value: '[secret]' };
  expect(await callTool('set_environment_variable', masked)).toMatchObject({ action: 'unchanged' });
  expect((await callToolExpectingError('set_environment_variable', { ...masked, enabled: false })).code).toBe(
    'MASKED_VALUE',
  );
  const { variables } = await callTool('read_environment', { name: 'dev' });
  expect(await callTool('update_environment', { name: 'dev', variables, mode: 'replace' })).toMatchObject({
    action: 'unchanged',
  });
  const exposingEdit = { filePath: 'r', url: 'http://localhost/bob:[secret]' };
  expect((await callToolExpectingError('modify_request', exposingEdit)).message).toContain('its new place');
});

test('data loss between dialects fails a move, and is reported for a copy', async () => {
  const several = `${renderBruRequest({ url: 'a' })}\n${renderBruBlocks({ post: { url: 'b' } })}`;
  const bru = createBruCollection({
    'several.bru': several,
    spare: { url: 'a', 'body:json': '{}', 'body:xml': '<a/>' },
  });
  const yml = createTemporaryDirectory({
    'opencollection.yml': 'info: {name: y}',
    'c.yml': 'info: {type: http} # why\nhttp: {url: a}\n',
  });
  const { callTool, callToolExpectingError } = await connectClient([bru, yml]);
  for (const [filePath, targetCollectionPath, loss] of [
    [join(bru, 'several.bru'), yml, 'a second request'],
    [join(bru, 'spare.bru'), yml, 'a body that is not in use'],
    [join(yml, 'c.yml'), bru, 'comments'],
  ]) {
    expect((await callToolExpectingError('move_request', { filePath, targetCollectionPath })).message).toContain(loss);
    expect((await callTool('move_request', { filePath, targetCollectionPath, copy: true })).notes[0]).toContain(loss);
  }
  expect((await callToolExpectingError('modify_request', { filePath: join(bru, 'several.bru'), url: 'c' })).code).toBe(
    'SEVERAL_REQUESTS',
  );
});

test('a folder is found by the name that Bruno shows', async () => {
  const root = createBruCollection({ 'pets/list': { url: (await startServer()).url } });
  const { callTool } = await connectClient([root, '--allow-host', 'localhost']);
  await callTool('modify_folder', { folder: 'pets', name: 'Animals' });
  expect((await callTool('list_requests', { folder: 'Animals' })).total).toBe(1);
  expect((await callTool('run_collection', { requests: ['Animals'] })).summary.passed).toBe(1);
  expect((await callTool('create_request', { folder: 'Animals/New', name: 'n', url: 'a' })).path).toBe(
    'pets/New/n.bru',
  );
});

test('--persist-vars preserves disabled rows, and saves no URL that contains a credential', async () => {
  const script = `bru.setEnvVar('off', 'new'); bru.deleteEnvVar('gone'); bru.setEnvVar('db', 'postgres://u:hunter2-db@h/x');`;
  const root = createBruCollection({
    'environments/dev.bru': 'vars {\n  ~off: parked\n  gone: a\n  ~gone: b\n}\n',
    r: { url: (await startServer()).url, tests: script },
  });
  await runKennel(['run', root, '--env', 'dev', '--persist-vars']);
  expect(readText(root, 'environments/dev.bru').split('\n').sort()).toEqual([
    '',
    '  off: new',
    '  ~gone: b',
    '  ~off: parked',
    'vars {',
    '}',
  ]);
});

test('an import source outside the served directories is rejected', async () => {
  const [parentDirectory, outsideDirectory] = [
    createTemporaryDirectory(),
    createTemporaryDirectory({ 'a.txt': 'curl http://localhost' }),
  ];
  const { callToolExpectingError } = await connectClient([parentDirectory]);
  expect(
    (
      await callToolExpectingError('import_collection', {
        source: join(outsideDirectory, 'a.txt'),
        outputPath: parentDirectory,
      })
    ).code,
  ).toBe('OUTSIDE_SERVED_FOLDERS');
});
