import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { promisify } from 'node:util';
import { createBruCollection, type ReceivedRequest, type RequestSpec, startServer, writeFiles } from '@kennel/test-kit';
import { getFuzzOptions } from '@kennel/test-kit/fuzz';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { createRunner } from '../src/index.ts';

const SHELL_SYNTAX = ["'", '"', '$HOME', '$(echo x)', '`echo x`', '\n', '\\', '@', '<', ';type=a/b', '[1-2]', '{a,b}'];

/** Normalizes insignificant differences: header order, the multipart boundary and connection headers. */
function normalizeRequest({ method, url, headers: { connection, expect, ...headers }, body }: ReceivedRequest) {
  const boundary = /boundary=(.+)/.exec(headers['content-type'] ?? '')?.[1];
  if (boundary)
    Object.assign(headers, { 'content-length': '', 'content-type': headers['content-type']?.replace(boundary, '') });
  return { method, url, headers, body: body.toString('latin1').replaceAll(boundary ?? /$^/g, '') };
}

async function createFixture(
  requests: Record<string, Partial<RequestSpec>>,
  files: Record<string, string | Uint8Array> = {},
) {
  const server = await startServer(({ url, headers }, response) => {
    const [, status] = /^\/(30\d)$/.exec(url) ?? [];
    if (status) response.writeHead(Number(status), { location: '/target' }).end();
    else if (url === '/digest' && !headers.authorization)
      response.writeHead(401, { 'www-authenticate': 'Digest realm="api", nonce="n"' }).end();
    else return {};
  });
  const specs = Object.entries(requests).map(([name, { url = '/', ...spec }]) => [
    name,
    { ...spec, url: server.url + url },
  ]);
  const root = createBruCollection(Object.fromEntries(specs));
  writeFiles(root, files);
  const runner = createRunner({ scriptThread: 'inline' });
  onTestFinished(() => runner.close());
  const takeLastRequest = () => normalizeRequest(server.received.splice(0).at(-1) as ReceivedRequest);
  const runCommand = async (command: string, env = {}) => {
    const child = promisify(execFile)('sh', [], { env: { PATH: process.env.PATH, ...env } });
    child.child.stdin?.end(command);
    await child;
    return takeLastRequest();
  };
  const assertSameRequest = async (name: string, options = {}, env = {}) => {
    const exported = await runner.exportCurl(root, name, options);
    expect(server.received).toEqual([]);
    expect(Object.keys(exported.variables).sort()).toEqual(Object.keys(env).sort());
    for (const secret of Object.values(env)) expect(JSON.stringify(exported)).not.toContain(secret);
    await runner.runRequest(root, name, options);
    const expected = takeLastRequest();
    expect(await runCommand(exported.command, env), exported.command).toEqual(expected);
  };
  return { root, runner, runCommand, assertSameRequest };
}

test('curl sends the same request for each method and body type, with inherited headers', async () => {
  const requests = {
    get: { url: '/a/:id?q=[1-3]&r={a,b}', 'params:path': { id: 7 }, headers: { 'X-Empty': '', 'X-Text': '日本' } },
    head: { method: 'head' },
    delete: { method: 'delete' },
    empty: { method: 'post' },
    json: { method: 'put', 'body:json': '{"a": "it\'s", /* comment */ "b": 1}' },
    getBody: { 'body:text': '@file' },
    long: { method: 'post', 'body:text': "it's 100% ".repeat(20_000) },
    xml: { method: 'post', 'body:xml': '<a>\n</a>' },
    sparql: { method: 'post', 'body:sparql': 'SELECT ?a' },
    graphql: { method: 'post', 'body:graphql': 'query($a: Int) { b }', 'body:graphql:vars': '{"a": 1}' },
    form: { method: 'post', 'body:form-urlencoded': { a: 'b c&d', '~off': 1 } },
    multipart: {
      method: 'post',
      'body:multipart-form': { a: '@b', c: '@file(a, b;.csv)', d: '{} @contentType(application/json)' },
    },
    file: { method: 'post', 'body:file': { file: '@file(data.bin) @contentType(image/png)' } },
  };
  const { assertSameRequest } = await createFixture(requests, {
    'collection.bru': 'headers {\n  X-Inherited: 1\n}\n',
    'a, b;.csv': 'a,b\r\n',
    'data.bin': Buffer.from([0, 255, 10, 13]),
  });
  for (const name of Object.keys(requests)) await assertSameRequest(name);
});

