import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { createBruCollection, startServer } from '@kennel/test-kit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  approveAllFields,
  CLIENT_VARIANTS,
  connectSdkClient,
  createInitializeRequest,
  createRpcRequest,
  createStatelessMeta,
  SDK_VERSIONS,
  startHttpServer,
  TOKEN,
  toJsonLines,
} from './support/clients.ts';
import { BIN, runKennel } from './support/kennel.ts';

const LOCAL = ['--allow-host', 'localhost'];
const parseResponses = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const createToolCall = (name, input, _meta) => createRpcRequest(1, 'tools/call', { name, arguments: input, _meta });

/** `/hang` never responds, and counts aborted requests in `state.abortedCount`. */
async function createApiFixture() {
  const state = { abortedCount: 0 };
  const server = await startServer(({ url, headers }, response) => {
    if (url === '/hang') return void response.on('close', () => state.abortedCount++);
    return url === '/login'
      ? { token: 'token-4711' }
      : { url, signedIn: headers.authorization === 'Bearer token-4711' };
  });
  const root = createBruCollection({
    login: { url: `${server.url}/login`, 'script:post-response': `bru.setVar('token', res.body.token)` },
    me: { url: `${server.url}/me`, 'auth:bearer': { token: '{{token}}' }, assert: { 'res.body.signedIn': 'isTruthy' } },
    echo: { url: `${server.url}/echo/{{n}}` },
    hang: { url: `${server.url}/hang` },
  });
  const waitForHangingRequest = () => vi.waitFor(() => expect(server.received.at(-1)?.url).toBe('/hang'), 30_000);
  return { server, root, state, waitForHangingRequest };
}

