import { generateKeyPairSync } from 'node:crypto';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { runKennel } from '../support/kennel.ts';
import { ACCESS_TOKEN, CLIENT, startAzureServer, startGoogleServer, startVaultCloudServer } from './cloud-servers.ts';
import { createManagedCollection, renderSettings, runManagedCollection } from './support.ts';

const VAULT = 'hashicorp-vault-server';
const AZURE = 'azure-key-vault';
const SECRETS = { first: 'quartz-heron', last: 'amber-glacier' };

/** Runs one request for each of `templates`, with `reference` declared as `s`. `PATH` is empty by default. */
async function runTemplates(provider, reference, settings, templates = ['{{s.first}}/{{s.last}}'], env = {}) {
  const api = await startServer();
  const requests = Object.fromEntries(templates.map((template, index) => [index, { url: `${api.url}/${template}` }]));
  const root = createManagedCollection(provider, { references: { s: reference }, settings }, requests);
  const result = await runManagedCollection(root, [], { PATH: createTemporaryDirectory({}), ...env });
  expect(result.output).not.toMatch(/quartz-heron|amber-glacier|issued-access-token/);
  return { ...result, urls: api.received.map(({ url }) => url) };
}

function createAzureSettings({ url }) {
  return { ...CLIENT, TENANT_ID: 'tenant', AUTHORITY_HOST: url, ENDPOINT: `${url}/{vaultName}` };
}

test('Azure: every page is read, and a secret that is unreadable or missing fails the request that uses it', async () => {
  const settings = createAzureSettings(await startAzureServer(SECRETS));
  const templates = ['{{s.first}}/{{s.last}}', '{{s.forbidden}}', '{{s.disabled}}', '{{s.frist}}'];
  const { code, output, urls } = await runTemplates(AZURE, 'team-vault', settings, templates);
  expect([code, urls]).toEqual([1, ['/quartz-heron/amber-glacier']]);
  expect(output).toMatch(/"team-vault\/forbidden" could not be read from azure-key-vault.*403 \(No get permission\)/);
  expect(output).toContain('{{s.disabled}} has no value: the secret "s" has no such key');
  expect(output).toMatch(/\{\{s\.frist\}\} has no value[\s\S]*s\.first/);
});

test('Azure: the token is not sent to the origin of a foreign nextLink', async () => {
  const other = await startServer();
  const settings = createAzureSettings(await startAzureServer(SECRETS, other.url));
  expect((await runTemplates(AZURE, 'team-vault', settings)).output).toContain('the next page is on another origin');
  expect(other.received).toEqual([]);
});

test('Azure: a rejected client secret is masked in the error', async () => {
  const settings = { ...createAzureSettings(await startAzureServer(SECRETS)), CLIENT_SECRET: 'amber-glacier' };
  expect((await runTemplates(AZURE, 'team-vault', settings)).output).toContain('401 (Invalid client secret [secret])');
});

test.skipIf(process.platform === 'win32')('Azure: without a client, the token comes from az', async () => {
  const settings = { ENDPOINT: `${(await startAzureServer(SECRETS)).url}/{vaultName}` };
  const PATH = createTemporaryDirectory({
    az: `#!/bin/sh\n[ "$2 $6" = "get-access-token https://vault.azure.net" ] && echo '{"accessToken":"${ACCESS_TOKEN}"}'`,
  });
  chmodSync(join(PATH, 'az'), 0o755);
  expect((await runTemplates(AZURE, 'team-vault', settings, undefined, { PATH })).urls).toEqual([
    '/quartz-heron/amber-glacier',
  ]);
  expect((await runTemplates(AZURE, 'team-vault', settings)).output).toMatch(/it is not installed[\s\S]*az login/);
});

test('Google: every page is read after a 429, JSON is parsed, and a number retains its digits', async () => {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const secrets = { ...SECRETS, json: '{"id": 12345678901234567890}', version: '1.10' };
  const settings = {
    ENDPOINT: (await startGoogleServer(secrets, 'ci@example.test', publicKey)).url,
    CLIENT_EMAIL: 'ci@example.test',
    PRIVATE_KEY: JSON.stringify(privateKey.export({ type: 'pkcs8', format: 'pem' })),
  };
  const templates = ['{{s.first}}/{{s.json.id}}/{{s.version}}'];
  expect((await runTemplates('gcp-secrets-manager', 'team-project', settings, templates)).urls).toEqual([
    '/quartz-heron/12345678901234567890/1.10',
  ]);
});

