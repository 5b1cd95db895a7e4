import { createHash } from 'node:crypto';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { createServer as createTcpServer } from 'node:net';
import { startServer } from '@kennel/test-kit';
import { createAuthority } from '@kennel/test-kit/certificates';
import { Server as SocketIo } from 'socket.io';
import { describe, expect, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { runForResults } from '../support.ts';
import {
  createSerializedCollection,
  DIALECTS,
  listenOnLoopback,
  listFailureMessages,
  toEnabledEntries,
} from './support.ts';

const echoMessages = (socket) => socket.on('message', (data) => socket.send(String(data)));
const SHORT_BOUNDS = { idleTimeoutMs: 200, includePayloads: true };

async function startWebSocketServer(onConnection = echoMessages, server = createServer()) {
  const handshakes = [];
  new WebSocketServer({ server })
    .on('headers', (headers) => headers.push('Set-Cookie: sid=abcdef123456'))
    .on('connection', (socket, request) => {
      handshakes.push(request);
      onConnection(socket.on('error', () => {}));
    });
  return { handshakes, ...(await listenOnLoopback(server)) };
}

/** Completes the handshake, writes `bytes`, and then ignores all frames, including a close frame. */
function startRawServer(bytes = Buffer.alloc(0)) {
  return listenOnLoopback(
    createServer().on('upgrade', ({ headers }, socket) => {
      const key = `${headers['sec-websocket-key']}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`;
      const accept = createHash('sha1').update(key).digest('base64');
      const head = `HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`;
      socket.resume().write(Buffer.concat([Buffer.from(head), bytes]));
    }),
  );
}

function createSessionRequest(url: string, contents: string[] = [], overrides = {}) {
  const ws = contents.map((content, index) => ({ name: `m${index + 1}`, type: 'text', content }));
  return { type: 'ws-request', url, body: { mode: 'ws', ws }, ...overrides };
}

const runSingleRequest = async (request: object, websocket = {}, options = {}) =>
  (await runForResults(createSerializedCollection('bru', [request]), { websocket, ...options }))[0];
const formatTranscript = ({ response }) =>
  response.detail.transcript.map((entry) => `${entry.direction} ${entry.payload}`);

describe.each(DIALECTS)('from a .%s file', (dialect) => {
  test('runs a session with auth, a subprotocol and cookies; only scripts see payloads', async () => {
    const { host, handshakes, waitUntilAllClosed } = await startWebSocketServer();
    const request = createSessionRequest('ws://{{host}}/chat?room=1', ['hello {{name}}'], {
      headers: toEnabledEntries({ 'Sec-WebSocket-Protocol': 'chat, other' }),
      auth: { mode: 'basic', basic: { username: 'u', password: 'p' } },
      tests: `test('res', () => expect([res.getBody()[1].payload, res.getStatus(), res.getStopReason(), res.stopReason,
        res.statusText, res.getCloseCode(), res.getSessionTruncated()])
        .to.eql(['hello Ada', 0, 'count', 'count', 'count', null, true]));`,
    });
    const [result] = await runForResults(createSerializedCollection(dialect, [request, request]), {
      variables: { host, name: 'Ada' },
      websocket: { maxMessages: 1 },
    });
    expect(result.checks).toMatchObject([{ status: 'pass' }]);
    expect(result.response.detail.transcript).toEqual([
      { direction: 'sent', type: 'text', bytes: 9, title: 'm1', offset_ms: expect.any(Number) },
      { direction: 'received', type: 'text', bytes: 9, offset_ms: expect.any(Number) },
    ]);
    expect(JSON.stringify(result)).not.toContain('hello Ada');
    expect(result.response.headers).toMatchObject({ 'sec-websocket-protocol': 'chat', 'set-cookie': ['sid=[secret]'] });
    expect(handshakes[1]).toMatchObject({
      url: '/chat?room=1',
      headers: { authorization: 'Basic dTpw', cookie: 'sid=abcdef123456' },
    });
    await waitUntilAllClosed();
  });

  test('sends only the selected message, and pings at keepAliveInterval', async () => {
    const { host } = await startWebSocketServer((socket) => socket.once('ping', () => socket.send('pinged')));
    const request = createSessionRequest(host, ['a', 'b'], { settings: { keepAliveInterval: 20, timeout: 0 } });
    request.body.ws[1].selected = true;
    const [result] = await runForResults(createSerializedCollection(dialect, [request]), {
      websocket: { maxMessages: 1, includePayloads: true },
    });
    expect(formatTranscript(result).filter((line) => !line.endsWith(' '))).toEqual(['sent b', 'received pinged']);
    expect(result.response.detail.transcript.map(({ type }) => type)).toEqual(expect.arrayContaining(['ping', 'pong']));
  });
});

test('waits sendIntervalMs between messages, without triggering the idle timeout', async () => {
  const result = await runSingleRequest(createSessionRequest((await startWebSocketServer()).host, ['a', 'b']), {
    ...SHORT_BOUNDS,
    sendIntervalMs: 400,
  });
  expect(formatTranscript(result)).toEqual(['sent a', 'received a', 'sent b', 'received b']);
  expect(result.response.detail).toMatchObject({ stopReason: 'idle', truncated: false });
});

test('names the unsent messages, and fails', async () => {
  const bounds = { sendIntervalMs: 60_000, maxMessages: 1 };
  const result = await runSingleRequest(
    createSessionRequest((await startWebSocketServer()).host, ['a', 'b', 'c']),
    bounds,
  );
  expect(result.response.detail.unsent).toEqual(['m2', 'm3']);
  expect(listFailureMessages(result)).toEqual([expect.stringContaining('"m2", "m3"')]);
});

test('masks text, binary frames and the close reason, before truncating them', async () => {
  const { host } = await startWebSocketServer((socket) =>
    socket.on('message', (data) => {
      socket.send(Buffer.concat([Buffer.from([255]), data]));
      socket.close(1000, data);
    }),
  );
  const result = await runSingleRequest(
    createSessionRequest(host, ['{{token}} and more']),
    { ...SHORT_BOUNDS, maxFrameBytes: 9 },
    { variables: { token: 'sesame-123456' } },
  );
  expect(result.response.detail.transcript).toMatchObject([
    { payload: '[secret] ', payload_truncated: true, bytes: 22 },
    { type: 'binary', payload: Buffer.from('\xff[secret]', 'latin1').toString('base64'), bytes: 23 },
    { type: 'close', close_code: 1000, payload: '[secret] ' },
  ]);
  expect(JSON.stringify(result)).not.toContain('sesame');
  expect(result.outcome).toBe('passed');
});

test('a template in a frame stays text', async () => {
  const { host } = await startWebSocketServer((socket) => socket.send('{{pin}}'));
  const first = createSessionRequest(host, [], { script: { res: "bru.setVar('got', res.body[0].payload)" } });
  const [, second] = await runForResults(
    createSerializedCollection('bru', [first, createSessionRequest(host, ['{{got}}'])]),
    {
      variables: { pin: '4711' },
      websocket: { ...SHORT_BOUNDS, maxMessages: 1 },
    },
  );
  expect(formatTranscript(second)[0]).toBe('sent {{pin}}');
});

describe('a peer', () => {
  const repeatFrame = (bytes: number[], times: number) => Buffer.from(Array(times).fill(bytes).flat());

  test.each([
    ['that floods', repeatFrame([0x81, 1, 97], 5000), {}, 'count', 50],
    ['that floods bytes', repeatFrame([0x81, 1, 97], 5000), { maxTranscriptBytes: 9 }, 'bytes', 10],
    ['that floods pings', repeatFrame([0x89, 0], 5000), { maxTranscriptBytes: 128 * 99 }, 'bytes', 100],
    ['that sends nothing', undefined, { maxDurationMs: 600, idleTimeoutMs: 10 }, 'timeout', 0],
  ])('%s and never closes is stopped', async (_, bytes, bounds, stopReason, length) => {
    const { host, waitUntilAllClosed } = await startRawServer(bytes);
    const { detail } = (await runSingleRequest(createSessionRequest(host), bounds)).response;
    expect(detail).toMatchObject({ stopReason, truncated: true, closeCode: null });
    expect(detail.transcript).toHaveLength(length);
    await waitUntilAllClosed();
  });

  test('that breaks the protocol fails the request', async () => {
    const { host, waitUntilAllClosed } = await startRawServer(repeatFrame([0x8f, 0], 1));
    const result = await runSingleRequest(createSessionRequest(host));
    expect(result.response.detail.stopReason).toBe('error');
    expect(listFailureMessages(result)).toEqual([expect.stringContaining('opcode')]);
    await waitUntilAllClosed();
  });

  test.each([
    [1008, (socket) => socket.close(1008, 'no')],
    [1006, (socket) => socket.terminate()],
  ])('that ends with %i fails the request, unless a test expects it', async (closeCode, end) => {
    const { host } = await startWebSocketServer((socket) => socket.on('message', () => end(socket)));
    expect(await runSingleRequest(createSessionRequest(host, ['a']))).toMatchObject({
      outcome: 'failed',
      response: { detail: { closeCode } },
    });
    const tests = `test('refused', () => expect(res.getCloseCode()).to.equal(${closeCode}))`;
    expect((await runSingleRequest(createSessionRequest(host, ['a'], { tests }))).outcome).toBe('passed');
  });

  test('that refuses the handshake or stalls in it is an error', async () => {
    const { port } = await startServer((_, response) => void response.writeHead(401).end());
    expect((await runSingleRequest(createSessionRequest(`localhost:${port}`))).error).toMatchObject({
      code: 'HANDSHAKE_REFUSED',
      message: expect.stringContaining('401 Unauthorized'),
    });
    const { host, waitUntilAllClosed } = await listenOnLoopback(createTcpServer((socket) => socket.resume()));
    expect((await runSingleRequest(createSessionRequest(host), { maxDurationMs: 100 })).error.code).toBe('TIMEOUT');
    await waitUntilAllClosed();
  });
});

test('follows a redirect, without its credentials, and checks TLS', async () => {
  const { ca, issueCertificate: issue } = createAuthority();
  const { cert, key } = issue(['127.0.0.1']);
  const { host, handshakes } = await startWebSocketServer(echoMessages, createSecureServer({ cert, key }));
  const { url } = await startServer((_, response) => void response.writeHead(302, { location: `wss://${host}` }).end());
  const request = createSessionRequest(url, ['a'], { auth: { mode: 'bearer', bearer: { token: 'sesame-123456' } } });
  expect((await runSingleRequest(request)).error.code).toBe('TLS_UNTRUSTED');
  expect((await runSingleRequest(request, { maxMessages: 1 }, { tls: { ca } })).outcome).toBe('passed');
  expect(handshakes[0].headers.authorization).toBeUndefined();
});

test('the guard and secret confinement prevent the connection', async () => {
  const { host, sockets } = await startWebSocketServer();
  expect((await runSingleRequest(createSessionRequest(host), {}, { policy: { allowPrivate: false } })).error.code).toBe(
    'SSRF_BLOCKED',
  );
  const confined = { policy: { confineSecrets: true }, secrets: { key: 'sesame-123456' }, variables: { host } };
  expect((await runSingleRequest(createSessionRequest('{{host}}', ['sesame-123456']), {}, confined)).error.code).toBe(
    'SECRET_BLOCKED',
  );
  expect(sockets).toHaveLength(0);
});

test('cancellation ends the session', async () => {
  const cancel = new AbortController();
  const { host, waitUntilAllClosed } = await startWebSocketServer((socket) =>
    socket.on('message', () => cancel.abort()),
  );
  const bounds = { maxDurationMs: 600_000, idleTimeoutMs: 0 };
  expect(
    (await runSingleRequest(createSessionRequest(host, ['a']), bounds, { signal: cancel.signal })).skipReason,
  ).toBe('cancelled');
  await waitUntilAllClosed();
});

test('talks to socket.io, and responds to its pings only with engineIoKeepalive', async () => {
  const server = createServer();
  new SocketIo(server, { pingInterval: 100, pingTimeout: 500 }).on('connection', (socket) =>
    socket.on('greet', (name) => socket.emit('greeting', `hello ${name}`)),
  );
  const { host } = await listenOnLoopback(server);
  const request = createSessionRequest(`ws://${host}/socket.io/?EIO=4&transport=websocket`, [
    '40',
    '42["greet","Ada"]',
  ]);
  const bounds = { includePayloads: true, sendIntervalMs: 300, maxMessages: 10 };
  const kept = await runSingleRequest(request, { ...bounds, engineIoKeepalive: true });
  expect(formatTranscript(kept)).toEqual(
    expect.arrayContaining(['received 42["greeting","hello Ada"]', 'received 2', 'sent 3']),
  );
  expect(kept.response.detail.stopReason).toBe('count');
  expect((await runSingleRequest(request, bounds)).response.detail.stopReason).toBe('closed');
});

test('a 2 from a server that is not engine.io gets no pong', async () => {
  const result = await runSingleRequest(createSessionRequest((await startWebSocketServer()).host, ['2']), {
    ...SHORT_BOUNDS,
    engineIoKeepalive: true,
  });
  expect(formatTranscript(result)).toEqual(['sent 2', 'received 2']);
});
