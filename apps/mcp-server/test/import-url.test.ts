import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { approveAllFields, connectSdkClient } from './support/clients.ts';
import { runKennel } from './support/kennel.ts';

const CLIENT = { sdkVersion: '1.x', transport: 'stdio' };
const createDocument = ($ref) => ({ openapi: '3.1.0', info: { title: 'Shop' }, paths: { '/a': { $ref } } });

function startDocumentServer() {
  return startServer(({ url }, response) => {
    if (url.startsWith('/latest')) response.writeHead(302, { location: '/openapi.json' }).end();
    else if (url === '/openapi.json') return createDocument('item.json');
    else if (url === '/item.json') return { get: { summary: 'Read' } };
    else response.writeHead(404).end();
    return undefined;
  });
}

test('kennel import reads a URL and its references, and links it without its credentials', async () => {
  const [{ url }, cwd] = [await startDocumentServer(), createTemporaryDirectory()];
  const { stdout } = await runKennel(['import', `${url}/latest?token=hunter2`], { cwd });
  expect(stdout).toContain('Imported 1 request');
  expect(readFileSync(join(cwd, 'Shop/opencollection.yml'), 'utf8')).toContain(`${url}/latest?token=[secret]`);
  expect(readFileSync(join(cwd, 'Shop/environments/Environment 1.yml'), 'utf8')).toContain(url);

  const { stderr } = await runKennel(['import', `${url}/missing?token=hunter2`], { cwd });
  expect(stderr).toContain(`GET ${url}/missing returned status 404`);
});

test('import_collection reads a private URL only with approval and the run toolset', async () => {
  const [{ url, received }, outputPath] = [await startDocumentServer(), createTemporaryDirectory()];
  const input = { source: `${url}/openapi.json`, outputPath };
  const unapproved = await connectSdkClient(CLIENT, [outputPath]);
  expect(JSON.stringify(await unapproved.callToolForJson('import_collection', input))).toContain('SSRF_BLOCKED');
  const offline = await connectSdkClient(CLIENT, [outputPath, '--toolsets', 'author'], { onElicit: approveAllFields });
  expect(JSON.stringify(await offline.callToolForJson('import_collection', input))).toContain('READ_NOT_PERMITTED');
  expect(received).toEqual([]);

  const approved = await connectSdkClient(CLIENT, [outputPath], { onElicit: approveAllFields });
  expect(await approved.callToolForJson('import_collection', input)).toMatchObject({ requests: ['Read.yml'] });
});

test('import_collection follows no reference out of the served directories', async () => {
  const directory = createTemporaryDirectory({
    'item.json': '{ "get": {} }',
    'served/openapi.json': JSON.stringify(createDocument('../item.json')),
  });
  const outputPath = join(directory, 'served');
  const { callToolForJson } = await connectSdkClient(CLIENT, [outputPath]);
  const result = await callToolForJson('import_collection', { source: 'openapi.json', outputPath });
  expect(JSON.stringify(result)).toContain('outside the permitted directories');
  expect(existsSync(join(outputPath, 'Shop'))).toBe(false);
});
