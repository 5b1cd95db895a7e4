import { createBruCollection, startServer } from '@kennel/test-kit';
import { getFuzzOptions } from '@kennel/test-kit/fuzz';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Masker } from '../src/secrets/masker.ts';
import { runForResults, runInline } from './support.ts';

function createMasker(...secrets) {
  const masker = new Masker();
  for (const secret of secrets) masker.addSecret(secret);
  return masker;
}

describe('the masker', () => {
  test('keeps JSON valid, whatever the secret', async () => {
    await fc.assert(
      fc.property(fc.jsonValue(), fc.string({ minLength: 1, unit: 'grapheme' }), (value, secret) => {
        const masked = createMasker(secret).maskBody(JSON.stringify({ value, echo: secret, [secret]: 1 }));
        expect(() => JSON.parse(masked)).not.toThrow();
      }),
      getFuzzOptions(500, 3),
    );
  });

  test.each([
    ['12345678', '{"pin":12345678,"n":12}', '{"pin":"[secret]","n":12}'],
    ['a', '{"a":"a banana","b":"a"}', '{"a":"a banana","b":"[secret]"}'],
    ['test', 'a test of the latest testing', 'a [secret] of the latest testing'],
    ['p<ss&wörd', '{"echo":"p\\u003css\\u0026w\\u00f6rd"}', '{"echo":"[secret]"}'],
    ['{"k":"v1"}', '{"echo":{"k":"v1"}}', '{"echo":"[secret]"}'],
    ['true', '{"ok":true}', '{"ok":true}'],
  ])('%s in %s', (secret, body, expected) => {
    expect(createMasker(secret).maskBody(body)).toBe(expected);
  });

  test('masks overlapping secrets completely', () => {
    expect(createMasker('abcdefgh12', 'gh12345678').maskString('-abcdefgh12345678-')).toBe('-[secret]-');
  });
});

describe('a run', () => {
  test('masks a token in the results from before a script stored it', async () => {
    const server = await startServer(() => ({ jwt: 'late-learnt-value' }));
    const root = createBruCollection({
      first: { url: server.url },
      second: { url: server.url, 'vars:post-response': { accessToken: 'res.body.jwt' } },
    });
    expect(JSON.stringify(await runInline(root))).not.toContain('late-learnt-value');
  });

  test('masks a secret that chai truncates in a message', async () => {
    const secret = 'sk_live_0123456789abcdefghijklmnopqrstuvwxyz0123456789';
    const server = await startServer(() => ({ secret }));
    const root = createBruCollection({
      a: {
        url: server.url,
        assert: { 'res.body.secret': 'eq other' },
        tests: 'test("t", () => expect(res.body).to.eql({}))',
      },
    });
    const [result] = await runForResults(root, { secrets: { key: secret } });
    expect(result.checks.map(({ status }) => status)).toEqual(['fail', 'fail']);
    expect(JSON.stringify(result)).not.toContain('sk_live');
  });

  test('masks credential headers and cookie values, and keeps their attributes', async () => {
    const server = await startServer((_, response) => {
      response
        .setHeader('set-cookie', ['sid=abc; HttpOnly; SameSite=Lax', 'lang=en'])
        .setHeader('x-auth-token', 'xyz')
        .end();
    });
    const root = createBruCollection({
      a: { url: server.url },
      b: { url: server.url, 'auth:bearer': { token: 'tiny' } },
    });
    const [, { request, response }] = await runForResults(root);
    expect(request.headers).toMatchObject({ Authorization: 'Bearer [secret]', Cookie: 'sid=[secret]; lang=[secret]' });
    expect(response.headers).toMatchObject({
      'set-cookie': ['sid=[secret]; HttpOnly; SameSite=Lax', 'lang=[secret]'],
      'x-auth-token': '[secret]',
    });
  });

  test('keeps a plain URL from .env readable, and shows no process variable unless it is given', async () => {
    const server = await startServer();
    const root = createBruCollection({
      '.env': `BASE=${server.url}\nKEY=from-dot-env\n`,
      a: { url: '{{process.env.BASE}}/?k={{process.env.KEY}}&p={{process.env.PATH}}' },
    });
    const [{ request }] = await runForResults(root);
    expect(request.url).toBe(`${server.url}/?k=[secret]&p={{process.env.PATH}}`);
    expect(server.received[0].url).toContain('k=from-dot-env');
  });

  test('warns of a secret with no value, naming its sources', async () => {
    const server = await startServer();
    const root = createBruCollection({
      'environments/dev.bru': 'vars:secret [\n  pin\n]\n',
      a: { url: `${server.url}/?pin={{pin}}` },
    });
    const [{ warnings }] = await runForResults(root, { environment: 'dev' });
    expect(server.received[0].url).toBe('/?pin=');
    expect(warnings).toEqual([expect.stringMatching(/"pin".*variables.*BRUNO_SECRET_pin.*--secrets-file/)]);
  });

  test("captures what a script set, but never the operator's secret", async () => {
    const server = await startServer(() => ({ token: 'issued-by-server' }));
    const script = 'bru.setVar("token", res.body.token); bru.setVar("copy", "x" + bru.getEnvVar("key"))';
    const root = createBruCollection({ a: { url: server.url, 'script:post-response': script } });
    const { groups, warnings } = await runInline(root, {
      secrets: { key: 'operator-only' },
      captureVariables: ['token', 'copy', 'key'],
    });
    expect(groups[0].capturedVariables).toEqual({ token: 'issued-by-server', copy: 'x[secret]' });
    expect(warnings).toEqual(['captureVariables: no script set "key".']);
  });
});

