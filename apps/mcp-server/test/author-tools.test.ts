import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import {
  createBruCollection,
  createTemporaryDirectory,
  renderBruBlocks,
  resolveBruBin,
  startServer,
} from '@kennel/test-kit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PASSWORD, startShopApi } from '../../../tools/demo/shop-api.ts';
import { connectClient, runKennel } from './support/kennel.ts';

const readText = (...path: string[]) => readFileSync(join(...path), 'utf8');
const ping = { url: 'http://localhost/ping', assert: { 'res.status': 'eq 200' } };

describe.each(['yaml', 'bru'])('in %s', (format) => {
  test('a suite created only with tools passes under Kennel and under bru', async () => {
    const [shop, echo, parentDirectory] = [await startShopApi(), await startServer(), createTemporaryDirectory()];
    onTestFinished(shop.close);
    const { callTool } = await connectClient([parentDirectory, '--allow-host', 'localhost']);
    const { collectionPath } = await callTool('create_collection', {
      name: 'Shop',
      outputPath: parentDirectory,
      format,
      baseUrl: shop.url,
    });
    await callTool('modify_folder', { auth: { type: 'bearer', config: { token: '{{token}}' } } });
    await callTool('create_environment', { name: 'dev', variables: [{ name: 'password', secret: true }] });
    const login = {
      name: 'Log in',
      method: 'POST',
      url: '{{baseUrl}}/login',
      auth: { type: 'none' },
      body: { type: 'json', content: '{ "password": "{{password}}" }' },
      vars: { postResponse: { token: 'res.body.token' } },
      scripts: { tests: "test('ok', () => expect(res.status).to.equal(200));" },
    };
    const search = {
      name: 'Search',
      url: echo.url,
      query: { q: 'R&D 100% é' },
      assert: [{ name: 'res.status', value: 'eq 200' }],
    };
    const dependencies = [{ from: 'Log in', to: 'Search' }];
    await callTool('create_test_suite', { suiteName: 'Start', requests: [search, login], dependencies });
    expect(
      (await callTool('create_crud_requests', { entityName: 'order', baseUrl: '{{baseUrl}}' })).files,
    ).toHaveLength(6);

    expect((await callTool('lint_collection')).findings).toEqual([]);
    const { summary } = await callTool('run_collection', { environment: 'dev', variables: { password: PASSWORD } });
    expect(summary).toMatchObject({ ok: true, passed: 7, requestsWithoutTests: 0 });

    const flags = ['--env', 'dev', '--env-var', `password=${PASSWORD}`, '--noproxy', '--sandbox', 'developer'];
    const { stdout } = await promisify(execFile)(process.execPath, [resolveBruBin(), 'run', ...flags], {
      cwd: collectionPath,
    });
    expect(stdout).toContain('7 (7 Passed)');
    const queries = echo.received.map(({ url }) => new URL(url, echo.url).searchParams.get('q'));
    expect(queries).toEqual(['R&D 100% é', 'R&D 100% é']);
  });

  test('a collection and a folder without settings accept each kind of setting', async () => {
    const parentDirectory = createTemporaryDirectory();
    const { callTool } = await connectClient([parentDirectory]);
    const settings = {
      headers: [{ name: 'a', value: '1' }],
      auth: { type: 'bearer', config: { token: '{{t}}' } },
      vars: { preRequest: [{ name: 'v', value: '1' }] },
      scripts: { tests: 'a();' },
      docs: 'Hello',
    };
    for (const [name, value] of Object.entries(settings)) {
      const { collectionPath } = await callTool('create_collection', { name, outputPath: parentDirectory, format });
      mkdirSync(join(collectionPath, 'bare'));
      for (const folder of ['.', 'bare', 'new']) {
        expect((await callTool('modify_folder', { collectionPath, folder, [name]: value })).action).not.toBe(
          'unchanged',
        );
        expect(await callTool('read_request', { collectionPath, filePath: folder })).toMatchObject({ [name]: value });
      }
    }
  });

  test.each([
    { kind: 'graphql', body: { type: 'graphql', content: '{ me }', variables: '{"a":1}' } },
    {
      kind: 'grpc',
      grpc: { method: '/a.B/C', methodType: 'bidi-streaming', messages: [{ title: 'one', content: '{}' }] },
    },
    { kind: 'websocket', websocket: { messages: [{ title: 'hi', content: 'hello', type: 'text', selected: true }] } },
    {
      method: 'PUT',
      body: { type: 'form-data', formData: [{ name: 'f', value: 'a.txt', type: 'file' }] },
      tags: ['t'],
    },
  ])('request fields round-trip through write and read: %j', async (fields) => {
    const parentDirectory = createTemporaryDirectory();
    const { callTool } = await connectClient([parentDirectory]);
    await callTool('create_collection', { name: 'c', outputPath: parentDirectory, format });
    await callTool('create_request', { name: 'r', url: 'localhost:1', folder: 'a/b', ...fields });
    const { path, inherited: _inherited, notes: _notes, ...actual } = await callTool('read_request', { filePath: 'r' });
    expect(actual).toMatchObject(fields);
    expect(await callTool('modify_request', { filePath: path, ...actual })).toMatchObject({ action: 'unchanged' });
    expect(await callTool('create_request', actual)).toMatchObject({ action: 'created' });
  });
});

