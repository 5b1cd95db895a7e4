import { createBruCollection, renderBruBlocks, startServer } from '@kennel/test-kit';
import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { createRunner } from '../src/index.ts';

const SECRET = 'Operator-Key-9281';
const pieces = [...'"\'\\/?#&=%+<>; .{}é😀a1', '{{apiKey}}', '{{', '}}', '{{$guid}}', '{{?x}}', ']]>', '%2F', '\n'];
const specialText = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 6 }).map((parts) => parts.join(''));
const assertForAllTexts = (check) => fc.assert(fc.asyncProperty(specialText, check), { seed: 7, numRuns: 120 });

async function setUpRunner(requests) {
  const server = await startServer((_, response) => void response.end());
  const root = createBruCollection({
    'collection.bru': renderBruBlocks({ 'vars:pre-request': { base: server.url, apiKey: SECRET, via: 'in-{{v}}' } }),
    ...requests,
  });
  const runner = createRunner({ scriptThread: 'inline' });
  onTestFinished(() => runner.close());
  const runRequest = (request, given) => runner.runRequest(root, request, { arguments: given });
  const sendAndReceive = async (request, given) => {
    expect((await runRequest(request, given)).error).toBeUndefined();
    const received = server.received.at(-1);
    return { ...received, body: received.body.toString() };
  };
  return { server, root, runner, runRequest, sendAndReceive };
}

test.each([true, false])(
  'any text arrives as one path segment and one query value (encodeUrl %s)',
  async (encodeUrl) => {
    const { sendAndReceive } = await setUpRunner({
      get: {
        url: '{{base}}/:id/{{v}}/{{via}}?a={{v}}&b=old&keep=1',
        'params:path': { id: '1' },
        settings: { encodeUrl },
      },
    });
    await assertForAllTexts(async (value) => {
      fc.pre(!/^\.\.?$/.test(value));
      const { url } = await sendAndReceive('get', {
        vars: { v: value },
        params: { id: value },
        query: { b: value, [`${value}x`]: 'n' },
      });
      const [path, query] = url.split('?');
      expect(path.split('/').map(decodeURIComponent)).toEqual(['', value, value, `in-${value}`]);
      expect([...new URLSearchParams(query)]).toEqual([
        ['a', value],
        ['b', value],
        ['keep', '1'],
        [`${value}x`, 'n'],
      ]);
    });
  },
);

test('any text arrives as one JSON value, beside the saved fields and their templates', async () => {
  const { sendAndReceive } = await setUpRunner({
    post: {
      method: 'post',
      url: '{{base}}',
      'body:json': '{"in": "\\"{{v}}", "bare": {{b}}, // why\n"deep": {"a": 1, "b": ""}, "key": "{{apiKey}}"}',
    },
  });
  await assertForAllTexts(async (value) => {
    const { body } = await sendAndReceive('post', {
      vars: { v: value, b: `x${value}` },
      body: { deep: { b: value, [`k${value}`]: null } },
    });
    expect(JSON.parse(body)).toEqual({
      in: `"${value}`,
      bare: `x${value}`,
      deep: { a: 1, b: value, [`k${value}`]: null },
      key: SECRET,
    });
  });
});

test('an unquoted template takes one JSON value, and saved numbers keep their digits', async () => {
  const { sendAndReceive } = await setUpRunner({
    post: { method: 'post', url: '{{base}}', 'body:json': '{"id":12345678901234567890,"n":{{n}}}' },
  });
  const getSentBody = async (n) => (await sendAndReceive('post', { vars: { n }, body: {} })).body;
  expect(await getSentBody('5')).toBe('{"id":12345678901234567890,"n":5}');
  expect(await getSentBody(true)).toContain('"n":true}');
  expect(await getSentBody('1,"admin":true')).toContain('"n":"1,\\"admin\\":true"}');
});

test('any text arrives as one form field and as one GraphQL string', async () => {
  const { sendAndReceive } = await setUpRunner({
    form: { method: 'post', url: '{{base}}', 'body:form-urlencoded': { a: '{{v}}', b: 'old', c: 'gone' } },
    graphql: {
      method: 'post',
      url: '{{base}}',
      'body:graphql': '{ find(q: "{{v}}") }',
      'body:graphql:vars': '{"v": "{{v}}", "n": {{n}}}',
    },
  });
  await assertForAllTexts(async (v) => {
    const form = await sendAndReceive('form', { vars: { v }, body: { b: [v, 2], c: null } });
    expect([...new URLSearchParams(form.body)]).toEqual([
      ['a', v],
      ['b', v],
      ['b', '2'],
    ]);
    const graphql = await sendAndReceive('graphql', { vars: { v, n: '3' }, body: { more: v } });
    expect(JSON.parse(graphql.body)).toEqual({
      query: `{ find(q: ${JSON.stringify(v)}) }`,
      variables: { v, n: 3, more: v },
    });
  });
});