describe.each([
  ['plainly', '{"note":"k={{apiKey}}"}'],
  ['in JSON escapes', '{"note":"k=\\u007b\\u007bapiKey\\u007d\\u007d"}'],
])('a template that a response contains %s', (_, responseBody) => {
  test.each([
    ['a variable', {}, { 'body:text': '{{note}}' }],
    ['an object in a variable', {}, { 'body:text': '{{whole.note}}' }],
    ['a copy of a variable', { script: 'bru.setEnvVar("copy", bru.getVar("note"))' }, { 'body:text': '{{copy}}' }],
    ['req.setBody', { script: 'req.setBody(bru.getVar("note"))' }, { 'body:text': 'old' }],
    ['req.setBody with an object', { script: 'req.setBody({ a: bru.getVar("whole") })' }, { 'body:json': '{}' }],
    ['req.setHeader', { script: 'req.setHeader("x-note", bru.getVar("note"))' }, {}],
    ['req.setUrl', { script: 'req.setUrl(req.getUrl() + "?" + bru.getVar("note"))' }, {}],
    ['bru.interpolate', { script: 'req.setHeader("x-note", bru.interpolate(bru.getVar("note")))' }, {}],
  ])('stays text through %s', async (_, { script = '' }, blocks) => {
    const server = await startServer((_, response) => void response.end(responseBody));
    const root = createBruCollection({
      first: { url: server.url, 'vars:post-response': { note: 'res.body.note', whole: 'res.body' } },
      second: {
        url: server.url,
        method: 'post',
        headers: { 'x-written': '{{apiKey}}' },
        'script:pre-request': `${script}\nreq.setHeader("x-spelled", "{{apiKey}}");`,
        ...blocks,
      },
    });
    await runInline(root, { variables: { apiKey: 'the-key' } });
    const { url, headers, body } = server.received[1];
    expect(headers).toMatchObject({ 'x-written': 'the-key', 'x-spelled': 'the-key' });
    expect(`${url} ${headers['x-note']} ${body}`).toContain('k={{apiKey}}');
  });
});

test("a response is not code in an assertion's operand", async () => {
  const server = await startServer(() => ({ note: '${bru.setVar("ran", 1)}`' }));
  const root = createBruCollection({
    a: { url: server.url, 'vars:post-response': { note: 'res.body.note' }, assert: { 'res.body.note': 'eq {{note}}' } },
  });
  const { summary, groups } = await runInline(root);
  expect(summary.tests).toEqual({ total: 1, passed: 1, failed: 0 });
  expect(groups[0].capturedVariableNames).toEqual(['note']);
});

test('a line break in a value adds no header', async () => {
  const server = await startServer();
  await runInline(createBruCollection({ a: { url: server.url, headers: { 'x-a': '{{v}}' } } }), {
    variables: { v: '1\r\nx-b: 2' },
  });
  expect(server.received[0].headers['x-a']).toBe('1x-b: 2');
  expect(server.received[0].headers['x-b']).toBeUndefined();
});
