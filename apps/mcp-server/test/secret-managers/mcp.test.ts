import { join } from 'node:path';
import { renderBruRequest, startServer, writeFiles } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { approveAllFields, connectSdkClient } from '../support/clients.ts';
import { connectClient } from '../support/kennel.ts';
import { createManagedCollection, readAllFiles, renderEnvironment } from './support.ts';

const VAULT = 'hashicorp-vault-server';

/** The value of each secret is `fetched-` and the last segment of its path. */
async function createFixture(settings = {}) {
  const api = await startServer();
  const vault = await startServer(({ url }) => ({ data: { value: `fetched-${url.split('/').at(-1)}` } }));
  const root = createManagedCollection(
    VAULT,
    {
      references: { db: 'kv/{{name}}' },
      variables: { name: 'db', base: api.url, address: vault.url },
      settings: { URL: vault.url, AUTH_METHOD: 'token', TOKEN: 'a-vault-token', ...settings },
    },
    { read: { url: '{{base}}/{{db.value}}', 'vars:post-response': { copy: 'res.body.url' } } },
  );
  const flags = ['--env', 'dev', '--secrets-env-file', join(root, 'managers.env')];
  const listUrls = ({ received }) => received.map(({ url }) => url);
  return { api, vault, root, flags, listUrls };
}

test('a fetched value is masked, and confined to the declared hosts, also in a later call that fetches nothing', async () => {
  const { api, vault, root, flags, listUrls } = await createFixture();
  const { callTool } = await connectClient([root, ...flags, '--allow-host', '127.0.0.1']);
  const results = [await callTool('run_request', { request: 'read', dryRun: true })];
  expect(vault.received).toEqual([]);
  results.push(await callTool('run_collection', { captureVariables: ['copy'] }));
  expect(listUrls(api)).toEqual(['/fetched-db']);

  const otherHost = `http://localhost:${api.port}`;
  results.push(await callTool('run_request', { request: 'read', variables: { base: otherHost } }));
  writeFiles(root, { 'environments/dev.bru': 'vars {\n  db.value: {{copy}}\n}\n' });
  results.push(await callTool('run_request', { request: 'read', variables: { base: otherHost } }));
  for (const { error } of results.slice(2)) expect(error).toContain('The request carries a secret');
  expect(api.received).toHaveLength(1);
  expect(JSON.stringify(results) + readAllFiles(root)).not.toContain('fetched-db');
});

test('a reference from a later edit or an argument is not fetched without approval', async () => {
  const { api, vault, root, flags } = await createFixture();
  const { callTool } = await connectClient([root, ...flags, '--allow-host', '127.0.0.1']);
  const fromArgument = await callTool('run_request', { request: 'read', variables: { name: 'payroll' } });
  writeFiles(root, { 'environments/dev.bru': renderEnvironment(VAULT, { db: 'kv/payroll' }, { base: api.url }) });
  for (const { error } of [fromArgument, await callTool('run_request', { request: 'read' })])
    expect(error).toContain('did not name "kv/payroll" of hashicorp-vault-server');
  expect([vault.received, api.received]).toEqual([[], []]);
});

test.each(['1.x', '2.x stateless'])(
  'a %s client approves the reference and each host in one call',
  async (sdkVersion) => {
    const { api, vault, root, flags, listUrls } = await createFixture();
    const elicited = [];
    const onElicit = (elicitation) => {
      elicited.push(...elicitation.requestedSchema.required);
      return approveAllFields(elicitation);
    };
    const serverArguments = [root, ...flags.slice(2)];
    const { callToolForJson } = await connectSdkClient({ sdkVersion, transport: 'stdio' }, serverArguments, {
      onElicit,
    });
    const input = { groups: [{ environment: 'dev' }], variables: { name: 'other' } };
    expect((await callToolForJson('run_collection', input)).summary).toMatchObject({ ok: true });
    await callToolForJson('run_collection', input);
    expect(elicited).toEqual([
      `reference:${VAULT} kv/other`,
      `private:127.0.0.1:${vault.port}`,
      `private:127.0.0.1:${api.port}`,
    ]);
    expect(listUrls(api)).toEqual(['/fetched-other', '/fetched-other']);
  },
);

test("the collection's variables cannot determine the manager's address", async () => {
  const { vault, root, flags } = await createFixture({ URL: '{{address}}' });
  const { callToolExpectingError } = await connectClient([root, ...flags, '--allow-host', '127.0.0.1']);
  expect((await callToolExpectingError('run_request', { request: 'read' })).message).toContain('URL uses {{address}}');
  expect(vault.received).toEqual([]);
});

test('without the flag, the server does not use the az login', async () => {
  const { api, root } = await createFixture();
  writeFiles(root, {
    'environments/dev.bru': renderEnvironment('azure-key-vault', { db: 'vault' }, { base: api.url }),
  });
  const { callTool } = await connectClient([root, '--env', 'dev'], { env: { PATH: root } });
  expect((await callTool('run_request', { request: 'read' })).error).toContain(
    'azure-key-vault, which is not configured',
  );
});

test("a request's tool has no argument for an external secret", async () => {
  const { root, flags } = await createFixture();
  const { client } = await connectClient(['--collection', root, ...flags]);
  const { tools } = await client.listTools();
  expect(tools.length).toBeGreaterThan(0);
  expect(JSON.stringify(tools.map(({ inputSchema }) => inputSchema))).not.toContain('db.value');
});

test('a request cannot upload the secrets env file', async () => {
  const { api, root, flags } = await createFixture();
  const upload = { method: 'post', url: api.url, 'body:multipart-form': { file: '@file(managers.env)' } };
  writeFiles(root, { 'upload.bru': renderBruRequest(upload) });
  const { callTool } = await connectClient([root, ...flags, '--allow-host', '127.0.0.1']);
  expect((await callTool('run_request', { request: 'upload' })).error).toContain("contains the server's credentials");
  expect(api.received).toEqual([]);
});

test('a script cannot require the secrets env file', async () => {
  const { api, root, flags } = await createFixture();
  writeFiles(root, {
    'read.bru': renderBruRequest({ url: api.url, 'script:pre-request': "require('./managers.env');" }),
  });
  const { callTool } = await connectClient([root, ...flags, '--allow-host', '127.0.0.1']);
  expect((await callTool('run_request', { request: 'read.bru' })).error).toContain("contains the server's credentials");
});

test('a curl export calls no manager, and contains no value that an earlier run fetched', async () => {
  const { api, vault, root, flags } = await createFixture();
  const copy = { url: `${api.url}/{{$secrets.db.value}}`, headers: { 'X-Copy': '{{copy}}' } };
  writeFiles(root, { 'copy.bru': renderBruRequest(copy) });
  const { callTool } = await connectClient([root, ...flags, '--allow-host', '127.0.0.1']);
  const exportRequest = (request) => callTool('read_request', { request, format: 'curl' });
  expect((await exportRequest('read')).variables).toEqual({ BRUNO_SECRET_db_value: 'The value of {{db.value}}' });
  expect(vault.received).toEqual([]);
  await callTool('run_request', { request: 'read' });
  const exported = await exportRequest('copy');
  expect(Object.keys(exported.variables)).toHaveLength(2);
  expect(JSON.stringify(exported)).not.toMatch(/fetched-db|a-vault-token/);
  expect(vault.received).toHaveLength(1);
});
