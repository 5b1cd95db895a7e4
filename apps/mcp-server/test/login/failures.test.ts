import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createTemporaryDirectory, renderBruBlocks, startServer } from '@kennel/test-kit';
import { expect, test, vi } from 'vitest';
import { approveAllFields, connectSdkClient } from '../support/clients.ts';
import { connectClient, runKennel } from '../support/kennel.ts';
import { createProject, HOSTED_CALLBACK_URL } from './support.ts';

/** Starts a server that issues numbered tokens. `tokenResponses` are sent first, and `/device` returns `device`. */
async function createScriptedProject(settings = {}, files = {}) {
  const tokenResponses: object[] = [];
  const device = { device_code: 'device-secret', user_code: 'ABCD', interval: 0.01, expires_in: 60 };
  let tokenCount = 0;
  const server = await startServer(({ url }) => {
    if (url === '/device') return { verification_uri: `${server.url}/verify`, ...device };
    if (url !== '/token') return {};
    const number = ++tokenCount;
    return (
      tokenResponses.shift() ?? {
        access_token: `access-${number}`,
        refresh_token: `refresh-${number}`,
        expires_in: 600,
      }
    );
  });
  const oauth2 = {
    authorization_url: `${server.url}/auth`,
    access_token_url: `${server.url}/token`,
    client_id: 'c',
    ...settings,
  };
  const project = createProject(oauth2, { a: { url: `${server.url}/api` }, ...files });
  return {
    ...project,
    server,
    oauth2,
    device,
    tokenResponses,
    listSentTokens: () =>
      server.received
        .filter(({ url }) => url === '/api')
        .map(({ headers }) => headers.authorization?.replace('Bearer ', '')),
    async performLogin(...args: string[]) {
      const { url, finished } = await project.startLogin(args);
      await fetch(createCallbackUrl(url));
      expect(await finished).toMatchObject({ code: 0 });
    },
  };
}

function createCallbackUrl(loginUrl: URL | string, overrides = {}) {
  const { redirect_uri, state } = Object.fromEntries(new URL(loginUrl).searchParams);
  return `${redirect_uri}?${new URLSearchParams({ code: 'the-secret-code', state, ...overrides })}`;
}

test('a wrong state, a port in use and an unsafe URL scheme are errors that preserve the stored login', async () => {
  const project = await createScriptedProject({ authorization_url: '{{auth}}' });
  const variable = ['--env-var', `auth=${project.server.url}/auth`];
  await project.performLogin(...variable);
  const store = project.readStore();

  const { url, finished } = await project.startLogin(variable);
  expect((await fetch(new URL('/favicon.ico', createCallbackUrl(url)))).status).toBe(404);
  await fetch(createCallbackUrl(url, { state: 'other' }));
  expect((await finished).stderr).toMatch(/state parameter .* does not match.*start the login again/s);
  expect(
    (await project.runCommand('login', ...variable, '--callback-url', `${project.server.url}/callback`)).stderr,
  ).toMatch(new RegExp(`port ${project.server.port}: it is in use.*--callback-url`, 's'));
  expect((await project.runCommand('login', '--env-var', 'auth=file:///a')).stderr).toContain('has the scheme file:');
  expect([project.readStore(), project.server.received.length]).toEqual([store, 1]);
});

test('a callback that is not on loopback takes a pasted URL, and $BROWSER receives the URL as one argument', async () => {
  const project = await createScriptedProject({ callback_url: HOSTED_CALLBACK_URL, state: '$(a);b' });
  expect((await project.runCommand('login')).stderr).toMatch(/input ended without .*--callback-url/s);

  const directory = createTemporaryDirectory({
    'browser.cjs': `require('fs').writeFileSync(__dirname + '/url', process.argv[2])`,
  });
  const { url, stdin, finished } = await project.startLogin([], {
    BROWSER: `"${process.execPath}" "${directory}/browser.cjs"`,
  });
  await vi.waitFor(() => expect(readFileSync(join(directory, 'url'), 'utf8')).toBe(url.href), 20_000);
  stdin.end(`the-secret-code\r\n ${createCallbackUrl(url)} \r\n`);
  const { code, stdout } = await finished;
  expect([code, stdout.includes('the-secret-code')]).toEqual([0, false]);
  expect(stdout).toContain('The text is not a URL');
  expect(Object.fromEntries(new URLSearchParams(String(project.server.received[0].body)))).toEqual({
    grant_type: 'authorization_code',
    code: 'the-secret-code',
    redirect_uri: HOSTED_CALLBACK_URL,
    client_id: 'c',
  });
});