test('XML, cookies, whole texts and multipart fields stay text', async () => {
  const post = { method: 'post', url: '{{base}}' };
  const { runRequest, sendAndReceive } = await setUpRunner({
    xml: { ...post, headers: { cookie: 'a={{v}}' }, 'body:xml': '<a b="{{v}}"><![CDATA[{{v}}]]></a>' },
    upload: { ...post, 'body:multipart-form': { file: '@file(bruno.json)' } },
  });
  const xml = await sendAndReceive('xml', { vars: { v: '"<;]]>' } });
  expect(xml.body).toBe('<a b="&#34;&#60;;]]&#62;"><![CDATA["<;]]]><![CDATA[]]]><![CDATA[>]]></a>');
  expect(xml.headers.cookie).toBe('a="<%3B]]>');
  expect((await sendAndReceive('xml', { vars: { v: '' }, body: '<b>{{apiKey}}</b>' })).body).toBe('<b>{{apiKey}}</b>');
  const { body } = await sendAndReceive('upload', { body: { other: '@file(bruno.json)', 'a"\r\nX: y': '{{apiKey}}' } });
  expect(body).toContain('name="other"\r\n\r\n@file(bruno.json)\r\n');
  expect(body).toContain('name="a%22%0D%0AX: y"\r\n\r\n{{apiKey}}\r\n');
  expect((await runRequest('upload', { body: { file: 'a.png' } })).error.message).toContain('is a file');
});

test('scripts see the arguments, and cannot turn one into a template by copying it', async () => {
  const { sendAndReceive } = await setUpRunner({
    post: {
      method: 'post',
      url: '{{base}}/{{process.env.MCP_VAR_MY_NOTE}}/{{own}}',
      'vars:pre-request': { own: 'saved' },
      'body:json': '{"n": 1}',
      'script:pre-request': `req.setHeader('x-n', String(req.getBody().n)); req.setHeader('x-copy', bru.getEnvVar('my-note'));`,
    },
  });
  const { url, headers } = await sendAndReceive('post', {
    vars: { 'my-note': '{{apiKey}}', own: 'a/b' },
    body: { n: 2 },
  });
  expect(url).toBe('/%7B%7BapiKey%7D%7D/a%2Fb');
  expect(headers).toMatchObject({ 'x-n': '2', 'x-copy': '{{apiKey}}' });
});

test('a variable may be the base of the URL, or start its path', async () => {
  const { server, sendAndReceive } = await setUpRunner({ get: { url: '{{origin}}{{path}}' } });
  expect((await sendAndReceive('get', { vars: { origin: server.url, path: '/a b/c?d' } })).url).toBe('/a%20b/c%3Fd');
});

test('an argument that cannot be encoded is rejected, and nothing is sent', async () => {
  const { server, runRequest } = await setUpRunner({
    get: { url: '{{base}}/users/:id', headers: { 'x-note': '{{note}}' }, 'params:path': { id: '' } },
    tenant: { url: '{{base}}{{rest}}/a' },
  });
  const getError = async (given, request = 'get') =>
    (await runRequest(request, { vars: { note: '' }, ...given })).error;
  const params = { id: 1 };
  expect((await getError({})).message).toBe('"params.id" is required.');
  for (const id of ['', '.', '..']) expect((await getError({ params: { id } })).code).toBe('INVALID_ARGUMENTS');
  expect(await getError({ params: { di: 1 } })).toMatchObject({ candidates: ['id'] });
  expect((await getError({ params, vars: { note: 'a\r\nb: c' } })).message).toContain('x-note header');
  expect((await getError({ params, body: {} })).message).toContain('takes no "body"');
  expect((await getError({ vars: { rest: '@localhost' } }, 'tenant')).message).toContain('host of a URL');
  expect(await getError({ params, vars: {} })).toMatchObject({
    code: 'E_ENV_REQUIRED',
    message: expect.stringContaining('note'),
  });
  expect(server.received).toEqual([]);
});

test('a request is described by its unresolved inputs, with no credential as a default', async () => {
  const { runner, root } = await setUpRunner({
    login: { url: '{{base}}', 'script:post-response': `bru.setVar('token', res.body.token)` },
    put: {
      method: 'put',
      url: '{{base}}/{{via}}/:id/:kind?page=2&api_key=abc123&t={{$timestamp}}',
      headers: { authorization: 'Bearer {{token}}', 'x-home': '{{process.env.HOME}}' },
      'params:query': { page: '2', '~sort': 'name' },
      'params:path': { id: '', kind: 'dog' },
      'body:json': '{"name": "Rex", "age": 3, "tags": [{"on": true}], "owner": {{owner}}, "password": "hunter22"}',
    },
  });
  const { signatures } = await runner.describe(root, { requests: ['put'] });
  const text = { type: 'string' };
  expect(signatures[0].input).toEqual({
    type: 'object',
    additionalProperties: false,
    required: ['vars', 'params'],
    properties: {
      vars: {
        type: 'object',
        properties: { v: text, token: { ...text, description: expect.any(String) }, owner: text },
        required: ['v', 'owner'],
        additionalProperties: text,
      },
      params: {
        type: 'object',
        properties: { id: text, kind: { ...text, default: 'dog' } },
        required: ['id'],
        additionalProperties: false,
      },
      query: { type: 'object', properties: { page: { ...text, default: '2' }, sort: text, api_key: text, t: text } },
      body: {
        type: 'object',
        description: expect.any(String),
        properties: {
          name: { ...text, default: 'Rex' },
          age: { type: 'number', default: 3 },
          tags: { type: 'array', items: { type: 'object', properties: { on: { type: 'boolean' } } } },
          owner: {},
          password: text,
        },
      },
    },
  });
});