test('an edit returns its path, the replaced lines and lint findings', async () => {
  const { callTool } = await connectClient([createBruCollection({ ping })]);
  expect(await callTool('modify_request', { filePath: 'ping', url: '{{nowhere}}/ping' })).toMatchObject({
    path: 'ping.bru',
    diff: '@@ -8,1 +8,1 @@\n-  url: http://localhost/ping',
    findings: [{ rule: 'undefined-variable', line: 8 }],
  });
});

test('scripts are added, replaced and removed', async () => {
  const root = createBruCollection({ ping });
  const [{ callTool }, before] = [await connectClient([root]), readText(root, 'ping.bru')];
  const slot = { bruFilePath: 'ping', scriptType: 'tests' };
  const readScripts = async () => (await callTool('read_request', { filePath: 'ping' })).scripts;
  for (const script of ['a();', 'b();']) await callTool('add_test_script', { ...slot, script });
  expect((await readScripts()).tests).toMatch(/^a\(\);\s+b\(\);$/);
  await callTool('add_test_script', { ...slot, script: 'c();', scriptMode: 'replace' });
  expect(await readScripts()).toEqual({ tests: 'c();' });
  await callTool('remove_script', slot);
  expect(readText(root, 'ping.bru')).toBe(before);
});

test('requests are renamed, moved, copied to the other dialect and deleted', async () => {
  const [root, other] = [
    createBruCollection({ ping }),
    createTemporaryDirectory({ 'opencollection.yml': 'info:\n  name: other\n' }),
  ];
  const [{ callTool, callToolExpectingError }, text] = [await connectClient([root, other]), readText(root, 'ping.bru')];
  await callTool('modify_request', { filePath: join(root, 'ping.bru'), filename: 'pong' });
  const { absolutePath: filePath } = await callTool('move_request', {
    filePath: join(root, 'pong.bru'),
    targetFolder: 'sub',
  });
  expect([readdirSync(root), readText(filePath)]).toEqual([['bruno.json', 'sub'], text]);
  await callTool('move_request', { filePath, targetCollectionPath: other, copy: true });
  expect(await callTool('read_request', { filePath: join(other, 'pong.yml') })).toMatchObject({ url: ping.url });
  await callToolExpectingError('delete_request', { filePath, confirm: false });
  expect(await callTool('delete_request', { filePath, confirm: true })).toMatchObject({ action: 'removed' });
  expect(existsSync(filePath)).toBe(false);
});

test("environments are edited a variable at a time, and a secret's value is never written", async () => {
  const root = createBruCollection({});
  const { callTool, callToolExpectingError } = await connectClient([root]);
  await callTool('create_environment', { name: 'dev', variables: { a: '1', b: 2 } });
  expect((await callToolExpectingError('create_environment', { name: 'dev', variables: {} })).code).toBe(
    'ALREADY_EXISTS',
  );
  await callTool('update_environment', { name: 'dev', variables: { a: null, c: 'x' } });
  await callTool('set_environment_variable', { environment: 'dev', name: 'b', enabled: false });
  const set = await callTool('set_environment_variable', {
    environment: 'dev',
    name: 'pin',
    value: 'hunter22',
    secret: true,
  });
  expect(set.notes).toEqual([expect.stringContaining('BRUNO_SECRET_pin')]);
  expect(readText(root, 'environments/dev.bru')).not.toContain('hunter22');
  await callTool('remove_environment_variable', { environment: 'dev', name: 'c' });
  expect((await callTool('read_environment', { name: 'dev' })).variables).toEqual([
    { name: 'b', value: 2, disabled: true },
    { name: 'pin', secret: true },
  ]);
});