test('the device flow reports an expired code, a denial and an unsafe verification URL', async () => {
  const { runCommand, server, device, tokenResponses } = await createScriptedProject();
  const getDeviceError = async () => (await runCommand('login', '--device-url', `${server.url}/device`)).stderr;
  tokenResponses.push({ error: 'authorization_pending' }, { error: 'expired_token' });
  expect(await getDeviceError()).toMatch(/device code expired.*Start the login again/s);
  tokenResponses.push({ error: 'access_denied', error_description: 'for device-secret' });
  expect(await getDeviceError()).toMatch(/was denied \(access_denied: for (?!device-secret)/);
  Object.assign(device, { verification_uri: 'vscode://a' });
  expect(await getDeviceError()).toContain('has the scheme vscode:');
});

test('a corrupt or newer token store is reported without its content, is not modified, and no request is sent', async () => {
  const project = await createScriptedProject();
  await project.performLogin();
  const text = readFileSync(project.storePath, 'utf8');
  const corruptText = text.replace('"access-1"', 'access-1');
  writeFileSync(project.storePath, corruptText);
  for (const { code, stdout, stderr } of await Promise.all(
    ['run', 'login', 'logout'].map((name) => project.runCommand(name)),
  )) {
    expect(stdout + stderr).toMatch(/logins\.json is corrupt.*delete it and run kennel login/s);
    expect([code > 0, (stdout + stderr).includes('access-1')]).toEqual([true, false]);
  }
  expect(readFileSync(project.storePath, 'utf8')).toBe(corruptText);
  writeFileSync(project.storePath, text.replace('"version": 1', '"version": 2'));
  expect((await project.runCommand('run')).stdout).toMatch(/has version 2.*Upgrade Kennel/s);
  expect(project.listSentTokens()).toEqual([]);
});

test('a login is bound to its collection and settings, and neither a revocation nor a logout removes another', async () => {
  const environments = ['one', 'two', 'three'].map((name) => [
    `environments/${name}.bru`,
    `vars {\n  scope: ${name}\n}\n`,
  ]);
  const project = await createScriptedProject({ scope: '{{scope}}' }, Object.fromEntries(environments));
  const { runCommand, readStore, tokenResponses } = project;
  await Promise.all(['one', 'two'].map((name) => project.performLogin('--env', name)));
  expect((await runCommand('run', '--env', 'three')).stdout).toMatch(/kennel login '.*a\.bru' --env three/);
  const otherRoot = createProject(
    { ...project.oauth2, scope: 'one' },
    { a: { url: `${project.server.url}/api` } },
  ).root;
  expect((await runCommand('run', otherRoot)).stdout).toContain('no login is stored');
  await project.performLogin('a.bru', '--env', 'three');

  project.expireTokens();
  tokenResponses.push({ error: 'temporarily_unavailable' }, { error: 'invalid_grant' });
  expect((await runCommand('run', '--env', 'one')).stdout).toContain('temporarily_unavailable');
  expect(readStore().logins).toHaveLength(3);
  expect((await runCommand('run', '--env', 'one')).stdout).toContain('revoked or expired');
  await runCommand('logout', '--env', 'two');
  await runCommand('logout', otherRoot);
  expect([readStore().logins.map(({ scope }) => scope), project.listSentTokens()]).toEqual([['three'], []]);
  await runCommand('logout', '--all');
  expect(readStore()).toEqual({ version: 1, logins: [] });
});

test("a folder's settings have their own login, and bru.resetOauth2Credential refreshes it", async () => {
  const project = await createScriptedProject();
  const request = { url: `${project.server.url}/api`, 'script:post-response': `bru.resetOauth2Credential('admin')` };
  const oauth2 = {
    ...project.oauth2,
    grant_type: 'authorization_code',
    credentials_id: 'admin',
    callback_url: 'http://127.0.0.1:0/',
  };
  const folder = renderBruBlocks({ meta: { name: 'admin' }, auth: { mode: 'oauth2' }, 'auth:oauth2': oauth2 });
  const { root } = createProject(project.oauth2, {
    'admin/folder.bru': folder,
    'admin/a': request,
    'admin/b': request,
    c: request,
  });
  await project.performLogin(join(root, 'admin/folder.bru'));
  expect((await project.runCommand('run', root)).stdout).toMatch(/kennel login '.*c\.bru'/);
  expect(project.listSentTokens()).toEqual(['access-1', 'access-2']);
});

test('a cancelled call still stores the rotated refresh token', async () => {
  const project = await createScriptedProject();
  await project.performLogin();
  project.expireTokens();
  const refresh = Promise.withResolvers();
  project.tokenResponses.push(refresh.promise);
  const { client } = await connectClient([project.root, '--allow-host', '127.0.0.1'], project);
  const controller = new AbortController();
  const call = client.callTool({ name: 'run_request', arguments: { request: 'a' } }, { signal: controller.signal });
  await vi.waitFor(() => expect(project.server.received).toHaveLength(2), 20_000);
  controller.abort();
  await expect(call).rejects.toThrow();
  await client.ping();
  refresh.resolve({ access_token: 'access-late', refresh_token: 'refresh-late' });
  await vi.waitFor(() => expect(project.readStore().logins[0].credentials.refresh_token).toBe('refresh-late'), 20_000);
});

test('under MCP a stored token reaches only the hosts that the collection names, also from a later call', async () => {
  const project = await createScriptedProject();
  await project.performLogin();
  const { callTool } = await connectClient([project.root, '--allow-host', '127.0.0.1'], project);
  expect(await callTool('run_request', { request: 'a' })).toMatchObject({ status: 200 });
  const url = `http://localhost:${project.server.port}/api`;
  const bearer = { type: 'bearer', config: { token: '{{$oauth2.credentials.access_token}}' } };
  for (const auth of [{ type: 'inherit' }, bearer])
    expect(await callTool('send_request', { method: 'GET', url, auth })).toMatchObject({ errorCode: 'SECRET_BLOCKED' });
  expect(project.listSentTokens()).toEqual(['access-1']);
});

test('under MCP an undeclared login host needs approval, and a declined or denied login sends no request', async () => {
  const project = await createScriptedProject({ authorization_url: '{{auth}}' });
  const elicitations: string[] = [];
  let respondToUrl = async (_url: string) => ({ action: 'decline' });
  const { callToolForJson } = await connectSdkClient(
    { sdkVersion: '2.x stateless', transport: 'stdio' },
    [project.root, '--allow-host', '127.0.0.1'],
    {
      env: project.env,
      elicitation: { form: {}, url: {} },
      onElicit(params) {
        elicitations.push(params.message);
        return params.mode === 'url' ? respondToUrl(params.url) : approveAllFields(params);
      },
    },
  );
  const input = { request: 'a', variables: { auth: 'https://sso.example/auth' } };
  expect(await callToolForJson('run_request', input)).toMatchObject({ errorCode: 'LOGIN_REQUIRED' });
  expect(elicitations).toEqual([
    expect.stringContaining('secrets to sso.example:443'),
    expect.stringContaining('Sign in at sso.example'),
  ]);

  respondToUrl = (url) => fetch(createCallbackUrl(url, { error: 'access_denied' })).then(() => ({ action: 'accept' }));
  expect(await callToolForJson('run_request', input)).toMatchObject({ error: { code: 'LOGIN_FAILED' } });
  expect(project.server.received).toEqual([]);
});

test('an elicited URL has no secret, and a client that repeats the call receives the error of the login', async () => {
  const { root, env } = await createScriptedProject({ client_id: '{{client}}' });
  const { callToolForJson } = await connectSdkClient(
    { sdkVersion: '1.x', transport: 'stdio' },
    [root, '--allow-host', '127.0.0.1'],
    {
      env: { ...env, BRUNO_SECRET_client: 'secret-client-id' },
      elicitation: { url: {} },
      onElicit: () => ({ action: 'cancel' }),
    },
  );
  const callRequest = () => callToolForJson('run_request', { request: 'a' });
  const { data } = await callRequest().catch((error) => error);
  expect(JSON.stringify(data)).not.toContain('secret-client-id');
  const location = (await fetch(data.elicitations[0].url, { redirect: 'manual' })).headers.get('location');
  expect(location).toContain('client_id=secret-client-id');
  await fetch(createCallbackUrl(location, { state: 'other' }));
  expect(await callRequest()).toMatchObject({ error: { code: 'LOGIN_FAILED' } });
});

test('a run loads the login code only if it has a browser grant', async () => {
  const project = await createScriptedProject();
  const directory = createTemporaryDirectory({
    'spy.cjs': `process.on('exit', () => {
      const source = Object.keys(require.cache).slice(1).map((file) => require('node:fs').readFileSync(file, 'utf8')).join('');
      console.error(['is corrupt, and', 'code_challenge'].filter((marker) => source.includes(marker)).join());
    });`,
  });
  const env = { ...project.env, NODE_OPTIONS: `--require ${JSON.stringify(join(directory, 'spy.cjs'))}` };
  const plainRoot = createProject(
    { ...project.oauth2, grant_type: 'client_credentials' },
    { a: { url: project.server.url } },
  ).root;
  const runs = await Promise.all([plainRoot, project.root].map((root) => runKennel(['run', root], { env })));
  expect(runs.map(({ stderr }) => stderr.trim())).toEqual(['', 'is corrupt, and']);
});

test('a curl export neither refreshes nor contains the token of a stored login', async () => {
  const echo = { url: 'http://127.0.0.1/', headers: { 'X-Echo': '{{$oauth2.main.access_token}}' } };
  const project = await createScriptedProject({ credentials_id: 'main' }, { echo });
  await project.performLogin();
  const { callTool } = await connectClient([project.root, '--allow-host', '127.0.0.1'], { env: project.env });
  await callTool('run_request', { request: 'a' });
  project.expireTokens();
  const [store, requestCount] = [project.readStore(), project.server.received.length];
  for (const { command, stdout } of [
    await callTool('read_request', { request: 'echo', format: 'curl' }),
    await project.runCommand('curl', 'echo'),
  ]) {
    expect(command ?? stdout).toContain('BRUNO_SECRET_access_token');
    expect(command ?? stdout).not.toMatch(/(access|refresh)-\d/);
  }
  expect([project.readStore(), project.server.received.length]).toEqual([store, requestCount]);
});
