import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { createTemporaryDirectory, startServer } from '@kennel/test-kit';
import { expect, test, vi } from 'vitest';
import { createClient, listen, OK_RESPONSE, startRawServer } from './support.ts';

test('sends a request and reads the response', async () => {
  const server = await startServer((request, response) => response.writeHead(201, 'Made').end(request.body));
  const response = await createClient().send(`${server.url}/a b?q=é#x`, {
    method: 'post',
    body: Buffer.from('hé'),
  });
  expect(server.received).toMatchObject([{ method: 'POST', url: '/a%20b?q=%C3%A9' }]);
  expect(response).toMatchObject({
    status: 201,
    statusText: 'Made',
    body: Buffer.from('hé'),
    addressClass: 'loopback',
  });
});

test('merges repeated response headers as Node does', async () => {
  const lines = 'Set-Cookie: a=1|Set-Cookie: b=2|X-A: 1 |x-a: 2|ETag: x|ETag: y|X-L: \xe9|X-E:|Constructor: c';
  const server = await startRawServer((socket) =>
    socket.write(`HTTP/1.1 204 No Content\r\n${lines.replaceAll('|', '\r\n')}\r\n\r\n`, 'latin1'),
  );
  expect(Object.entries((await createClient().send(server.url)).headers)).toEqual([
    ['set-cookie', ['a=1', 'b=2']],
    ['x-a', '1, 2'],
    ['etag', 'x'],
    ['x-l', 'é'],
    ['x-e', ''],
    ['constructor', 'c'],
  ]);
});

test.each(['100 Continue', '103 Early Hints'])('skips an unsolicited %s', async (interim) => {
  const server = await startRawServer((socket) => socket.write(`HTTP/1.1 ${interim}\r\n\r\n${OK_RESPONSE}`));
  const { send } = createClient();
  for (const method of ['POST', 'POST']) {
    expect(await send(server.url, { method })).toMatchObject({ status: 200, body: Buffer.from('ok') });
  }
});

test('skips a repeated and fragmented 100 Continue', async () => {
  const server = await startRawServer((socket) =>
    socket.write('HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 10', () =>
      setTimeout(() => socket.write(`0 Continue\r\n\r\n${OK_RESPONSE}`), 20),
    ),
  );
  expect((await createClient().send(server.url, { method: 'POST' })).status).toBe(200);
});

test('keeps one connection alive, and opens another when the server has closed it', async () => {
  const server = await startRawServer((socket) => socket.write(OK_RESPONSE));
  const { send } = createClient();
  for (const method of ['GET', 'OPTIONS', 'get']) await send(server.url, { method });
  expect(server.sockets).toHaveLength(1);
  await Promise.all(server.sockets.map((socket) => once(socket.end(), 'close')));
  const onResend = vi.fn();
  expect((await send(server.url, { onResend })).status).toBe(200);
  expect(onResend).not.toHaveBeenCalled();
  expect(server.sockets).toHaveLength(2);
});

test.each([
  ['announces a keep-alive timeout of 1 s', OK_RESPONSE.replace('\r\n', '\r\nKeep-Alive: timeout=1\r\n'), ''],
  ['sends an unsolicited response', OK_RESPONSE, 'HTTP/1.1 408 Request Timeout\r\nContent-Length: 0\r\n\r\n'],
])('opens another connection to a server that %s', async (_, rawResponse, unsolicited) => {
  const server = await startRawServer((socket) => socket.write(rawResponse));
  const { send } = createClient();
  await send(server.url);
  if (unsolicited)
    await Promise.all(server.sockets.map((socket) => socket.write(unsolicited) && once(socket, 'close')));
  const onResend = vi.fn();
  expect((await send(server.url, { onResend })).status).toBe(200);
  expect(onResend).not.toHaveBeenCalled();
  expect(server.sockets).toHaveLength(2);
});

