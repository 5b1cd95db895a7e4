import { globSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startServer } from '@kennel/test-kit';
import { CHROMIUM_PATH, launchBrowser } from '@kennel/test-kit/browser';
import { ElicitationCompleteNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { connectSdkClient } from '../support/clients.ts';
import { connectClient } from '../support/kennel.ts';
import { createProject, startProvider } from './support.ts';

describe.runIf(CHROMIUM_PATH)('with oidc-provider and Chromium', () => {
  let provider: Awaited<ReturnType<typeof startProvider>>;
  let page: Awaited<ReturnType<Awaited<ReturnType<typeof launchBrowser>>['newPage']>>;

  beforeAll(async () => {
    const browser = await launchBrowser();
    [provider, page] = await Promise.all([startProvider(), browser.newPage()]);
    // The provider's login pages reference an external web font, so that request is blocked.
    await page.route(
      ({ hostname }) => !['127.0.0.1', 'localhost'].includes(hostname),
      (route) => route.abort(),
    );
    return () => Promise.all([browser.close(), provider.close()]);
  });
  beforeEach(async () => {
    Object.assign(provider, { accessTokenSeconds: 600, grantTypes: [] });
    await page.context().clearCookies();
  });

  const createProviderProject = (settings = {}, files = {}, blocks = {}) =>
    createProject(
      { ...provider.settings, ...settings },
      { me: { url: `${provider.url}/me`, assert: { 'res.body.sub': 'eq alice' } }, ...files },
      blocks,
    );

  async function submitLoginForms() {
    await page.fill('[name=login]', 'alice');
    await page.fill('[name=password]', 'any');
    await page.press('[name=password]', 'Enter');
    await page.getByRole('button', { name: 'Continue' }).press('Enter');
  }

  async function completeLogin(url: URL | string) {
    await page.goto(String(url));
    await submitLoginForms();
    await page.getByText('Kennel has received the response').waitFor();
  }

  async function performLogin(project) {
    const { url, finished } = await project.startLogin();
    await completeLogin(url);
    const result = await finished;
    expect(result).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining('Signed in.') });
    return result;
  }

  test('one login serves later runs and a running server past the expiry, and no output has a code or token', async () => {
    const echo = await startServer();
    const logToken = `console.log(bru.getOauth2CredentialVar('$oauth2.credentials.id_token'), res.body);
bru.setVar('copy', bru.getOauth2CredentialVar('$oauth2.credentials.access_token'));`;
    const project = createProviderProject({}, { echo: { url: echo.url, 'script:post-response': logToken } });
    const { callTool } = await connectClient([project.root, '--allow-host', '127.0.0.1'], project);
    expect(await callTool('run_request', { request: 'me' })).toMatchObject({
      errorCode: 'LOGIN_REQUIRED',
      remedy: expect.stringContaining(`kennel login '${join(project.root, 'me.bru')}'`),
    });

    provider.accessTokenSeconds = 1;
    const outputs: unknown[] = [await performLogin(project)];
    provider.accessTokenSeconds = 600;
    const expiredToken = project.readStore().logins[0].credentials.access_token;
    await setTimeout(1000);
    expect((await fetch(`${provider.url}/me`, { headers: { authorization: `Bearer ${expiredToken}` } })).status).toBe(
      401,
    );

    const reports = ['json', 'junit', 'html'].flatMap((format) => [`--reporter-${format}`, `report.${format}`]);
    outputs.push(await project.runCommand('run', '--verbose', '--persist-vars', ...reports));
    expect(outputs.at(-1)).toMatchObject({ code: 0 });
    outputs.push(await callTool('run_request', { request: 'me' }));
    expect(outputs.at(-1)).toMatchObject({ outcome: 'passed' });
    expect(provider.grantTypes).toEqual(['authorization_code', 'refresh_token']);

    project.expireTokens();
    outputs.push(await callTool('run_collection', { captureVariables: ['copy'], includeResponseBody: true }));
    expect(outputs.at(-1)).toMatchObject({ summary: { ok: true, passed: 2 } });
    expect(provider.grantTypes).toHaveLength(3);

    outputs.push(await project.runCommand('login', '--status'));
    expect(outputs.at(-1).stdout).toMatch(
      /client "kennel", scope "openid".*\n.*expires at .* A refresh token is stored/,
    );
    const files = globSync('**/*.*', { cwd: project.root }).map((path) =>
      readFileSync(join(project.root, path), 'utf8'),
    );
    const allText = JSON.stringify(outputs) + files.join('');
    expect([files.length, provider.secrets.size >= 9]).toEqual([7, true]);
    expect([...provider.secrets].filter((secret) => allText.includes(secret))).toEqual([]);
    if (process.platform !== 'win32')
      expect([project.storePath, dirname(project.storePath)].map((path) => statSync(path).mode & 0o777)).toEqual([
        0o600, 0o700,
      ]);

    expect((await project.runCommand('logout')).stdout).toContain('Removed the login');
    expect(await callTool('run_request', { request: 'me' })).toMatchObject({ errorCode: 'LOGIN_REQUIRED' });
  });

  test('20 parallel rows in each of two processes pass with one refresh, and a revoked token is reported', async () => {
    // No row reads the token store until all 40 have started.
    const barrier = Promise.withResolvers<object>();
    const gate = await startServer(() => {
      if (gate.received.length === 40) barrier.resolve({});
      return barrier.promise;
    });
    const project = createProviderProject({}, { gate: { url: gate.url, 'auth:bearer': { token: 'none' } } });
    await performLogin(project);
    project.expireTokens();
    const runs = await Promise.all(
      [1, 2].map(() => project.runCommand('run', 'gate.bru', 'me.bru', '--iteration-count', '20', '--parallel')),
    );
    expect(runs).toMatchObject([{ code: 0 }, { code: 0 }]);
    expect(provider.grantTypes).toEqual(['authorization_code', 'refresh_token']);

    const body = new URLSearchParams({
      client_id: 'kennel',
      token: project.readStore().logins[0].credentials.refresh_token,
    });
    await fetch(`${provider.url}/token/revocation`, { method: 'POST', body });
    project.expireTokens();
    const { code, stdout } = await project.runCommand('run', 'me.bru');
    expect([code, stdout]).toEqual([1, expect.stringMatching(/refresh token is revoked or expired.*kennel login/s)]);
  });

  test('the implicit grant reads the fragment, and needs a new login after the expiry', async () => {
    const project = createProviderProject(
      { grant_type: 'implicit', callback_url: 'http://localhost:0/callback' },
      {},
      { 'auth:oauth2:additional_params:auth_req:queryparams': { response_type: 'id_token token', nonce: '{{$guid}}' } },
    );
    await performLogin(project);
    expect(page.url()).not.toContain('access_token');
    expect(await project.runCommand('run')).toMatchObject({ code: 0 });
    project.expireTokens();
    expect((await project.runCommand('run')).stdout).toMatch(/access token has expired.*kennel login/s);
  });

  test('the device flow stores a login that a run uses', async () => {
    const project = createProviderProject();
    const { url, finished } = await project.startLogin(['--device-url', `${provider.url}/device/auth`]);
    await page.goto(url.href);
    await page.getByRole('button', { name: 'Continue' }).press('Enter');
    await submitLoginForms();
    expect(await finished).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`code ${url.searchParams.get('user_code')}`),
    });
    expect(await project.runCommand('run')).toMatchObject({ code: 0 });
  });

  test('a denied consent is an error', async () => {
    const { url, finished } = await createProviderProject().startLogin();
    await page.goto(url.href);
    await page.getByText('Cancel').press('Enter');
    expect(await finished).toMatchObject({
      code: 255,
      stderr: expect.stringMatching(/was denied \(access_denied.*again/s),
    });
  });

  const connectUrlClient = (sdkVersion: string, { root, env }, onElicit) =>
    connectSdkClient({ sdkVersion, transport: 'stdio' }, [root, '--allow-host', '127.0.0.1'], {
      env,
      elicitation: { url: {} },
      onElicit,
    });

  test('protocol 2026-07-28: the call waits for the login after the user accepts the URL', async () => {
    const logins: Promise<void>[] = [];
    const { callToolForJson } = await connectUrlClient('2.x stateless', createProviderProject(), ({ mode, url }) => {
      expect(mode).toBe('url');
      logins.push(completeLogin(url));
      return { action: 'accept' };
    });
    expect(await callToolForJson('run_collection')).toMatchObject({ summary: { ok: true, passed: 1 } });
    expect(await Promise.all(logins)).toHaveLength(1);
  });

  test('protocol 2025-11-25: error -32042 has the URL, and a notification reports the completion', async () => {
    const { client, callToolForJson } = await connectUrlClient('1.x', createProviderProject(), () => ({
      action: 'cancel',
    }));
    const notification = Promise.withResolvers();
    client.setNotificationHandler(ElicitationCompleteNotificationSchema, ({ params }) => notification.resolve(params));
    const errors = await Promise.all(
      [1, 2].map(() => callToolForJson('run_request', { request: 'me' }).catch((error) => error)),
    );
    expect(errors).toMatchObject([{ code: -32042 }, { code: -32042, data: errors[0].data }]);

    const [{ url, elicitationId }] = errors[0].data.elicitations;
    await completeLogin(url);
    expect(await notification.promise).toEqual({ elicitationId });
    expect(await callToolForJson('run_request', { request: 'me' })).toMatchObject({ outcome: 'passed' });
  });
});