test('a literal credential is masked, is preserved when written back, and cannot be moved to an unmasked field', async () => {
  const root = createBruCollection({
    'collection.bru': renderBruBlocks({ headers: { 'X-Api-Key': 'inherited-key-1' } }),
    ping: { ...ping, 'auth:bearer': { token: 'literal-token-1' } },
  });
  const { callTool, callToolExpectingError } = await connectClient([root]);
  const actual = await callTool('read_request', { filePath: 'ping' });
  expect(actual).toMatchObject({
    auth: { config: { token: '[secret]' } },
    inherited: { headers: [{ value: '[secret]' }] },
  });
  expect((await callTool('read_request', { filePath: '.' })).headers).toEqual(actual.inherited.headers);
  await callTool('modify_request', { filePath: 'ping', auth: actual.auth, docs: 'Changed' });
  expect(readText(root, 'ping.bru')).toContain('literal-token-1');
  expect((await callToolExpectingError('modify_request', { filePath: 'ping', docs: '[secret]' })).code).toBe(
    'MASKED_VALUE',
  );
});

test('an invalid edit, or one outside the served directory, is rejected and nothing is written', async () => {
  const root = createBruCollection({ ping, '.env': 'KEY=from-the-operator\n' });
  const [{ callToolExpectingError }, before] = [await connectClient([root]), readText(root, 'ping.bru')];
  const cycle = [
    { from: 'a', to: 'b' },
    { from: 'b', to: 'a' },
  ];
  for (const [tool, input, code, hint] of [
    ['modify_request', { assert: [{ name: 'res.status', value: 'equals 200' }] }, 'UNKNOWN_OPERATOR', '\\"eq\\"'],
    ['modify_request', { scripts: { tests: 'test(' } }, 'SCRIPT_SYNTAX', 'line 1'],
    ['modify_request', { auth: { type: 'bearer', config: { tokn: 'x' } } }, 'INVALID_FIELD', 'takes token'],
    ['modify_request', { headers: { a: 'from-the-operator' } }, 'SECRET_IN_FILE', '{{process.env.KEY}}'],
    ['modify_request', { header: {} }, 'INVALID_ARGUMENTS', 'headers'],
    ['modify_request', { filename: '../out' }, 'INVALID_FIELD', 'move'],
    ['move_request', { targetFolder: '../out' }, 'OUTSIDE_COLLECTION', 'outside'],
    ['create_request', { name: 'PING', url: 'x' }, 'ALREADY_EXISTS', 'Modify it'],
    ['create_collection', { name: 'x', outputPath: createTemporaryDirectory() }, 'OUTSIDE_SERVED_FOLDERS', root],
    ['create_collection', { name: 'x', outputPath: join(root, '.git') }, 'HIDDEN_FOLDER', 'dot-directory'],
    ['import_collection', { source: join(root, '.env') }, 'HIDDEN_FILE', 'dot-file'],
    [
      'create_test_suite',
      { suiteName: 's', requests: ['a', 'b'].map((name) => ({ name, url: 'x' })), dependencies: cycle },
      'DEPENDENCY_CYCLE',
      'a -> b -> a',
    ],
  ]) {
    const error = await callToolExpectingError(tool, { ...(/^mo/.test(tool) && { filePath: 'ping' }), ...input });
    expect([error.code, JSON.stringify(error)]).toEqual([code, expect.stringContaining(hint)]);
  }
  expect([readdirSync(root), readText(root, 'ping.bru')]).toEqual([['.env', 'bruno.json', 'ping.bru'], before]);
});

test('--persist-vars writes what scripts changed, but no secret and no template from a response', async () => {
  const { url } = await startServer(() => ({ text: '{{pin}}' }));
  const script = `bru.setEnvVar('count', '2'); bru.deleteEnvVar('old'); bru.setCollectionVar('shared', 'yes');
bru.setEnvVar('accessToken', 'abcdef123456'); bru.setEnvVar('pin', '1'); bru.setEnvVar('echo', res.body.text);`;
  const environment = 'vars {\r\n  count: 1\r\n  old: x\r\n  kept:   as it is\r\n}\r\nvars:secret [\r\n  pin\r\n]\r\n';
  const root = createBruCollection({ 'environments/dev.bru': environment, r: { url, 'script:post-response': script } });
  await runKennel(['run', root, '--env', 'dev']);
  expect(readText(root, 'environments/dev.bru')).toBe(environment);

  const { stdout, code } = await runKennel(['run', root, '--env', 'dev', '--persist-vars']);
  expect(readText(root, 'environments/dev.bru')).toBe(environment.replace('1\r\n  old: x', '2'));
  expect(readText(root, 'collection.bru')).toContain('shared: yes');
  expect([code, stdout.match(/"\w+"(?= was not saved)/g)]).toEqual([0, ['"accessToken"', '"pin"', '"echo"']]);
});