test('resends a GET once after a reused connection closes, and never after a new one does', async () => {
  const server = await startRawServer((socket, text) =>
    text.includes('/drop') ? socket.destroy() : socket.write(OK_RESPONSE),
  );
  const { send } = createClient();
  const onResend = vi.fn();
  await Promise.all([send(server.url), send(server.url)]);
  await expect(send(`${server.url}/drop`, { onResend })).rejects.toMatchObject({ code: 'CONNECTION_CLOSED' });
  expect([onResend.mock.calls.length, server.sockets.length]).toEqual([1, 3]);
  await expect(createClient().send(`${server.url}/drop`, { onResend })).rejects.toMatchObject({
    code: 'CONNECTION_CLOSED',
  });
  expect([onResend.mock.calls.length, server.sockets.length]).toEqual([1, 4]);
});

test('runs requests concurrently', async () => {
  const pendingResponses: (() => void)[] = [];
  const server = await startServer((request, response) => {
    if (pendingResponses.push(() => response.end(request.url)) === 3) for (const respond of pendingResponses) respond();
  });
  const { send } = createClient();
  const responses = await Promise.all(['/a', '/b', '/c'].map((path) => send(server.url + path)));
  expect(responses.map(({ body }) => String(body))).toEqual(['/a', '/b', '/c']);
});

test('gives connection-bound auth a dedicated connection', async () => {
  const server = await startRawServer((socket) => socket.write(OK_RESPONSE));
  const { send, transport } = createClient();
  const request = { method: 'GET', url: new URL(server.url), headers: [] };
  await send(server.url);
  await transport.withDedicatedConnection(async (sendDedicated) => [
    await sendDedicated(request),
    await sendDedicated(request),
  ]);
  await vi.waitFor(() => expect(server.sockets.map(({ closed }) => closed)).toEqual([false, true]));
});

test('streams an upload with its length', async () => {
  const server = await startServer(() => ({}));
  const chunk = Buffer.alloc(1 << 16, 'x');
  const body = { length: chunk.length * 64, open: () => Readable.from(Array(64).fill(chunk)) };
  await createClient().send(server.url, { method: 'PUT', body });
  expect(server.received[0]?.headers['content-length']).toBe(String(body.length));
  expect(server.received[0]?.body.length).toBe(body.length);
});

test.each([
  ['bytes', Buffer.alloc(1 << 25)],
  ['a stream', { length: 1 << 25, open: () => Readable.from(Array(512).fill(Buffer.alloc(1 << 16))) }],
])('continues after a server has responded without reading %s', async (_, body) => {
  const server = await listen(createServer((socket) => socket.once('data', () => socket.pause().write(OK_RESPONSE))));
  const { send } = createClient();
  expect((await send(server.url, { method: 'PUT', body })).status).toBe(200);
  expect((await send(server.url, { method: 'POST', timeoutMs: 5000 })).status).toBe(200);
});

test.each([4, 6])('reports an upload of 5 bytes with a declared length of %i', async (length) => {
  const server = await startRawServer(() => {});
  const body = { length, open: () => Readable.from([Buffer.from('hello')]) };
  await expect(createClient().send(server.url, { method: 'PUT', body })).rejects.toMatchObject({
    code: 'UPLOAD_FAILED',
    message: expect.stringContaining('its size changed'),
  });
});

test('reports an upload that cannot be read', async () => {
  const server = await startServer();
  const body = { length: 5, open: () => createReadStream(join(createTemporaryDirectory(), 'gone.bin')) };
  await expect(createClient().send(server.url, { method: 'PUT', body })).rejects.toMatchObject({
    code: 'UPLOAD_FAILED',
    message: expect.stringContaining('gone.bin'),
  });
});

test.each([
  ['sends nothing', '', 'did not respond'],
  ['stalls mid-body', 'HTTP/1.1 200 OK\r\nContent-Length: 100\r\n\r\nx', 'did not finish'],
])('times out on a server that %s, and closes the socket', async (_, partialResponse, expectedMessage) => {
  const server = await startRawServer((socket) => socket.write(partialResponse));
  await expect(createClient().send(server.url, { timeoutMs: 400 })).rejects.toMatchObject({
    code: 'TIMEOUT',
    message: expect.stringMatching(`${expectedMessage}.*timeout of 400ms exceeded`),
  });
  await vi.waitFor(() => expect(server.sockets[0]?.closed).toBe(true));
});

test('times out in a TLS handshake, and closes the socket', async () => {
  const server = await listen(createServer((socket) => socket.resume()));
  const response = createClient().send(`https://127.0.0.1:${server.port}`, { timeoutMs: 300 });
  await expect(response).rejects.toMatchObject({ code: 'TIMEOUT' });
  await vi.waitFor(() => expect(server.sockets[0]?.closed).toBe(true));
});