test('HCP Vault Secrets: every page is read', async () => {
  const { url } = await startVaultCloudServer(SECRETS);
  const settings = {
    ...CLIENT,
    TOKEN_ENDPOINT: `${url}/token`,
    SECRETS_ENDPOINT: url,
    ORGANIZATION_ID: 'o',
    PROJECT_ID: 'p',
  };
  expect((await runTemplates('hashicorp-vault-cloud', 'shop', settings)).urls).toEqual(['/quartz-heron/amber-glacier']);
});

test('Vault: an LDAP login and the read both have the namespace', async () => {
  const vault = await startServer(() => ({ auth: { client_token: ACCESS_TOKEN }, data: SECRETS }));
  const settings = {
    URL: vault.url,
    NAMESPACE: 'team',
    AUTH_METHOD: 'ldap',
    LDAP_USERNAME: 'ada',
    LDAP_PASSWORD: '"a#b"',
  };
  expect((await runTemplates(VAULT, 'kv/db', settings)).code).toBe(0);
  expect(vault.received).toMatchObject([
    {
      url: '/v1/auth/ldap/login/ada',
      headers: { 'x-vault-namespace': 'team' },
      body: Buffer.from('{"password":"a#b"}'),
    },
    { url: '/v1/kv/db', headers: { 'x-vault-namespace': 'team', 'x-vault-token': ACCESS_TOKEN } },
  ]);
});

test.each([
  [VAULT, 'kv/db', { AUTH_METHOD: 'token' }, 'BRUNO_HASHICORP_VAULT_SERVER_TOKEN is not set'],
  [VAULT, 'kv/db', { AUTH_METHOD: 'token', TOKEN: '{{none}}' }, 'TOKEN uses {{none}}, which is not defined'],
  [VAULT, '{{none}}', {}, 'the reference uses a variable that is not defined'],
  [AZURE, 'a/b#', {}, 'a vault name has 3 to 24 letters'],
  ['gcp-secrets-manager', 'team-project', { CLIENT_EMAIL: 'a', PRIVATE_KEY: 'no-key' }, 'is not a PEM private key'],
])('%s: %s with %j is rejected before any request', async (provider, reference, settings, message) => {
  const { url, received } = await startServer();
  const { code, output, urls } = await runTemplates(provider, reference, { URL: url, ENDPOINT: url, ...settings });
  expect(output).toContain(message);
  expect([code, urls, received]).toEqual([255, [], []]);
});

test('the file may be missing, have a BOM and CRLF, or be replaced by variables', async () => {
  const [api, vault] = [await startServer(), await startServer(() => ({ data: SECRETS }))];
  const settings = renderSettings(VAULT, { URL: vault.url, AUTH_METHOD: 'token', TOKEN: "'a'token'" });
  const root = createManagedCollection(
    VAULT,
    { references: { s: 'kv/db' }, settings: {} },
    {
      'windows.env': `\uFEFF${settings.replaceAll('\n', '\r\n')}`,
      template: { url: `${api.url}/{{s.first}}` },
      script: { url: api.url, 'script:pre-request': `req.setUrl(req.getUrl() + '/' + bru.getSecretVar('s.last'))` },
    },
  );
  const runWithFlags = (...flags) => runKennel(['run', '--env', 'dev', ...flags], { cwd: root });
  expect((await runWithFlags('--secrets-env-file', 'none.env')).code).toBe(6);
  expect((await runWithFlags()).stdout).toMatch(/not configured[\s\S]*BRUNO_HASHICORP_VAULT_SERVER_\* keys/);
  expect(api.received).toEqual([]);
  await runWithFlags('--secrets-env-file', 'windows.env');
  await runWithFlags('template.bru', '--env-var', 's.first=supplied');
  expect(api.received.map(({ url }) => url)).toEqual(['/quartz-heron', '/amber-glacier', '/supplied']);
  expect(vault.received[0].headers['x-vault-token']).toBe("a'token");
});