test('shell and curl syntax in a value stays text', async () => {
  const common = { method: 'post', url: '/{{text}}?q={{text}}', headers: { 'X-Text': '{{text}}' } };
  const { assertSameRequest } = await createFixture({
    text: { ...common, 'body:text': '{{text}}' },
    form: { ...common, 'body:form-urlencoded': { a: '{{text}}' } },
    multipart: { ...common, 'body:multipart-form': { a: '{{text}}', b: '{{text}} @contentType(text/csv)' } },
  });
  const texts = fc.string({ unit: fc.constantFrom(...SHELL_SYNTAX, ' ', 'a', '日'), maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom('text', 'form', 'multipart'), texts, (name, text) =>
      assertSameRequest(name, { variables: { text } }),
    ),
    getFuzzOptions(25),
  );
});

test('each secret becomes a shell variable', async () => {
  const pin = 'a$b c/9971';
  const { assertSameRequest } = await createFixture(
    {
      bearer: { 'auth:bearer': { token: '{{pin}}' } },
      basic: { 'auth:basic': { username: 'ada', password: '{{pin}}' } },
      query: { 'auth:apikey': { key: 'k', value: '{{pin}}', placement: 'queryparams' } },
      literal: { method: 'post', headers: { 'X-Api-Key': 'k3y' }, 'body:json': '{"password": "hunter22"}' },
      multipart: { method: 'post', 'body:multipart-form': { password: 'pw1', note: 'is {{pin}}' } },
    },
    { 'environments/dev.bru': 'vars:secret [\n  pin\n]\n' },
  );
  const options = { environment: 'dev', variables: { pin } };
  await assertSameRequest('bearer', options, { BRUNO_SECRET_pin: pin });
  await assertSameRequest('basic', options, { BRUNO_SECRET_pin: pin });
  await assertSameRequest('query', options, { BRUNO_SECRET_pin_encoded: 'a%24b+c%2F9971' });
  await assertSameRequest('literal', options, { BRUNO_SECRET_X_Api_Key: 'k3y', BRUNO_SECRET_body: 'hunter22' });
  await assertSameRequest('multipart', options, { BRUNO_SECRET_password: 'pw1', BRUNO_SECRET_pin: pin });
});

test('a secret without a value and an OAuth 2 token are required shell variables', async () => {
  const oauth2 = { grant_type: 'client_credentials', token_placement: 'header', token_header_prefix: 'Bearer' };
  const { root, runner, runCommand } = await createFixture(
    { get: { url: '/{{pin}}', headers: { 'X-Id': '{{process.env.API_TOKEN}}' }, 'auth:oauth2': oauth2 } },
    { 'environments/dev.bru': 'vars:secret [\n  pin\n]\n' },
  );
  const { command, notes } = await runner.exportCurl(root, 'get', { environment: 'dev' });
  expect(notes).toEqual([expect.stringContaining('OAuth 2'), expect.stringContaining('send the X-Id header')]);
  await expect(runCommand(command)).rejects.toThrow('BRUNO_SECRET_pin');
  expect(await runCommand(command, { BRUNO_SECRET_pin: 1, API_TOKEN: 2, BRUNO_SECRET_access_token: 3 })).toMatchObject({
    url: '/1',
    headers: { 'x-id': '2', authorization: 'Bearer 3' },
  });
});

