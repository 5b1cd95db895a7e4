import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createBruCollection, renderBruBlocks, startServer } from '@kennel/test-kit';
import { describe, expect, test, vi } from 'vitest';
import { connectClient } from './support/kennel.ts';

const serveCollection = (root, flags = [], options = {}) =>
  connectClient([root, '--allow-host', 'localhost', ...flags], options);

test('a failed result includes the request, response, logs and test locations', async () => {
  const server = await startServer(() => ({ total: 3 }));
  const root = createBruCollection({
    order: {
      url: server.url,
      method: 'post',
      'body:json': '{"n": {{n}}}',
      assert: { 'res.status': 'eq 201' },
      tests:
        'console.log("got", res.body.total);\nbru.setVar("seen", 1);\ntest("total", () => expect(res.body).to.eql({ total: 4 }));',
    },
  });
  const { summary, groups } = await (await serveCollection(root)).callTool('run_collection', { variables: { n: 4 } });
  expect(summary).toMatchObject({ ok: false, total: 1, failed: 1, tests: { total: 2, failed: 2 } });
  expect(groups[0].capturedVariableNames).toEqual(['seen']);
  expect(groups[0].results[0]).toMatchObject({
    path: 'order.bru',
    status: 200,
    request: { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: '{"n": 4}' },
    response_body: '{"total":3}',
    response_content_type: 'application/json',
    response_body_truncated: false,
    logs: ['got 3'],
    variablesChanged: ['seen'],
    timings: { response_ms: expect.any(Number) },
    tests: [
      { description: 'res.status: eq 201', expected: 201, actual: 200, file: 'order.bru', line: 18 },
      { description: 'total', expected: { total: 4 }, actual: { total: 3 }, file: 'order.bru', line: 24 },
    ],
  });
});

test('bodies and headers can be truncated or omitted, and a binary body is described', async () => {
  const server = await startServer(({ url }, response) => {
    response.setHeader('x-long', 'x'.repeat(50));
    return url === '/png'
      ? void response.end(Buffer.from([0x89, 0, 0xff]))
      : { name: 'ééééé', items: [{ id: 1 }, { id: 2 }] };
  });
  const { callTool } = await serveCollection(
    createBruCollection({ json: { url: server.url }, png: { url: `${server.url}/png` } }),
  );
  const runForResults = async (input) => (await callTool('run_collection', input)).groups[0].results;

  const [json, png] = await runForResults({ maxResponseBodyBytes: 12, maxResponseHeaderBytes: 40 });
  expect(json).toMatchObject({
    response_body: '{"name":"é',
    response_body_truncated: true,
    response_outline: '{name:string,items:[2×{id:number}]}',
  });
  expect(json).toMatchObject({ response_headers: { 'x-long': 'x'.repeat(40) }, response_headers_truncated: true });
  expect(png.response_body).toBe('(3 bytes of binary data)');
  expect(
    Object.keys((await runForResults({ includeResponseBody: false, maxResultChars: 12_000 }))[0]).filter((key) =>
      key.startsWith('response'),
    ),
  ).toEqual(['response_headers']);
  expect(
    (await runForResults({ includeResponseHeaders: false, maxResultChars: 12_000 }))[0].response_headers,
  ).toBeUndefined();
});

test('a folder as collectionPath runs with its collection, and rows come from a file in it', async () => {
  const server = await startServer();
  const root = createBruCollection({
    'collection.bru': renderBruBlocks({ headers: { 'x-root': '{{row}}' } }),
    'rows.csv': 'row\n1\n2\n',
    top: { url: server.url },
    'sub/a': { url: `${server.url}/a` },
  });
  const { callTool, callToolExpectingError } = await serveCollection(root);
  await callTool('run_collection', { collectionPath: join(root, 'sub'), collectionRoot: root, dataFile: 'rows.csv' });
  expect(server.received.map(({ url, headers }) => url + headers['x-root'])).toEqual(['/a1', '/a2']);
  expect(
    (await callToolExpectingError('run_collection', { collectionPath: root, collectionRoot: join(root, 'sub') }))
      .message,
  ).toContain('does not contain');
  expect((await callToolExpectingError('run_collection', { dataFile: '/etc/passwd' })).code).toBe('FILE_NOT_ALLOWED');
  expect((await callToolExpectingError('run_collection', { data: Array(1001).fill({}) })).code).toBe('LIMIT_EXCEEDED');
  expect((await callTool('run_collection', { requests: ['tpo'] })).groups[0]).toMatchObject({
    missingRequests: ['tpo'],
    candidates: expect.arrayContaining(['top.bru']),
  });
});

test('state persists across calls, for each session and environment', async () => {
  const server = await startServer();
  const root = createBruCollection({
    'environments/dev.bru': 'vars {\n}\n',
    me: { url: `${server.url}/{{user}}` },
    login: { url: server.url, 'script:post-response': 'bru.setVar("user", "ann")' },
  });
  const { callTool } = await serveCollection(root);
  const isLoggedIn = async (input = {}) =>
    (await callTool('run_request', { request: 'me', ...input })).url.endsWith('ann');
  const startsLoggedIn = async (input) =>
    (await callTool('run_collection', { ...input, includeResponseBody: true })).groups[0].results[0].url.endsWith(
      'ann',
    );

  await callTool('run_collection', { groups: [{}] });
  expect(await isLoggedIn()).toBe(false);
  await callTool('run_collection');
  expect([
    await isLoggedIn(),
    await isLoggedIn({ session: 'other' }),
    await isLoggedIn({ environment: 'dev' }),
  ]).toEqual([true, false, false]);
  expect([await startsLoggedIn({ session: 'default' }), await startsLoggedIn({})]).toEqual([true, false]);
  expect(await callTool('reset_session')).toEqual({ session: 'default', cleared: true });
  expect(await isLoggedIn()).toBe(false);
});

