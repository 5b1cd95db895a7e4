import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { findCollections } from '@kennel/bruno-format';
import {
  createBruCollection,
  createTemporaryDirectory,
  findCorpusDirectory,
  renderBruBlocks,
  renderBruRequest,
  startServer,
  writeFiles,
} from '@kennel/test-kit';
import {
  ListResourcesResultSchema,
  ListResourceTemplatesResultSchema,
  ListToolsResultSchema,
} from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { expect, test } from 'vitest';
import { connectSdkClient } from './support/clients.ts';
import { runKennel } from './support/kennel.ts';

const V1_STDIO = { sdkVersion: '1.x', transport: 'stdio' };
const V2_HTTP = { sdkVersion: '2.x stateless', transport: 'HTTP' };
const readManifest = async (...args) => JSON.parse((await runKennel(['manifest', ...args])).stdout);
const listToolNames = async (...args) => (await readManifest(...args)).tools.map(({ name }) => name);

async function createShopFixture() {
  const server = await startServer(({ url, headers, body }, response) => {
    if (url === '/login') return { token: 'token-4711' };
    if (url === '/large') return void response.end('é'.repeat(40_000));
    if (headers.authorization !== 'Bearer token-4711') response.statusCode = 401;
    return { url, body: body.toString() };
  });
  const root = createBruCollection({
    'collection.bru': renderBruBlocks({ auth: { mode: 'bearer' }, 'auth:bearer': { token: '{{token}}' } }),
    'environments/dev.bru': renderBruBlocks({ vars: { base: server.url } }),
    'auth/log in': {
      method: 'post',
      url: '{{base}}/login',
      docs: 'Signs in.',
      'script:post-response': `bru.setVar('token', res.body.token)`,
    },
    'users/get': { url: '{{base}}/users/:id', 'params:path': { id: '' }, tags: ['users'] },
    'users/me': { url: '{{base}}/users/me', assert: { 'res.status': 'eq 204' } },
    'users/me-full': { url: '{{base}}/users/me?full=1' },
    'users/search': { url: '{{base}}/teams/{{team}}?q={{search-text}}' },
    'users/create': {
      method: 'post',
      url: '{{base}}/users',
      'body:json': '{"name": "Ada", "age": 36}',
      tags: ['users'],
    },
    large: { url: '{{base}}/large' },
  });
  return { server, root, args: ['--collection', root, '--env', 'dev', '--allow-host', 'localhost'] };
}