test('curl signs with awsv4, and notes name a script and an unsupported auth mode', async () => {
  const { root, runner, runCommand } = await createFixture({
    aws: { 'auth:awsv4': { accessKeyId: 'id', secretAccessKey: 'hunter22', region: 'eu', service: 'api' } },
    wsse: { 'auth:wsse': { username: 'ada', password: 'hunter22' }, 'script:pre-request': 'throw new Error()' },
  });
  const { headers } = await runCommand((await runner.exportCurl(root, 'aws')).command, { BRUNO_SECRET_password: 1 });
  expect(headers.authorization).toMatch(/^AWS4-HMAC-SHA256 Credential=id\/\d+\/eu\/api\//);
  expect((await runner.exportCurl(root, 'wsse')).notes).toEqual([
    expect.stringContaining('pre-request script in wsse.bru'),
    expect.stringContaining('does not support wsse'),
  ]);
});

test('an error contains no secret', async () => {
  const { root, runner } = await createFixture({ get: { url: 'x/{{token}}' } });
  await expect(runner.exportCurl(root, 'get', { variables: { token: 'hunter22' } })).rejects.toThrow(/x\/\[secret\]$/);
});

test('a form name may contain =, and a secret in a typed part or an upload path is an escaped variable', async () => {
  const [pin, directory] = ['a"b\\\\c;\n日', 'tenant-9971'];
  const { root, runner, runCommand, assertSameRequest } = await createFixture(
    {
      name: { method: 'post', 'body:multipart-form': { '{{name}}': 'x"y' } },
      typed: { method: 'post', 'body:multipart-form': { a: '"{{pin}}{{end}} @contentType(text/csv)' } },
      part: { method: 'post', 'body:multipart-form': { a: `@file(${directory}/a.csv)` } },
      file: { method: 'post', 'body:file': { file: `@file(${directory}/a.csv) @contentType(text/csv)` } },
      filename: { method: 'post', 'body:multipart-form': { '{{name}}': '@file(b.csv)' } },
    },
    { 'environments/dev.bru': 'vars:secret [\n  pin\n]\n', [`${directory}/a.csv`]: 'a', 'b.csv': 'b' },
  );
  const createOptions = (value: string) => ({
    environment: 'dev',
    variables: { pin: value, end: '\n', name: 'a="b\\' },
  });
  await assertSameRequest('name', createOptions(pin));
  await assertSameRequest('typed', createOptions(pin), { BRUNO_SECRET_pin: pin });
  for (const name of ['part', 'file'])
    await assertSameRequest(name, createOptions(directory), { BRUNO_SECRET_pin: directory });
  const runExport = async (name: string) =>
    runCommand((await runner.exportCurl(root, name, createOptions(pin))).command);
  await expect(runExport('typed')).rejects.toThrow('BRUNO_SECRET_pin');
  const { body } = await runExport('filename');
  expect(body).toContain('Content-Disposition: form-data; name="a=%22b\\"; filename="b.csv"\r\n');
  expect(body).toContain('Content-Type: text/csv\r\n');
});

test('the command follows redirects, unless curl would repeat the method or forward a secret', async () => {
  const post = { method: 'post', 'body:text': 'a' };
  const cases = {
    get: [{ url: '/302' }, 'GET /target'],
    post303: [{ url: '/303', ...post }, 'GET /target'],
    post307: [{ url: '/307', ...post }, 'POST /target'],
    disabled: [{ url: '/302', settings: { followRedirects: false } }, 'GET /302'],
    delete: [{ url: '/303', method: 'delete' }, 'DELETE /303', 'repeat the DELETE request'],
    key: [{ url: '/302', 'auth:apikey': { key: 'K', value: 'k3y', placement: 'header' } }, 'GET /302', 'the K header'],
  };
  const { root, runner, runCommand } = await createFixture(
    Object.fromEntries(Object.entries(cases).map(([name, [spec]]) => [name, spec])),
  );
  for (const [name, [, expectedLine, ...expectedNotes]] of Object.entries(cases)) {
    const { command, notes } = await runner.exportCurl(root, name);
    const { method, url } = await runCommand(command, { BRUNO_SECRET_K: 1 });
    expect([`${method} ${url}`, ...notes]).toEqual([
      expectedLine,
      ...expectedNotes.map((note) => expect.stringContaining(note)),
    ]);
  }
});

test('curl responds to a Digest challenge', async () => {
  const { root, runner, runCommand } = await createFixture({
    get: { url: '/digest', 'auth:digest': { username: 'ada', password: 'hunter22' } },
  });
  const { command } = await runner.exportCurl(root, 'get');
  const { headers } = await runCommand(command, { BRUNO_SECRET_password: 'hunter22' });
  const hashText = (text: string) => hash('md5', text);
  expect(command).not.toContain('hunter22');
  expect(headers.authorization).toContain(hashText(`${hashText('ada:api:hunter22')}:n:${hashText('GET:/digest')}`));
});
