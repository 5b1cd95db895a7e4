import { createServer as createHttpServer } from 'node:http';
import { connect, createServer } from 'node:net';
import { ServerCredentials } from '@grpc/grpc-js';
import { createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { createAuthority } from '@kennel/test-kit/certificates';
import { describe, expect, test } from 'vitest';
import { createRunner } from '../../src/index.ts';
import { runForResults } from '../support.ts';
import { definition, PROTOS, startGrpcServer } from './grpc-server.ts';
import {
  createSerializedCollection,
  DIALECTS,
  listenOnLoopback,
  listFailureMessages,
  toEnabledEntries,
} from './support.ts';

function createCallRequest(host: string, method: string, messages: unknown[] = [{}], overrides = {}) {
  const grpc = messages.map((message, index) => ({
    name: `m${index + 1}`,
    content: typeof message === 'string' ? message : JSON.stringify(message),
  }));
  const request = { url: host, method: `/shop.Shop/${method}`, methodType: 'unary', protoPath: 'protos/shop.proto' };
  return { type: 'grpc-request', ...request, body: { mode: 'grpc', grpc }, ...overrides };
}

const runSingleRequest = async (request: object, options = {}, extras = {}) =>
  (await runForResults(createSerializedCollection('bru', [request], { ...PROTOS, ...extras }), options))[0];
const parseBody = ({ response }) => JSON.parse(response.body);

const ITEM = {
  item_name: 'lamp',
  id: '9007199254740993',
  size: 'LARGE',
  photo: 'AAEC',
  tags: ['a'],
  stock: { oslo: 2 },
  price: { cents: '18446744073709551615' },
  made: { seconds: '1700000000', nanos: 5 },
  extra: { '@type': 'type.googleapis.com/common.Money', cents: '7' },
  firm: 'acme',
  notes: { fields: { a: { stringValue: 'b' } } },
};

describe.each(DIALECTS)('from a .%s file', (dialect) => {
  test('makes a call with variables, inherited auth, metadata, assertions and tests', async () => {
    const { host, calls, waitUntilAllClosed } = await startGrpcServer();
    const request = createCallRequest('{{host}}', 'Echo', [{ item_name: '{{name}}' }], {
      headers: toEnabledEntries({ 'X-Trace': '{{name}}', 'raw-bin': 'AAEC' }),
      assertions: toEnabledEntries({ 'res.status': 'eq 0', 'res.body.item_name': 'eq lamp' }),
      tests: `test('res', () => expect([res.getStatus(), res.getHeader('x-region'), res.getTrailers()['x-auth-token']])
        .to.eql([0, 'eu', 'fresh-token-1']));`,
    });
    const shared = { auth: { mode: 'bearer', bearer: { token: 'sesame-123456' } } };
    const [result] = await runForResults(createSerializedCollection(dialect, [request], { ...PROTOS, shared }), {
      variables: { host, name: 'lamp' },
    });
    expect(result.checks.map(({ status }) => status)).toEqual(['pass', 'pass', 'pass']);
    expect(calls[0].metadata).toMatchObject({
      authorization: 'Bearer sesame-123456',
      'x-trace': 'lamp',
      'raw-bin': Buffer.from([0, 1, 2]),
    });
    expect(result.response.detail).toEqual({
      ...{ kind: 'grpc', code: 0, name: 'OK', details: 'OK', method: '/shop.Shop/Echo' },
      trailers: { 'x-seen': 'Bearer [secret]', 'x-auth-token': '[secret]' },
    });
    await waitUntilAllClosed();
  });

  test('streams in each direction', async () => {
    const { host } = await startGrpcServer();
    const two = [{ item_name: 'a' }, { item_name: 'b' }];
    const requests = [
      createCallRequest(host, 'List'),
      createCallRequest(host, 'Join', two),
      createCallRequest(host, 'Chat', two),
    ];
    const [list, join, chat] = await runForResults(createSerializedCollection(dialect, requests, PROTOS), {
      stream: { sendIntervalMs: 5 },
    });
    expect(parseBody(list).map(({ id }) => id)).toEqual(['1', '2', '3']);
    expect(list.response.detail).toMatchObject({ code: 0, stopReason: 'closed', truncated: false });
    expect(parseBody(join).tags).toEqual(['a', 'b']);
    expect(parseBody(chat)).toMatchObject(two);
  });

  test("runs Bruno's four hooks", async () => {
    const { host, calls } = await startGrpcServer();
    const script = {
      beforeCallStart: "bru.grpc.request.metadata.upsert('x-hook', bru.grpc.request.method);",
      beforeMessageSend: "console.log('send', bru.grpc.request.message.data.item_name);",
      afterMessageReceive: "console.log('got', bru.grpc.response.message.data.item_name);",
      afterCallEnd: `const { request, response } = bru.grpc;
        console.log(response.statusCode, response.messages.count(), request.messages.get().data.item_name,
          response.metadata.get('X-Region'), response.trailers.get('x-seen'));
        test('fails', () => request.metadata.upsert('a', 'b'));`,
    };
    const [result] = await runForResults(
      createSerializedCollection(dialect, [createCallRequest(host, 'Echo', [{ item_name: 'a' }], { script })], PROTOS),
    );
    expect(calls[0].metadata['x-hook']).toBe('/shop.Shop/Echo');
    expect(result.logs.map(({ text }) => text)).toEqual(['send a', 'got a', '0 1 a eu nobody']);
    expect(listFailureMessages(result)).toEqual([expect.stringContaining('read-only')]);
  });
});

describe('messages', () => {
  test("read as they do with the Bruno app's loader", async () => {
    const { host } = await startGrpcServer();
    const { requestSerialize, responseDeserialize } = definition['shop.Shop'].Echo;
    const reply = parseBody(await runSingleRequest(createCallRequest(host, 'Echo', [ITEM])));
    expect(reply).toEqual(responseDeserialize(requestSerialize(ITEM)));
    expect(reply).toMatchObject(ITEM);
    expect(parseBody(await runSingleRequest(createCallRequest(host, 'Echo', [reply])))).toEqual(reply);
  });

  test.each([
    [{ itemName: 'a' }, '"itemName" is not in shop.Item'],
    [{ price: { cent: 1 } }, '"price.cent" is not in common.Money'],
    [{ size: 'HUGE' }, 'must be a value of Size'],
    ['{"id": 9007199254740993}', 'must be in quotes'],
    [{ id: 'seven' }, 'of the type int64'],
    [{ price: { cents: -1 } }, 'of the type uint64'],
    [{ stock: { a: 2 ** 31 } }, 'of the type int32'],
    [{ tags: 'a' }, 'must be a list'],
    [{ photo: 'not base64!' }, 'in base64'],
    [{ made: '2020-01-01T00:00:00Z' }, 'google.protobuf.Timestamp'],
    [{ person: 'a', firm: 'b' }, 'holds only one'],
    [{ extra: { '@type': 'x/y.Z' } }, 'unknown @type'],
    ['{oops', 'not JSON'],
  ])('%j is refused before anything is sent', async (message, reason) => {
    const { host, sockets } = await startGrpcServer();
    const { error } = await runSingleRequest(createCallRequest(host, 'Echo', [message]));
    expect(error).toMatchObject({ code: 'INVALID_MESSAGE', message: expect.stringContaining(reason) });
    expect(sockets).toHaveLength(0);
  });

  test('a template in a response message stays text', async () => {
    const { host, calls } = await startGrpcServer();
    const script = { afterCallEnd: "bru.setVar('got', res.body.item_name)" };
    const first = createCallRequest(host, 'Echo', ['{"item_name": "\\u007b\\u007bpin\\u007d\\u007d"}'], { script });
    await runForResults(
      createSerializedCollection('bru', [first, createCallRequest(host, 'Echo', [{ item_name: '{{got}}' }])], PROTOS),
      {
        variables: { pin: '4711' },
      },
    );
    expect(calls[1].request.item_name).toBe('{{pin}}');
  });
});

describe('finding the method', () => {
  test.each(['v1', 'v1alpha'])('by reflection %s', async (reflection) => {
    const { host, waitUntilAllClosed } = await startGrpcServer({ reflection });
    const { notes, extra, ...item } = ITEM;
    expect(parseBody(await runSingleRequest(createCallRequest(host, 'Echo', [item], { protoPath: '' })))).toMatchObject(
      item,
    );
    await waitUntilAllClosed();
  });

  test.each(['protos/shop.proto', ''])('an unknown one lists the others (file: %j)', async (protoPath) => {
    const { host } = await startGrpcServer({ reflection: 'v1' });
    const { error } = await runSingleRequest(
      createCallRequest(host, '', [{}], { protoPath, method: '/shop.Shoq/Echo' }),
    );
    expect(error.code).toBe('METHOD_NOT_FOUND');
    expect(error.candidates[0]).toBe('/shop.Shop/Echo');
    expect(error.candidates).toHaveLength(8);
  });

  test('reports an error if there is neither a file nor reflection', async () => {
    const { error } = await runSingleRequest(
      createCallRequest((await startGrpcServer()).host, 'Echo', [{}], { protoPath: '' }),
    );
    expect(error).toMatchObject({ code: 'REFLECTION_FAILED', remedy: expect.stringContaining('.proto') });
  });

  test('reads a file saved on Windows, and names the line of a broken one', async () => {
    const { host } = await startGrpcServer();
    const createProtoFiles = (text: string) => ({ files: { ...PROTOS.files, 'protos/shop.proto': text } });
    const saved = `\uFEFF${PROTOS.files['protos/shop.proto'].replaceAll('\n', '\r\n')}`;
    const request = createCallRequest(host, 'Echo', [{}], { protoPath: 'protos\\shop.proto' });
    expect((await runSingleRequest(request, {}, createProtoFiles(saved))).outcome).toBe('passed');
    const { error } = await runSingleRequest(request, {}, createProtoFiles('syntax = "proto3";\nmessage {'));
    expect(error).toMatchObject({ code: 'INVALID_PROTO', place: { line: 2 } });
  });

  test('an import obeys the file policy', async () => {
    const importPaths = [{ path: `${createTemporaryDirectory(PROTOS.files)}/shared`, enabled: true }];
    const request = createCallRequest((await startGrpcServer()).host, 'Echo');
    const elsewhere = { config: { protobuf: { importPaths } } };
    expect((await runSingleRequest(request, {}, elsewhere)).outcome).toBe('passed');
    expect((await runSingleRequest(request, { policy: { readableFolders: [] } }, elsewhere)).error.code).toBe(
      'FILE_NOT_ALLOWED',
    );
    expect((await runSingleRequest(request, {}, { config: {} })).error.message).toContain(
      'imports "common/money.proto"',
    );
  });
});

describe('verdicts', () => {
  test("a code other than OK fails, unless the request's own checks assert on it", async () => {
    const { host } = await startGrpcServer();
    const createFailingCall = (overrides = {}) => createCallRequest(host, 'Fail', [{ item_name: 'lamp' }], overrides);
    const requests = [
      createFailingCall(),
      createFailingCall({ assertions: toEnabledEntries({ 'res.responseTime': 'lt 60000' }) }),
      createFailingCall({ assertions: toEnabledEntries({ 'res.status': 'eq 5', 'res.statusText': 'eq no lamp' }) }),
      createFailingCall({ tests: "test('missing', () => expect(res.getStatus()).to.equal(5))" }),
      createCallRequest(host, 'List', [{ item_name: 'break' }]),
    ];
    const shared = { tests: "test('no HTTP error', () => expect(res.status).to.be.below(400))" };
    const all = await runForResults(createSerializedCollection('bru', requests, { ...PROTOS, shared }));
    expect(all.map(({ outcome }) => outcome)).toEqual(['failed', 'failed', 'passed', 'passed', 'failed']);
    expect(listFailureMessages(all[0])).toEqual([expect.stringContaining('5 NOT_FOUND (no lamp)')]);
    expect(all[0].response).toMatchObject({ status: 0, detail: { code: 5 } });
  });

  test.each([
    ['Flood', {}, { maxMessages: 7 }, 'count', 7],
    ['Flood', {}, { maxTranscriptBytes: 1000 }, 'bytes', 10],
    ['Hold', { item_name: 'a' }, { idleTimeoutMs: 50 }, 'idle', 1],
    ['Hold', {}, { maxDurationMs: 500 }, 'timeout', 0],
  ])('%s %j ends at %j', async (method, message, stream, stopReason, count) => {
    const { host, waitUntilAllClosed } = await startGrpcServer();
    const result = await runSingleRequest(createCallRequest(host, method, [message]), { stream: { ...stream } });
    expect(result.response.detail).toMatchObject({ stopReason, name: 'CANCELLED' });
    expect(parseBody(result)).toHaveLength(count);
    expect(result.outcome).toBe(count ? 'passed' : 'failed');
    await waitUntilAllClosed();
  });

  test('a stalled call ends at its deadline', async () => {
    const { host, waitUntilAllClosed } = await startGrpcServer();
    const result = await runSingleRequest(createCallRequest(host, 'Stall'), { timeoutMs: 500 });
    expect(result).toMatchObject({ outcome: 'failed', response: { detail: { name: 'DEADLINE_EXCEEDED' } } });
    await waitUntilAllClosed();
  });

  test('a reset fails the call', async () => {
    const { host, calls, sockets } = await startGrpcServer();
    const running = runSingleRequest(createCallRequest(host, 'Hold', [{ item_name: 'a' }]));
    await expect.poll(() => calls, { timeout: 9000 }).toHaveLength(1);
    sockets[0].resetAndDestroy();
    expect((await running).outcome).toBe('failed');
  });

  test('cancellation ends the call and its connection', async () => {
    const { host, calls, waitUntilAllClosed } = await startGrpcServer();
    const cancel = new AbortController();
    const running = runSingleRequest(createCallRequest(host, 'Stall'), { signal: cancel.signal });
    await expect.poll(() => calls, { timeout: 9000 }).toHaveLength(1);
    cancel.abort();
    expect((await running).skipReason).toBe('cancelled');
    await waitUntilAllClosed();
  });
});

describe('reaching the server', () => {
  test('reports a peer that is unresponsive, not listening or not gRPC', async () => {
    const silent = await listenOnLoopback(createServer((socket) => socket.resume()));
    expect((await runSingleRequest(createCallRequest(silent.host, 'Echo'), { timeoutMs: 200 })).error.code).toBe(
      'TIMEOUT',
    );
    await silent.waitUntilAllClosed();
    expect((await runSingleRequest(createCallRequest((await startServer()).url, 'Echo'))).error.message).toContain(
      'HTTP/2',
    );
    const closedServer = createServer();
    const { host } = await listenOnLoopback(closedServer);
    closedServer.close();
    expect((await runSingleRequest(createCallRequest(host, 'Echo'))).error.code).toBe('CONNECTION_REFUSED');
  });

  test('the guard, secret confinement and a dry run each prevent the connection', async () => {
    const { host, sockets } = await startGrpcServer();
    expect(
      (await runSingleRequest(createCallRequest(host, 'Echo'), { policy: { allowPrivate: false } })).error.code,
    ).toBe('SSRF_BLOCKED');
    const confined = { policy: { confineSecrets: true }, secrets: { key: 'sesame-123456' }, variables: { host } };
    const leaking = createCallRequest('{{host}}', 'Echo', [{ item_name: 'sesame-123456' }]);
    expect((await runSingleRequest(leaking, confined)).error.code).toBe('SECRET_BLOCKED');
    const root = createSerializedCollection('bru', [createCallRequest(host, 'Echo', [{ id: 1 }], { protoPath: '' })]);
    const { request } = await createRunner().runRequest(root, 'r0', { dryRun: true });
    expect(request).toMatchObject({ url: `http://${host}/shop.Shop/Echo`, body: '{"id":1}' });
    expect(sockets).toHaveLength(0);
  });

  test('checks TLS, and presents a client certificate', async () => {
    const { ca, issueCertificate: issue } = createAuthority();
    const [serverIdentity, user] = [issue(['localhost']), issue(['alice'])];
    const pair = { cert_chain: Buffer.from(serverIdentity.cert), private_key: Buffer.from(serverIdentity.key) };
    const credentials = ServerCredentials.createSsl(Buffer.from(ca), [pair], true);
    const { port } = await startGrpcServer({ credentials, reflection: 'v1' });
    const request = createCallRequest(`grpcs://localhost:${port}`, 'Echo', [{}], { protoPath: '' });
    const certs = [{ domain: 'localhost', type: 'cert', certFilePath: 'user.pem', keyFilePath: 'user.key' }];
    const asUser = {
      config: { clientCertificates: { certs } },
      files: { 'user.pem': user.cert, 'user.key': user.key },
    };
    expect((await runSingleRequest(request, {}, asUser)).error.code).toBe('TLS_UNTRUSTED');
    expect((await runSingleRequest(request, { tls: { ca } })).error.remedy).toContain('client certificate');
    expect((await runSingleRequest(request, { tls: { ca } }, asUser)).outcome).toBe('passed');
  });

  test('tunnels through a proxy', async () => {
    const { host, port } = await startGrpcServer();
    const tunnelTargets = [];
    const proxy = await listenOnLoopback(
      createHttpServer().on('connect', ({ url }, socket) => {
        tunnelTargets.push(url);
        socket.write('HTTP/1.1 200 OK\r\n\r\n');
        socket.pipe(connect(port, '127.0.0.1').on('error', () => {})).pipe(socket);
      }),
    );
    expect(
      (await runSingleRequest(createCallRequest(host, 'Echo'), { proxyEnv: { http_proxy: proxy.host } })).outcome,
    ).toBe('passed');
    expect(tunnelTargets).toEqual([host]);
  });
});
