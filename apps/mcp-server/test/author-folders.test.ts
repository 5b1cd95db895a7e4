import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, renderBruRequest, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient, runKennel } from './support/kennel.ts';

const url = 'localhost';

test('a misspelled folder is rejected with its candidate by every tool that can create one', async () => {
  const root = createBruCollection({ 'orders/list': { url }, 'shop/carts/list': { url }, 'v1/list': { url } });
  const { callTool, callToolExpectingError } = await connectClient([root]);
  for (const [tool, input] of [
    ['modify_folder', { folder: 'ordres', docs: 'x' }],
    ['modify_folder', { folder: 'order/new', docs: 'x' }],
    ['create_request', { folder: 'ordres', name: 'n', url }],
    ['move_request', { filePath: 'v1/list', targetFolder: 'orderss' }],
    ['create_test_suite', { suiteName: 'Ordres', requests: [{ name: 'n', url }] }],
    ['create_crud_requests', { folder: 'ordets', entityName: 'order', baseUrl: url }],
  ]) {
    expect(await callToolExpectingError(tool, input), tool).toMatchObject({
      code: 'NOT_FOUND',
      candidates: ['orders'],
    });
  }
  expect((await callToolExpectingError('modify_folder', { folder: 'carts', docs: 'x' })).candidates).toEqual([
    'shop/carts',
  ]);
  expect(readdirSync(root)).toEqual(['bruno.json', 'orders', 'shop', 'v1']);

  for (const input of [{ folder: 'invoices' }, { folder: 'v2' }, { folder: 'borders', create: true }]) {
    expect(await callTool('modify_folder', input)).toMatchObject({
      path: `${input.folder}/folder.bru`,
      action: 'created',
    });
  }
});

test('auth none on a folder is rejected where a level above it supplies auth', async () => {
  const root = createBruCollection({ 'public/ping': { url } });
  const { callTool, callToolExpectingError } = await connectClient([root]);
  const [none, bearer] = [{ type: 'none' }, { type: 'bearer', config: { token: '{{token}}' } }];
  await callTool('modify_folder', { folder: 'public', auth: none });
  await callTool('modify_folder', { auth: bearer });
  for (const folder of ['public', 'public/new']) {
    expect(await callToolExpectingError('modify_folder', { folder, auth: none })).toMatchObject({
      message: expect.stringContaining('would still send the auth of collection.bru'),
      remedy: expect.stringContaining('none on each request'),
    });
  }
  await callTool('modify_folder', { folder: 'public', auth: { type: 'inherit' } });
  await callTool('modify_folder', { auth: none });
});

test('a long name with a dot near its start gives a visible file of bounded length', async () => {
  const { callTool } = await connectClient([createBruCollection({})]);
  const name = `v1.${'x'.repeat(300)}`;
  const stem = name.slice(0, 80);
  expect((await callTool('create_request', { folder: name, name, url })).path).toBe(`${stem}/${stem}.bru`);
  expect((await callTool('create_request', { name: `a${'😀'.repeat(60)}`, url })).path).toBe(`a${'😀'.repeat(39)}.bru`);
});

test('a Windows-1252 file is rejected by name, is never sent, and is never rewritten', async () => {
  const { url, received } = await startServer();
  const encodeLatin1 = (text: string) => Buffer.from(text, 'latin1');
  const files = {
    'r.bru': encodeLatin1(renderBruRequest({ url, method: 'post', 'body:text': 'café' })),
    'f/folder.bru': encodeLatin1('headers {\n  x: café\n}\n'),
    'environments/dev.bru': encodeLatin1('vars {\n  x: café\n}\n'),
  };
  const root = createBruCollection({ ...files, 'f/inner': { url } });
  const { code, stdout } = await runKennel(['run'], { cwd: root });
  expect([code, received]).toEqual([1, []]);
  for (const path of ['r.bru', 'f/folder.bru']) expect(stdout).toContain(`${path} is not UTF-8`);

  const { callToolExpectingError } = await connectClient([root]);
  for (const [tool, input, path] of [
    ['read_request', { filePath: 'r' }, 'r.bru'],
    ['modify_request', { filePath: 'r', docs: 'x' }, 'r.bru'],
    ['move_request', { filePath: 'r', copy: true }, 'r.bru'],
    ['modify_folder', { folder: 'f', docs: 'x' }, 'f/folder.bru'],
    ['set_environment_variable', { environment: 'dev', name: 'a', value: 'b' }, 'environments/dev.bru'],
  ]) {
    expect(await callToolExpectingError(tool, input)).toMatchObject({
      code: 'NOT_UTF8',
      message: expect.stringContaining(path),
    });
    expect(readFileSync(join(root, path))).toEqual(files[path]);
  }
});
