import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  createBruCollection,
  createTemporaryDirectory,
  renderBruBlocks,
  renderBruRequest,
  startServer,
  writeFiles,
} from '@kennel/test-kit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createRunner, Session } from '../src/index.ts';
import { runForResults } from './support.ts';

function createTestRunner(options = {}) {
  const created = createRunner({ scriptThread: 'inline', ...options });
  onTestFinished(() => created.close());
  return created;
}

describe('a session', () => {
  async function setUpSession() {
    const server = await startServer((_, response) => {
      response.setHeader('set-cookie', 'sid=1');
      return {};
    });
    const root = createBruCollection({
      'environments/dev.bru': renderBruBlocks({ vars: { stage: 'old' } }),
      login: { url: server.url, 'script:pre-request': 'bru.setVar("user", "ann")' },
      me: { url: `${server.url}/{{user}}/{{stage}}` },
    });
    const [kennel, session] = [createTestRunner(), new Session()];
    const sendRequest = (request, options) =>
      kennel.runRequest(root, request, { session, environment: 'dev', ...options });
    return { server, root, sendRequest };
  }

  test("keeps variables and cookies, is overridden by the call's variables, and reads edited files", async () => {
    const { server, root, sendRequest } = await setUpSession();
    expect((await sendRequest('login')).variablesChanged).toEqual(['user']);
    await sendRequest('me', { variables: { user: 'bob' } });
    writeFiles(root, { 'environments/dev.bru': renderBruBlocks({ vars: { stage: 'new' } }) });
    await sendRequest('me');
    expect(server.received.slice(1).map(({ url, headers }) => `${url} ${headers.cookie}`)).toEqual([
      '/bob/old sid=1',
      '/ann/new sid=1',
    ]);
  });

  test('is not changed by a dry run, which sends nothing', async () => {
    const { server, sendRequest } = await setUpSession();
    expect(await sendRequest('login', { dryRun: true })).toMatchObject({
      skipReason: 'dryRun',
      request: { url: `${server.url}/` },
    });
    expect((await sendRequest('me', { dryRun: true })).request.url).toContain('user');
    expect(server.received).toEqual([]);
  });
});

test('a dry run fetches no token, and lets no script send', async () => {
  const server = await startServer();
  const root = createBruCollection({
    a: {
      url: server.url,
      'auth:oauth2': {
        grant_type: 'client_credentials',
        access_token_url: server.url,
        client_id: 'c',
        client_secret: 'cs',
      },
      'script:pre-request': `await bru.sendRequest("${server.url}").catch((error) => console.log(error.message))`,
    },
  });
  const { logs, warnings } = await createTestRunner().runRequest(root, 'a', { dryRun: true });
  expect([logs[0].text, warnings[0]]).toEqual([
    expect.stringContaining('dry run'),
    expect.stringContaining('without its credentials'),
  ]);
  expect(server.received).toEqual([]);
});

describe('a policy', () => {
  test.each([
    ['in.txt', undefined],
    ['.env', 'FILE_NOT_ALLOWED'],
    ['link.txt', 'FILE_NOT_ALLOWED'],
    ['../nothing.txt', 'FILE_NOT_ALLOWED'],
    ['nothing.txt', 'FILE_NOT_FOUND'],
  ])('with readableFolders, uploading %s has the error code %s', async (file, code) => {
    const server = await startServer();
    const root = createBruCollection({
      'in.txt': 'fine',
      '.env': 'A=1',
      whole: { url: server.url, method: 'post', 'body:file': { file: `@file(${file})` } },
      part: { url: server.url, method: 'post', 'body:multipart-form': { f: `@file(${file})` } },
    });
    symlinkSync(join(createTemporaryDirectory({ out: 'private' }), 'out'), join(root, 'link.txt'));
    const outcome = await runForResults(root, { policy: { readableFolders: [] } });
    expect(outcome.map(({ error }) => error?.code)).toEqual([code, code]);
    expect(server.received).toHaveLength(code ? 0 : 2);
  });

  test("confines the operator's secrets to the hosts that the collection declared when opened", async () => {
    const server = await startServer();
    const undeclaredOrigin = `http://localhost:${server.port}`;
    const root = createBruCollection({
      'environments/dev.bru': renderBruBlocks({ vars: { base: server.url } }),
      a: { url: '{{base}}', 'auth:basic': { username: 'u', password: '{{key}}' } },
      plain: { url: '{{base}}' },
    });
    const kennel = createTestRunner({ secrets: { key: 'operator-key' }, policy: { confineSecrets: true } });
    const getErrorCode = async (request, variables = {}) =>
      (await kennel.runRequest(root, request, { environment: 'dev', variables })).error?.code;

    expect(await getErrorCode('a')).toBeUndefined();
    expect(await getErrorCode('a', { base: undeclaredOrigin })).toBe('SECRET_BLOCKED');
    expect(await getErrorCode('plain', { base: undeclaredOrigin })).toBeUndefined();
    writeFiles(root, {
      'body.bru': renderBruRequest({ url: undeclaredOrigin, method: 'post', 'body:multipart-form': { k: '{{key}}' } }),
      'script.bru': renderBruRequest({
        url: server.url,
        'script:pre-request': `await bru.sendRequest("${undeclaredOrigin}/" + btoa(bru.getEnvVar("key")))`,
      }),
    });
    expect([await getErrorCode('body.bru'), await getErrorCode('script.bru')]).toEqual([
      'SECRET_BLOCKED',
      'SCRIPT_ERROR',
    ]);
    expect(server.received).toHaveLength(2);
  });

  test.each([
    [{ timeoutMs: 50 }, { settings: { timeout: 9000 } }],
    [{}, { settings: { timeout: 50 }, 'script:pre-request': 'req.setTimeout(9000)' }],
    [{ policy: { defaultTimeoutMs: 9000 } }, { 'script:pre-request': 'req.setTimeout(50)' }],
    [{ policy: { defaultTimeoutMs: 50 } }, { settings: { timeout: 0 } }],
  ])('uses the timeout of highest precedence (%#)', async (options, blocks) => {
    const server = await startServer(() => {});
    const [{ error }] = await runForResults(createBruCollection({ a: { url: server.url, ...blocks } }), options);
    expect(error.message).toMatch(/\b50 ?ms/);
  });
});

test('an undeclared $secrets variable is a SECRET_UNAVAILABLE error', async () => {
  const server = await startServer();
  const [{ error }] = await runForResults(
    createBruCollection({ a: { url: `${server.url}/{{$secrets.db.password}}` } }),
  );
  expect([error.code, server.received.length]).toEqual(['SECRET_UNAVAILABLE', 0]);
});

test('a column that differs from a variable only in letter case is named', async () => {
  const root = createBruCollection({ r: { url: `${(await startServer()).url}/{{user}}` } });
  const [{ warnings }] = await runForResults(root, { data: [{ User: 'ada' }] });
  expect(warnings).toEqual([expect.stringContaining('There is {{User}}')]);
});

test('an empty request file is an error that reports the empty URL', async () => {
  const [{ error }] = await runForResults(createBruCollection({ 'r.bru': '' }));
  expect(error.message).toBe('Invalid URL: it is empty');
});
