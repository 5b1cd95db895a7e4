import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBruCollection, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { connectClient, runKennel } from './support/kennel.ts';

async function createFixture() {
  const server = await startServer(({ url }) => ({ url, access_token: `hunter22${url}` }));
  const root = createBruCollection({
    'users/get': { url: '{{base}}/users', 'auth:bearer': { token: '{{token}}' }, 'script:pre-request': '// Empty' },
    'environments/dev.bru': `vars {\n  base: ${server.url}/dev\n  token: hunter33\n}\n`,
    'environments/prod.bru': `vars {\n  base: ${server.url}/prod\n  token: hunter44\n}\n`,
  });
  return { server, root };
}

test('read_request and kennel curl return the same command, and send nothing', async () => {
  const { server, root } = await createFixture();
  const { callTool } = await connectClient([root]);
  const result = await callTool('read_request', { filePath: 'get', format: 'curl', environment: 'dev' });
  expect(result.command).toContain(`--url '${server.url}/dev/users'`);
  expect(result.variables).toEqual({ BRUNO_SECRET_token: 'The value of {{token}}' });
  for (const request of ['get', 'users/get.bru']) {
    const { stdout, stderr, code } = await runKennel(['curl', request, '--env', 'dev'], { cwd: root });
    expect([code, stdout]).toEqual([0, `${result.command}\n`]);
    expect(stderr).toContain(result.notes[0]);
    expect(stdout + stderr).not.toContain('hunter');
  }
  expect(server.received).toEqual([]);
});

test('a stored response is compared and saved as an example, with credentials masked', async () => {
  const { root } = await createFixture();
  const { callTool, callToolExpectingError } = await connectClient([root, '--allow-host', '127.0.0.1']);
  const dev = await callTool('run_request', { request: 'get', environment: 'dev' });
  const prod = await callTool('run_collection', { environment: 'prod' });
  for (const compareTo of [prod.runId, `${prod.runId}#0`])
    expect(await callTool('read_response', { runId: dev.runId, compareTo })).toMatchObject({
      differenceCount: 1,
      differences: [{ path: 'body.url', before: '"/prod/users"', after: '"/dev/users"' }],
    });

  await callTool('modify_request', { filePath: 'get', examples: [{ name: 'OK', runId: dev.runId }] });
  expect((await callTool('read_request', { filePath: 'get' })).examples).toMatchObject([{ name: 'OK', status: 200 }]);
  expect(readFileSync(join(root, 'users/get.bru'), 'utf8')).toContain('{"url":"/dev/users","access_token":"[secret]"}');

  const { runId } = await callTool('run_request', { request: 'get', environment: 'dev', dryRun: true });
  const error = await callToolExpectingError('modify_request', { filePath: 'get', examples: [{ name: 'Dry', runId }] });
  expect(JSON.stringify(error)).toContain('has no response');
});
