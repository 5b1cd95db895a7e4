import { join } from 'node:path';
import {
  createBruCollection,
  createTemporaryDirectory,
  snapshotDirectory,
  startServer,
  writeFiles,
} from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient } from './support/kennel.ts';

const renderDocument = (url: string, paths: string[]) =>
  JSON.stringify({
    openapi: '3.0.3',
    info: { title: 'Shop', version: '1' },
    servers: [{ url }],
    paths: Object.fromEntries(paths.map((path) => [path, { get: { responses: { 200: { description: 'OK' } } } }])),
  });

test('every tool that writes returns an editId, and undo_edit reverts each', async () => {
  const { url, port } = await startServer();
  const outputPath = createTemporaryDirectory({
    'v1.json': renderDocument(url, ['/pets']),
    'v2.json': renderDocument(url, ['/toys']),
  });
  const { client, callTool, callToolExpectingError } = await connectClient(
    [outputPath, '--allow-host', `127.0.0.1:${port}`],
    { cwd: outputPath },
  );
  const collectionPath = join(outputPath, 'Shop');
  const variable = { environment: 'dev', name: 'b' };
  const script = { request: 'ping', scriptType: 'tests' };
  const calls = {
    import_collection: { source: 'v1.json', outputPath },
    sync_collection: { collectionPath, spec: join(outputPath, 'v2.json'), prune: true },
    create_request: { name: 'ping', url, folder: 'health' },
    modify_request: { request: 'ping', filename: 'pong' },
    add_test_script: { ...script, script: 'run();' },
    remove_script: script,
    modify_folder: { folder: 'health', headers: { a: '1' } },
    move_request: { request: 'ping' },
    delete_request: { request: 'ping', confirm: true },
    send_request: { url, saveAs: 'saved' },
    create_test_suite: { suiteName: 'suite', requests: [{ name: 'one', url }] },
    refactor_collection: { operations: [{ type: 'moveFolder', folder: 'suite', to: 'moved/suite' }] },
    create_crud_requests: { entityName: 'user', baseUrl: url },
    create_environment: { name: 'dev', variables: {} },
    update_environment: { name: 'dev', variables: { a: 1 } },
    set_environment_variable: { ...variable, value: '2' },
    remove_environment_variable: variable,
    generate_suite: { spec: join(outputPath, 'v1.json'), outputPath, name: 'Generated', probe: true },
    create_collection: { name: 'Empty', outputPath },
  };
  const edits = [];
  for (const [name, input] of Object.entries(calls)) {
    const snapshot = snapshotDirectory(outputPath);
    const { editId } = await callTool(name, input);
    expect(editId, name).toBeTypeOf('string');
    edits.unshift({ editId, snapshot });
  }
  for (const { editId, snapshot } of edits) {
    expect(await callTool('undo_edit')).toMatchObject({ undone: editId });
    expect(snapshotDirectory(outputPath)).toEqual(snapshot);
  }
  expect(await callToolExpectingError('undo_edit')).toMatchObject({ code: 'EDIT_NOT_FOUND' });

  const schemas = (await client.listTools()).tools.map(({ inputSchema }) => inputSchema.properties);
  expect(schemas.filter((properties) => properties.filePath || properties.bruFilePath)).toEqual([]);
});

test('a write merges assertions, omits its input from the result, reports what it broke, and is undone by ID', async () => {
  const root = createBruCollection({
    login: {
      url: 'localhost',
      assert: { 'res.status': 'eq 200', 'res.body': 'isJson' },
      'vars:post-response': { id: 'res.body' },
    },
    first: { url: 'localhost/{{id}}', assert: { 'res.status': 'eq 200' } },
    second: { url: 'localhost/{{id}}', assert: { 'res.status': 'eq 200' } },
  });
  const { callTool, callToolExpectingError } = await connectClient([root]);
  const assert = { 'res.status': 'eq 201', 'res.body': null, 'res.body.marker': 'isDefined' };
  const [modified, created] = await Promise.all([
    callTool('modify_request', { request: 'login', assert, vars: null }),
    callTool('create_request', { name: 'new', url: 'localhost/marker', assert }),
  ]);
  expect(JSON.stringify([modified, created])).not.toContain('marker');
  expect(modified.findings).toMatchObject([{ file: 'first.bru', rule: 'undefined-variable', repeatCount: 1 }]);
  expect((await callTool('read_request', { filePath: 'login' })).assert).toEqual([
    { name: 'res.status', value: 'eq 201' },
    { name: 'res.body.marker', value: 'isDefined' },
  ]);
  expect((await callTool('modify_request', { request: 'login', assert })).editId).toBeUndefined();
  expect(await callToolExpectingError('read_request', { request: 'first', filePath: 'second' })).toMatchObject({
    message: 'Give only one of request and filePath.',
  });

  const { editId } = modified;
  expect(await callTool('undo_edit', { editId })).toEqual({ undone: editId, changed: ['login.bru'] });
  writeFiles(root, { 'new.bru': '' });
  expect((await callToolExpectingError('undo_edit', { editId: created.editId })).message).toContain('new.bru');
});
