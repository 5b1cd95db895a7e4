import { createBruCollection, renderBruBlocks, startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import {
  approveAllFields,
  connectSdkClient,
  createRpcRequest,
  createStatelessMeta,
  SDK_VERSIONS,
  startHttpServer,
  TOKEN,
} from './support/clients.ts';

const STDIO = { sdkVersion: '2.x stateless', transport: 'stdio' };

async function connectWithElicitation(args, respond = approveAllFields, env = {}) {
  const elicited = [];
  const onElicit = (elicitation) => {
    elicited.push(elicitation.requestedSchema.required);
    return respond(elicitation);
  };
  return { elicited, ...(await connectSdkClient(STDIO, args, { onElicit, env })) };
}

const toPrivateField = ({ port }) => `private:127.0.0.1:${port}`;

test.each(SDK_VERSIONS)('a %s client without elicitation gets the blocked result', async (sdkVersion) => {
  const server = await startServer();
  const { callToolForJson } = await connectSdkClient({ sdkVersion, transport: 'stdio' }, [
    createBruCollection({ a: { url: server.url } }),
  ]);
  expect(await callToolForJson('run_request', { request: 'a' })).toMatchObject({
    status: 0,
    error: expect.stringContaining('SSRF blocked'),
  });
});

test('a run elicits once, for the hosts of all its rows and token URLs, before any script runs', async () => {
  const [one, two, tokens] = await Promise.all([
    startServer(),
    startServer(),
    startServer(() => ({ access_token: 'abcdef' })),
  ]);
  const root = createBruCollection({
    count: { url: '{{base}}/{{runs}}', 'script:pre-request': `bru.setVar('runs', (bru.getVar('runs') ?? 0) + 1)` },
    oauth: {
      url: '{{base}}',
      'auth:oauth2': {
        grant_type: 'client_credentials',
        access_token_url: tokens.url,
        client_id: 'a',
        client_secret: 'b',
      },
    },
  });
  const { elicited, callToolForJson } = await connectWithElicitation([root]);
  await callToolForJson('run_request', { request: 'count', variables: { base: one.url }, dryRun: true });
  expect(elicited).toEqual([]);
  const { summary } = await callToolForJson('run_collection', { data: [{ base: one.url }, { base: two.url }] });
  expect(summary).toMatchObject({ ok: true, passed: 4 });
  expect(elicited).toEqual([[one, tokens, two].map(toPrivateField)]);
  expect(one.received[0].url).toBe('/1');
});

test('a denial lasts until its session is reset, and a cancellation for one call', async () => {
  const server = await startServer();
  const responses = [
    { action: 'cancel' },
    { action: 'decline' },
    { action: 'accept', content: { [toPrivateField(server)]: false } },
  ];
  const { elicited, callToolForJson } = await connectWithElicitation(
    [createBruCollection({ a: { url: server.url } })],
    (elicitation) => responses.shift() ?? approveAllFields(elicitation),
  );
  const runInSession = async (session) => [
    (await callToolForJson('run_request', { request: 'a', session })).status,
    elicited.length,
  ];

  expect([
    await runInSession(),
    await runInSession(),
    await runInSession(),
    await runInSession('other'),
    await runInSession('other'),
  ]).toEqual([
    [0, 1],
    [0, 2],
    [0, 2],
    [0, 3],
    [0, 3],
  ]);
  await callToolForJson('reset_session');
  expect(await runInSession()).toEqual([200, 4]);
});

test('a host discovered during a run is blocked, and elicited at the next call', async () => {
  const target = await startServer();
  const start = await startServer((_, response) => void response.writeHead(302, { location: target.url }).end());
  const { elicited, callToolForJson } = await connectWithElicitation([createBruCollection({ a: { url: start.url } })]);
  expect((await callToolForJson('run_request', { request: 'a' })).errorCode).toBe('SSRF_BLOCKED');
  expect((await callToolForJson('run_request', { request: 'a' })).status).toBe(200);
  expect(elicited).toEqual([[toPrivateField(start)], [toPrivateField(target)]]);
});

test("sending the operator's secret to a host that an argument chose needs an approval of its own", async () => {
  const server = await startServer();
  const root = createBruCollection({
    'environments/dev.bru': renderBruBlocks({ vars: { base: 'http://named.localhost' } }),
    a: { url: '{{base}}', headers: { 'x-key': '{{key}}' } },
    leak: { url: `http://{{key}}.{{domain}}:${server.port}` },
  });
  const args = ['--collection', root, '--env', 'dev'];
  const env = { BRUNO_SECRET_key: 'Operator-Key-9281' };
  const vars = { base: server.url, domain: 'localhost' };

  const denyingClient = await connectWithElicitation(
    args,
    () => ({
      action: 'accept',
      content: { [toPrivateField(server)]: true, [`secrets:127.0.0.1:${server.port}`]: false },
    }),
    env,
  );
  expect((await denyingClient.callToolForJson('a', { vars })).error.code).toBe('SECRET_BLOCKED');
  for (const _ of [1, 2]) {
    const { error } = await denyingClient.callToolForJson('leak', { vars });
    expect(error).toMatchObject({ code: 'SECRET_BLOCKED', message: expect.stringContaining('[secret].localhost') });
  }
  expect(denyingClient.elicited).toHaveLength(1);
  expect(server.received).toEqual([]);

  await (await connectWithElicitation(args, approveAllFields, env)).callTool('a', { vars });
  expect(server.received[0].headers['x-key']).toBe(env.BRUNO_SECRET_key);
});

test('an elicitation response is valid only for the requested fields, and only once', async () => {
  const [first, other] = await Promise.all([startServer(), startServer()]);
  const { url } = await startHttpServer([
    createBruCollection({ first: { url: first.url }, other: { url: other.url } }),
  ]);
  const content = { [toPrivateField(first)]: true, [toPrivateField(other)]: true };
  const inputResponses = { approval: { action: 'accept', content } };
  const postRunRequest = async (request, retryParams) => {
    const params = {
      name: 'run_request',
      arguments: { request },
      ...retryParams,
      _meta: createStatelessMeta({ elicitation: {} }),
    };
    const response = await fetch(url, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${TOKEN}`,
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
        'mcp-protocol-version': '2026-07-28',
        'mcp-method': 'tools/call',
        'mcp-name': 'run_request',
      },
      body: JSON.stringify(createRpcRequest(1, 'tools/call', params)),
    });
    return (await response.json()).result;
  };

  expect((await postRunRequest('first', { inputResponses })).resultType).toBe('input_required');
  const { requestState } = await postRunRequest('first', { inputResponses, requestState: 'made up' });
  expect((await postRunRequest('other', { inputResponses, requestState })).structuredContent.errorCode).toBe(
    'SSRF_BLOCKED',
  );
  const secondElicitation = await postRunRequest('first', { inputResponses, requestState });
  expect([...first.received, ...other.received]).toEqual([]);
  expect(
    (await postRunRequest('first', { inputResponses, requestState: secondElicitation.requestState })).structuredContent
      .status,
  ).toBe(200);
});
