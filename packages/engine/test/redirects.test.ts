import { createBruCollection, createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { runForResults, runInline } from './support.ts';

const startRedirectServer = (location, status = 302) =>
  startServer((_, response) => void response.writeHead(status, { location, 'set-cookie': 'first=1' }).end());

test('credentials are removed on a redirect to another origin', async () => {
  const target = await startServer();
  const server = await startRedirectServer(`http://localhost:${target.port}/`);
  const headers = { Authorization: 'Bearer a', Cookie: 'own=1', 'X-Api-Key': 'k', 'x-amz-date': 'd', 'X-Trace': 't' };
  await runInline(
    createBruCollection({
      a: { url: server.url, headers, 'auth:apikey': { key: 'X-Odd', value: 'v', placement: 'header' } },
    }),
  );
  expect(Object.keys(target.received[0].headers).filter((name) => /^(x-|cookie|auth)/.test(name))).toEqual(['x-trace']);
});

test.each([
  ['enables it', '  forwardAuthorizationHeader: true\n', 'Bearer a'],
  ['omits the setting', '', undefined],
])('Authorization is forwarded only when a YAML file %s', async (_, setting, expected) => {
  const target = await startServer();
  const server = await startRedirectServer(target.url);
  const root = createTemporaryDirectory({
    'opencollection.yml': 'opencollection: 1.0.0\n',
    'a.yml': `info:\n  name: a\n  type: http\nhttp:\n  method: GET\n  url: ${server.url}\n  auth:\n    type: bearer\n    token: a\nsettings:\n  timeout: 0\n${setting}`,
  });
  await runInline(root);
  expect(target.received[0].headers.authorization).toBe(expected);
});

test.each([
  [303, 'GET', ''],
  [307, 'POST', 'payload'],
])('a %i continues as %s', async (status, method, body) => {
  const target = await startServer();
  const server = await startRedirectServer(target.url, status);
  const root = createBruCollection({
    'f.txt': 'payload',
    a: { url: server.url, method: 'post', 'body:file': { file: '@file(f.txt) @contentType(text/plain)' } },
  });
  const [{ response }] = await runForResults(root);
  expect([target.received[0].method, String(target.received[0].body)]).toEqual([method, body]);
  expect(response).toMatchObject({ url: `${target.url}/`, redirects: 1 });
});

test.each([
  ['no setting', {}, 'TOO_MANY_REDIRECTS', 6],
  ["the default that Bruno's app writes", { settings: { maxRedirects: 5 } }, 'TOO_MANY_REDIRECTS', 6],
  [
    'a limit that the default setting overrides',
    { settings: { maxRedirects: 5 }, 'script:pre-request': 'req.setMaxRedirects(9)' },
    'TOO_MANY_REDIRECTS',
    6,
  ],
  ['its own limit', { settings: { maxRedirects: 2 } }, 302, 3],
  ["a script's limit", { 'script:pre-request': 'req.setMaxRedirects(5)' }, 302, 6],
  ['followRedirects off', { settings: { followRedirects: false, maxRedirects: 5 } }, 302, 1],
])('a redirect loop with %s', async (_, blocks, expected, requestCount) => {
  const server = await startRedirectServer('/');
  const [{ response, error }] = await runForResults(createBruCollection({ a: { url: server.url, ...blocks } }));
  expect([error?.code ?? response.status, server.received.length]).toEqual([expected, requestCount]);
});

test("a redirect loop is an error for a YAML file's implied limit, a token request and a script's request", async () => {
  const { url } = await startRedirectServer('/');
  const api = await startServer();
  const yamlRoot = createTemporaryDirectory({
    'opencollection.yml': 'opencollection: 1.0.0\n',
    'a.yml': `info:\n  name: a\n  type: http\nhttp:\n  method: GET\n  url: ${url}\nsettings:\n  timeout: 0\n`,
  });
  const bruRoot = createBruCollection({
    token: { url: api.url, 'auth:oauth2': { grant_type: 'client_credentials', access_token_url: url, client_id: 'c' } },
    script: { url: api.url, 'script:pre-request': `await bru.sendRequest({ url: '${url}' })` },
  });
  const messages = [...(await runForResults(yamlRoot)), ...(await runForResults(bruRoot))].map(
    ({ error }) => error?.message,
  );
  expect(messages).toEqual([5, 5, 21].map((limit) => expect.stringContaining(`after ${limit} redirects`)));
});

test('no header that contains a secret follows a redirect to another origin', async () => {
  const target = await startServer(() => ({ access_token: 'issued-token' }));
  const server = await startServer(({ url }, response) =>
    url === '/login' ? { token: 'from-login' } : void response.writeHead(307, { location: target.url }).end(),
  );
  const headers = {
    'X-Variable': 'id={{hidden}}',
    'X-Short': 'v{{short}}x',
    'X-Tiny': 'id={{tiny}}',
    'X-File': '{{process.env.TENANT}}',
    'X-Login': '{{stored}}',
    'X-Link': 'https://app.test/?sig=abc',
    'X-Stage': '{{process.env.STAGE}}',
  };
  const root = createBruCollection({
    '.env': 'TENANT=t9X2mQ7pL4\nSTAGE=production\n',
    login: { url: `${server.url}/login`, 'vars:post-response': { stored: 'res.body.token' } },
    request: { url: server.url, headers },
    script: {
      url: `${server.url}/login`,
      'script:pre-request': `const headers = { 'X-Variable': bru.getEnvVar('hidden'), 'X-Encoded': encodeURIComponent(bru.getEnvVar('hidden')), 'X-Stage': 'a' };
        await bru.sendRequest({ url: '${server.url}', headers });`,
    },
    token: {
      url: `${server.url}/login`,
      'auth:oauth2': { grant_type: 'client_credentials', access_token_url: server.url, client_id: 'c' },
      'auth:oauth2:additional_params:access_token_req:headers': headers,
    },
  });
  await runInline(root, { secrets: { hidden: 'open 東京 sésame', short: 'k3y9', tiny: 'zq' } });
  const listCustomHeaders = ({ headers }) => Object.keys(headers).filter((name) => name.startsWith('x-'));
  expect(listCustomHeaders(server.received[1])).toHaveLength(7);
  expect(target.received.map(listCustomHeaders)).toEqual([['x-stage'], ['x-stage'], ['x-stage']]);
});

test('each hop passes the guard', async () => {
  const target = await startServer();
  const server = await startRedirectServer(target.url);
  const policy = { allowPrivate: false, allowedHosts: [`127.0.0.1:${server.port}`] };
  const [{ error }] = await runForResults(createBruCollection({ a: { url: server.url } }), { policy });
  expect([error.code, target.received.length]).toEqual(['SSRF_BLOCKED', 0]);
});

test('a declared cookie overrides the stored one of its name, and the jar adds the others', async () => {
  const server = await startServer((_, response) => void response.setHeader('set-cookie', ['a=jar', 'b=jar']).end());
  const [, { warnings }] = await runForResults(
    createBruCollection({ one: { url: server.url }, two: { url: server.url, headers: { Cookie: 'a=own' } } }),
  );
  expect(server.received[1].headers.cookie).toBe('a=own; b=jar');
  expect(warnings).toEqual([expect.stringContaining('over the stored a')]);
});