test('aborts on a signal, and sends nothing if it is already aborted', async () => {
  const controller = new AbortController();
  const server = await startRawServer(() => controller.abort('enough'));
  const { send } = createClient();
  for (const _ of ['during', 'before']) {
    const response = send(server.url, { signal: controller.signal });
    await expect(response).rejects.toMatchObject({ code: 'ABORTED', cause: 'enough' });
  }
  await vi.waitFor(() => expect(server.sockets.map(({ closed }) => closed)).toEqual([true]));
});

test('closing the transport cancels the requests in flight', async () => {
  const { send, transport } = createClient();
  const server = await startRawServer(() => transport.close());
  await expect(send(server.url)).rejects.toMatchObject({ code: 'ABORTED' });
});

test.each([
  ['closes at once', '', 'CONNECTION_CLOSED'],
  ['closes mid-body', 'HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nx', 'CONNECTION_CLOSED'],
  ['closes mid-body as announced', 'HTTP/1.0 200 OK\r\nContent-Length: 9\r\n\r\nx', 'CONNECTION_CLOSED'],
  ['closes mid-chunk', 'HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n5\r\nx', 'CONNECTION_CLOSED'],
  ['uses another protocol', 'SSH-2.0-OpenSSH\r\n', 'MALFORMED_RESPONSE'],
  ['sends a bad chunk', 'HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n', 'MALFORMED_RESPONSE'],
  ['sends huge headers', `HTTP/1.1 200 OK\r\nX: ${'x'.repeat(20_000)}\r\n\r\n`, 'RESPONSE_TOO_LARGE'],
  ['announces a huge body', 'HTTP/1.1 200 OK\r\nContent-Length: 9999999999\r\n\r\nx', 'RESPONSE_TOO_LARGE'],
])('reports a server that %s', async (_, rawResponse, code) => {
  const server = await startRawServer((socket) => socket.end(rawResponse));
  await expect(createClient().send(server.url)).rejects.toMatchObject({ code, remedy: expect.any(String) });
});

test('reports a reset in the middle of a body', async () => {
  const server = await startRawServer((socket) =>
    socket.write('HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nx', () => socket.resetAndDestroy()),
  );
  await expect(createClient().send(server.url)).rejects.toMatchObject({
    code: 'CONNECTION_CLOSED',
    message: expect.stringContaining('ECONNRESET'),
  });
});

test('reads a body that ends with the connection', async () => {
  const server = await startRawServer((socket) => socket.end('HTTP/1.0 200 OK\r\n\r\nall of it'));
  expect(String((await createClient().send(server.url)).body)).toBe('all of it');
});

test('rejects an unbounded body', async () => {
  const server = await startServer((_, response) => {
    const writeChunk = () => response.write(Buffer.alloc(1 << 16), (error) => error || writeChunk());
    writeChunk();
  });
  await expect(createClient().send(server.url, { maxResponseBytes: 1 << 20 })).rejects.toMatchObject({
    message: 'The response is larger than the limit of 1 MB',
  });
});

test.each(['127.0.0.1', 'localhost'])('reports a closed port at %s', async (host) => {
  const server = createServer();
  const { port } = await listen(server);
  await once(server.close(), 'close');
  await expect(createClient().send(`http://${host}:${port}`)).rejects.toMatchObject({
    code: 'CONNECTION_REFUSED',
    message: `Nothing is listening at ${host}:${port} (connect ECONNREFUSED 127.0.0.1:${port})`,
    cause: expect.any(Error),
  });
});

test('rejects an invalid protocol, method or header name', async () => {
  const { url, received } = await startServer();
  const { send } = createClient();
  await expect(send(url.replace('http', 'ftp'))).rejects.toMatchObject({ code: 'UNSUPPORTED_PROTOCOL' });
  await expect(send(url, { method: 'GET /x' })).rejects.toMatchObject({ code: 'INVALID_REQUEST' });
  await expect(send(url, { headers: [['{{name}}', 'x']] })).rejects.toThrow('"{{name}}" is not a valid header name');
  expect(received).toEqual([]);
});