test.each([V1_STDIO, V2_HTTP])(
  'each request is a tool, and a login applies to later calls ($sdkVersion, $transport)',
  async (variant) => {
    const { server, args } = await createShopFixture();
    const { client, callTool, callToolForJson } = await connectSdkClient(variant, [...args, '--prefix', 'My-Shop']);
    const { tools } = await client.listTools();
    expect(Object.fromEntries(tools.map(({ name, description }) => [name, description]))).toMatchObject({
      my_shop_auth_log_in: 'Signs in.',
      my_shop_users_get: 'Execute Bruno request: users/get.bru',
    });
    expect(tools).toHaveLength(7);

    expect(await callTool('my_shop_users_get', { params: { id: 7 } })).toMatchObject({
      isError: true,
      structuredContent: { status: 401 },
    });
    expect(JSON.stringify(await callTool('my_shop_auth_log_in'))).not.toContain('token-4711');
    const created = await callTool('my_shop_users_create', {
      body: { name: '{{token}}' },
      query: { constructor: 'a b' },
    });
    expect(created.content).toEqual([
      { type: 'text', text: expect.stringMatching(/^Status: 200\n\nHeaders:\n\{.*\}\n\nBody:\n\{"url"/) },
    ]);
    expect(created.structuredContent.body).toEqual({
      url: '/users?constructor=a%20b',
      body: '{"name":"{{token}}","age":36}',
    });
    expect((await callTool('my_shop_users_me')).content[1].text).toContain('Failed: res.status');
    const [{ text: large }] = (await callTool('my_shop_large')).content;
    expect(large).toMatch(/\nBody:\né{12450}\n\[truncated to 24900 bytes\]$/);
    expect(large.length).toBeLessThanOrEqual(25_000);

    const requestCount = server.received.length;
    expect((await callToolForJson('my_shop_users_get', { param: { id: 1 } })).error.candidates).toContain('params');
    expect((await callToolForJson('my_shop_users_get', { params: { id: {} } })).error.code).toBe('INVALID_ARGUMENTS');
    expect(server.received).toHaveLength(requestCount);
  },
);

test('GET requests are resources, and reading one sends it', async () => {
  const { args } = await createShopFixture();
  const { client, callTool } = await connectSdkClient(V1_STDIO, args);
  expect((await client.listResources()).resources.map(({ uri }) => uri).sort()).toEqual([
    'bruno:///large',
    'bruno:///users/me',
    'bruno:///users/me;users_me_full',
  ]);
  expect((await client.listResourceTemplates()).resourceTemplates.map(({ uriTemplate }) => uriTemplate)).toEqual([
    'bruno:///users/{id}',
    'bruno:///teams/{team}{?search_text}',
  ]);
  const readSentUrl = async (uri) => JSON.parse((await client.readResource({ uri })).contents[0].text).url;

  await expect(readSentUrl('bruno:///users/me')).rejects.toThrow('returned 401');
  await callTool('auth_log_in');
  expect(await readSentUrl('bruno:///users/a%2Fb?page=2')).toBe('/users/a%2Fb?page=2');
  expect(await readSentUrl('bruno:///users/me;users_me_full')).toBe('/users/me?full=1');
  expect(await readSentUrl('bruno:///teams/red?search_text=a%26b')).toBe('/teams/red?q=a%26b');
  await expect(readSentUrl('bruno:///login')).rejects.toThrow(/not found/i);
});

test('with no environment the variables must be given, and only the list of tools is fixed', async () => {
  const { server, root } = await createShopFixture();
  const { client, callTool, callToolForJson } = await connectSdkClient(V1_STDIO, [
    '--collection',
    root,
    '--allow-host',
    'localhost',
  ]);
  expect((await callToolForJson('large')).error).toMatchObject({
    code: 'E_ENV_REQUIRED',
    message: expect.stringContaining('base, token'),
  });

  writeFiles(root, {
    'large.bru': renderBruRequest({ url: '{{base}}/edited' }),
    'new.bru': renderBruRequest({ url: server.url }),
  });
  expect((await callTool('large', { vars: { base: server.url, token: 'x' } })).structuredContent.body.url).toBe(
    '/edited',
  );
  expect((await client.listTools()).tools).toHaveLength(7);
  await expect(callTool('new')).rejects.toThrow('Unknown tool');
  rmSync(join(root, 'large.bru'));
  expect((await callToolForJson('large')).error.code).toBe('REQUEST_NOT_FOUND');
});

test('a saved example types the output of a YAML request, and a response that differs still validates', async () => {
  const server = await startServer((_, response) => void response.end('[12345678901234567890]'));
  const root = createTemporaryDirectory({
    'opencollection.yml': 'opencollection: 1.0.0\ninfo:\n  name: pets\n',
    'pet.yml': `info: { name: Pet, type: http }
http: { method: GET, url: "${server.url}" }
examples:
  - { name: missing, response: { status: 404, body: { type: json, data: '{"error": ""}' } } }
  - { name: found, response: { status: 200, body: { type: json, data: '{"id": 1, "tags": ["a"]}' } } }
`,
  });
  const { client, callTool } = await connectSdkClient(V1_STDIO, [
    '--bru',
    join(root, 'pet.yml'),
    '--allow-host',
    'localhost',
  ]);
  const [{ outputSchema }] = (await client.listTools()).tools;
  expect(outputSchema.properties.body.anyOf[0].properties).toEqual({
    id: { type: 'number' },
    tags: { type: 'array', items: { type: 'string' } },
  });
  expect((await callTool('pet')).structuredContent.body).toBe('[12345678901234567890]');
});

test('flags choose the requests and name the tools', async () => {
  const { root } = await createShopFixture();
  const file = join(root, 'auth/log in.bru');
  expect(
    await Promise.all([
      listToolNames('--bru', file, '--prefix', 'shop'),
      listToolNames('--bru', file, '--prefix', 'shop', '--name', 'sign-in'),
      listToolNames('--collection', root, '--tags', 'users', '--name', 'ignored'),
      listToolNames('--collection', root, '--tags', 'users', '--read-only'),
    ]),
  ).toEqual([['shop_log_in'], ['sign-in'], ['users_get', 'users_create'], ['users_get']]);
});

test('long names and non-ASCII names are unique within the limit, and an unparsable file is skipped', async () => {
  const paths = ['создать', 'удалить', `${'x'.repeat(40)}1${'y'.repeat(60)}`, `${'x'.repeat(40)}2${'y'.repeat(60)}`];
  const root = createBruCollection({
    ...Object.fromEntries(paths.map((path) => [path, { url: 'localhost' }])),
    'bad.bru': 'meta {',
  });
  const { stdout, stderr } = await runKennel(['manifest', '--collection', root]);
  const toolNames = new Set(JSON.parse(stdout).tools.map(({ name }) => name));
  expect([...toolNames]).toEqual(paths.map(() => expect.stringMatching(/^\w{1,51}$/)));
  expect(stderr).toContain('bad.bru is left out');
});

test('invalid startup options are rejected with their cause', async () => {
  const { root } = await createShopFixture();
  const collidingRoot = createBruCollection({ 'a/b': { url: 'localhost' }, 'a-b': { url: 'localhost' } });
  const cases = [
    [['--collection', collidingRoot], '"a/b.bru" and "a-b.bru" would be the tool a_b'],
    [['--collection', root, '--bru', 'x'], 'not both'],
    [['--collection', join(root, 'users')], 'not the root'],
    [['--collection', root, '--env', 'prod'], 'dev'],
    [['--collection', root, '--tags', 'none'], 'no request to serve'],
    [['--bru', join(root, 'large.bru'), '--name', 'a b'], '--name takes'],
    [['--prefix', 'a'], 'needs --collection'],
  ];
  for (const [args, cause] of cases) {
    const { stdout, stderr, code } = await runKennel(args);
    expect({ stdout, stderr, failed: code > 0 }).toEqual({
      stdout: '',
      stderr: expect.stringContaining(cause),
      failed: true,
    });
  }
});

test.runIf(findCorpusDirectory())(
  'each corpus collection gives a valid manifest, or names the requests that collide',
  async () => {
    const validator = new AjvJsonSchemaValidator();
    for (const { root } of await findCollections(findCorpusDirectory())) {
      const { stdout, stderr, code } = await runKennel(['manifest', '--collection', root]);
      if (code !== 0) {
        expect(stderr).toMatch(/".+" and ".+" would be the tool/);
        continue;
      }
      const listed = JSON.parse(stdout);
      const { tools } = ListToolsResultSchema.parse(listed);
      const uris = [
        ...ListResourcesResultSchema.parse(listed).resources.map(({ uri }) => uri),
        ...ListResourceTemplatesResultSchema.parse(listed).resourceTemplates.map(({ uriTemplate }) => uriTemplate),
      ];
      for (const unique of [uris, tools.map(({ name }) => name)]) expect(new Set(unique).size).toBe(unique.length);
      for (const uri of uris) expect(uri).toMatch(/^bruno:\/\/\/([\w/.~%:@=,;()$+-]|\{\??[\w,]+\})*$/);
      for (const { name, inputSchema, outputSchema } of tools) {
        expect(name).toMatch(/^\w{1,51}$/);
        validator.getValidator(inputSchema);
        expect(validator.getValidator(outputSchema)({ status: 200, body: 'any' }).valid).toBe(true);
      }
    }
  },
);
