import { once } from 'node:events';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { createBruCollection, createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { createAuthority } from '@kennel/test-kit/certificates';
import { expect, onTestFinished, test } from 'vitest';
import { createServerSettings } from '../src/cli/server/settings.ts';
import { connectClient } from './support/kennel.ts';

async function runForErrorCode(root: string, env = {}) {
  const { callTool } = await connectClient([root, '--allow-host', 'localhost'], { env });
  return (await callTool('run_request', { request: 'r' })).errorCode;
}

test('a file outside the collection is uploaded only from BRUNO_UPLOAD_DIRS', async () => {
  const directory = createTemporaryDirectory({ 'a.txt': 'hello' });
  const upload = { 'body:multipart-form': { f: `@file(${join(directory, 'a.txt')})` } };
  const root = createBruCollection({ r: { url: (await startServer()).url, method: 'post', ...upload } });
  expect([await runForErrorCode(root), await runForErrorCode(root, { BRUNO_UPLOAD_DIRS: directory })]).toEqual([
    'FILE_NOT_ALLOWED',
    undefined,
  ]);
});

test('certificate verification is skipped only for a host in BRUNO_INSECURE_TLS_HOSTS', async () => {
  const { cert, key } = createAuthority().issueCertificate(['127.0.0.1']);
  const server = createServer({ cert, key }, (_, response) => response.end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const root = createBruCollection({ r: { url: `https://127.0.0.1:${server.address().port}` } });
  expect(await runForErrorCode(root, { BRUNO_INSECURE_TLS_HOSTS: 'other.test' })).toBe('TLS_UNTRUSTED');
  expect(await runForErrorCode(root, { BRUNO_INSECURE_TLS_HOSTS: '127.0.0.1' })).toBeUndefined();
});

// The engine's tests verify that these limits are enforced, with smaller values.
test('the server limits time and rows, and reads BRUNO_DNS_TIMEOUT_MS', async () => {
  process.env.BRUNO_DNS_TIMEOUT_MS = '250';
  expect((await createServerSettings({}, [])).runner.policy).toMatchObject({
    defaultTimeoutMs: 30_000,
    scriptLimits: { computeMs: 5_000, totalMs: 60_000 },
    maxRows: 1_000,
    dnsTimeoutMs: 250,
  });
});