describe('by default, the server', () => {
  test('rejects loopback, naming the flag', async () => {
    const server = await startServer();
    const root = createBruCollection({ a: { url: server.url } });
    const result = await (await connectClient([root])).callTool('run_request', { request: 'a' });
    expect(result).toMatchObject({
      status: 0,
      error: expect.stringMatching(/^SSRF blocked/),
      remedy: expect.stringContaining('--allow-host'),
    });
    expect(server.received).toEqual([]);
    expect(
      (
        await (
          await connectClient([root], { env: { BRUNO_SSRF_ALLOWLIST: '127.0.0.0/8' } })
        ).callTool('run_request', { request: 'a' })
      ).status,
    ).toBe(200);
  });

  test('exposes only the process variables that were passed', async () => {
    const server = await startServer();
    const root = createBruCollection({
      a: {
        url: server.url,
        headers: { 'x-a': '{{process.env.PASSED}} {{process.env.MCP_VAR_a}} {{process.env.KEPT}}' },
      },
    });
    const { callTool } = await serveCollection(root, ['--pass-env', 'PASSED'], {
      env: { PASSED: 'passed-value', MCP_VAR_a: 'open', KEPT: 'no' },
    });
    const { request } = await callTool('run_request', { request: 'a' });
    expect(server.received[0].headers['x-a']).toBe('passed-value open {{process.env.KEPT}}');
    expect(request.headers['x-a']).toBe('[secret] open {{process.env.KEPT}}');
  });

  test('lets no script send a request', async () => {
    const server = await startServer();
    const root = createBruCollection({
      a: { url: server.url, 'script:pre-request': `await bru.sendRequest("${server.url}")` },
    });
    expect((await (await serveCollection(root)).callTool('run_request', { request: 'a' })).error).toContain(
      '--allow-send-request',
    );
    expect(server.received).toEqual([]);
    await (await serveCollection(root, ['--allow-send-request'])).callTool('run_request', { request: 'a' });
    expect(server.received).toHaveLength(2);
  });

  test("ignores a collection's proxy", async () => {
    const [server, proxy] = [await startServer(), await startServer()];
    const config = {
      name: 'p',
      proxy: { inherit: false, config: { protocol: 'http', hostname: '127.0.0.1', port: proxy.port } },
    };
    const root = createBruCollection({ 'bruno.json': JSON.stringify(config), a: { url: server.url } });
    expect((await (await serveCollection(root)).callTool('run_request', { request: 'a' })).warnings).toEqual([
      expect.stringContaining('BRUNO_PROXY_HOSTS'),
    ]);
    await (await serveCollection(root, [], { env: { BRUNO_PROXY_HOSTS: '127.0.0.1' } })).callTool('run_request', {
      request: 'a',
    });
    expect([server.received.length, proxy.received.length]).toEqual([1, 1]);
  });

  test('stops an infinite loop, serves other calls meanwhile, and recovers', async () => {
    const server = await startServer();
    const root = createBruCollection({
      endless: { url: server.url, 'script:pre-request': 'for (;;) {}' },
      fine: { url: server.url, tests: 'test("t", () => {})' },
    });
    const { callTool } = await serveCollection(root);
    const endless = callTool('run_request', { request: 'endless' });
    expect((await Promise.race([endless, callTool('run_request', { request: 'fine' })])).outcome).toBe('passed');
    expect(await endless).toMatchObject({ outcome: 'error', errorCode: 'SCRIPT_TIMEOUT' });
    expect((await callTool('run_request', { request: 'fine' })).outcome).toBe('passed');
  });
});

describe('a long run', () => {
  test('reports progress', async () => {
    const server = await startServer(() => sleep(120, {}));
    const { client } = await serveCollection(
      createBruCollection({ a: { url: server.url }, b: { url: server.url }, c: { url: server.url } }),
    );
    const progress = [];
    await client.callTool({ name: 'run_collection', arguments: {} }, { onprogress: (event) => progress.push(event) });
    expect(progress.slice(0, 2)).toMatchObject([{ progress: 1, total: 3, message: 'a.bru: passed' }, { progress: 2 }]);
  });

  test.each([
    ['a request', '', true],
    ['a sleep', 'await bru.sleep(400); await bru.runRequest("b");', false],
    ['a busy script', 'for (const end = Date.now() + 400; Date.now() < end; ); await bru.runRequest("b");', false],
  ])('sends nothing more once cancelled during %s', async (_, tests, hangs) => {
    let closed = false;
    const server = await startServer((_, response) => (hangs ? void response.on('close', () => (closed = true)) : {}));
    const { client, callTool } = await serveCollection(
      createBruCollection({ a: { url: server.url, tests }, b: { url: server.url } }),
    );
    const cancel = new AbortController();
    const running = client.callTool(
      { name: 'run_collection', arguments: { data: [{}, {}] } },
      { signal: cancel.signal },
    );
    await vi.waitFor(() => expect(server.received).toHaveLength(1), { timeout: 30_000, interval: 5 });
    cancel.abort();
    await expect(running).rejects.toThrow();
    await sleep(1_000);
    expect([server.received.length, closed]).toEqual([1, hangs]);
    expect((await callTool('list_requests')).total).toBe(2);
  });
});