test.each(CLIENT_VARIANTS)('one scenario, with the $sdkVersion client over $transport', async (variant) => {
  const { server, root, state, waitForHangingRequest } = await createApiFixture();
  const requestCountsAtElicitation = [];
  const onElicit = (elicitation) => {
    requestCountsAtElicitation.push(server.received.length);
    return approveAllFields(elicitation);
  };
  const { client, callTool, callToolForJson } = await connectSdkClient(variant, [root], { onElicit });

  expect(client.getInstructions()).toContain('run_request');
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('run_collection');
  expect((await client.listPrompts()).prompts).toEqual([]);
  if (variant.sdkVersion.endsWith('stateless')) expect(client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
  else await client.setLoggingLevel('debug');
  const { uri } = (await client.listResources()).resources.find(({ name }) => name === 'scripts');
  expect((await client.readResource({ uri })).contents[0].text).toMatch(/^# Scripts/);
  await expect(client.readResource({ uri: 'kennel://docs/none' })).rejects.toThrow(/not found/i);

  expect((await callToolForJson('list_requests')).total).toBe(4);
  expect(await callToolForJson('run_request', { request: 'login' })).toMatchObject({ status: 200 });
  expect(await callToolForJson('run_request', { request: 'me' })).toMatchObject({ outcome: 'passed' });
  expect(requestCountsAtElicitation).toEqual([0]);
  expect((await callToolForJson('run_request', { requets: 'me' })).error.candidates).toContain('request');

  const progress = [];
  const cancel = new AbortController();
  const options = { signal: cancel.signal, onprogress: (report) => progress.push(report) };
  const run = callTool('run_collection', { requests: ['login', 'hang', 'me'] }, options).catch(() => 'cancelled');
  await waitForHangingRequest();
  await vi.waitFor(() => expect(progress).toMatchObject([{ progress: 1, total: 3 }]), 30_000);
  cancel.abort();
  expect(await run).toBe('cancelled');
  await vi.waitFor(() => expect(state.abortedCount).toBe(1), 20_000);
  await callToolForJson('run_request', { request: 'echo', variables: { n: 1 } });
  expect(server.received.slice(-2).map(({ url }) => url)).toEqual(['/hang', '/echo/1']);
});

describe('stdio', () => {
  test.each(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])('negotiates version %s', async (version) => {
    const { stdout } = await runKennel([], {
      input: toJsonLines(createInitializeRequest(version), createRpcRequest(1, 'tools/list')),
    });
    const [initializeResponse, list] = parseResponses(stdout);
    expect(initializeResponse.result.protocolVersion).toBe(version);
    expect(list.result.tools).not.toEqual([]);
  });

  test.each([
    ['bare', undefined],
    ['stateless', createStatelessMeta()],
  ])('responds to a piped %s call without a final newline, and exits', async (_, meta) => {
    const { root } = await createApiFixture();
    const input = JSON.stringify(createToolCall('run_request', { request: 'login' }, meta));
    const { stdout, code } = await runKennel([root, ...LOCAL], { input });
    expect(parseResponses(stdout)).toMatchObject([{ id: 1, result: { structuredContent: { status: 200 } } }]);
    expect(code).toBe(0);
  });

  test.each([
    ['a handshake', createInitializeRequest(), undefined],
    ['no handshake', createRpcRequest(0, 'tools/list', { _meta: createStatelessMeta() }), createStatelessMeta()],
  ])('stops the run of a disconnected client, after %s', async (_, first, meta) => {
    const { server, root, waitForHangingRequest } = await createApiFixture();
    const child = spawn(process.execPath, [BIN, root, ...LOCAL, '--timeout', '600000']);
    onTestFinished(() => void child.kill('SIGKILL'));
    child.stdin.write(toJsonLines(first));
    await once(child.stdout, 'data');
    child.stdin.write(toJsonLines(createToolCall('run_collection', { requests: ['hang', 'login'] }, meta)));
    await waitForHangingRequest();
    child.stdin.end();
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(server.received).toHaveLength(1);
  });
});

describe('HTTP', () => {
  const postJson = async (url, headers, message) => {
    const sent = request(url, { method: 'POST', headers: { 'content-type': 'application/json', ...headers } });
    const [response] = await once(sent.end(JSON.stringify(message)), 'response');
    return { status: response.statusCode, body: JSON.parse((await response.toArray()).join('')) };
  };

  test('needs the token that it printed, and a local Host and Origin', async () => {
    const { server, root } = await createApiFixture();
    const { url, banner } = await startHttpServer([root, ...LOCAL], {});
    const authorization = /Bearer [\w-]{43}/.exec(banner)[0];
    const message = createToolCall('run_request', { request: 'login' });
    const postForStatus = async (headers, to = url) => (await postJson(to, headers, message)).status;

    expect(url.hostname).toBe('127.0.0.1');
    expect(await postForStatus({})).toBe(401);
    expect(await postForStatus({ authorization: 'Bearer wrong' })).toBe(401);
    expect(await postForStatus({ authorization, origin: 'https://foreign.example' })).toBe(403);
    expect(await postForStatus({ authorization, origin: 'null' })).toBe(403);
    expect(await postForStatus({ authorization, host: 'foreign.example' })).toBe(403);
    expect(await postForStatus({ authorization }, new URL('/other', url))).toBe(404);
    expect(await postForStatus({ authorization, 'mcp-session-id': 'unknown' })).toBe(404);
    expect(server.received).toEqual([]);
    expect((await postJson(url, { authorization }, message)).body.result.structuredContent.status).toBe(200);
  });

  test('does not print a configured token, and reports a port in use', async () => {
    const { url, banner } = await startHttpServer([]);
    expect(banner).not.toContain(TOKEN);
    expect((await runKennel(['--http', url.port])).stderr).toContain(`Cannot listen on port ${url.port}`);
    expect((await runKennel(['--http', '70000'])).code).toBe(1);
  });

  test('routes responses to 50 concurrent clients', async () => {
    const pendingResponders = [];
    const server = await startServer(({ url }, response) => {
      if (pendingResponders.push(() => response.end(url)) === 50)
        for (const respond of pendingResponders.reverse()) respond();
    });
    const { url } = await startHttpServer([createBruCollection({ echo: { url: `${server.url}/{{n}}` } }), ...LOCAL]);
    const numbers = Array.from({ length: 50 }, (_, n) => n);
    const bodies = await Promise.all(
      numbers.map(async (n) => {
        const { callToolForJson } = await connectSdkClient({ sdkVersion: SDK_VERSIONS[n % 3], transport: 'HTTP' }, [], {
          url,
        });
        return (await callToolForJson('run_request', { request: 'echo', variables: { n } })).response_body;
      }),
    );
    expect(bodies).toEqual(numbers.map((n) => `/${n}`));
  });
});
