import { createSecureServer } from 'node:http2';
import { createServer } from 'node:https';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { createAuthority } from '@kennel/test-kit/certificates';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createBrowserTransport } from '../src/browser/index.ts';
import { createHttp2Transport } from '../src/http2/index.ts';
import { createAddressGuard, createHttpTransport } from '../src/index.ts';
import { listen } from './support.ts';

const { ca, issueCertificate: issue } = createAuthority();
const { cert, key } = issue(['api.test']);

const ROUTES = {
  '/gzip': (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('x'.repeat(5000))),
  '/moved': (response) => response.writeHead(302, { location: '/', 'set-cookie': ['a=1', 'b=2'] }).end(),
  '/open-head': () => {},
  '/open': (response) => response.write('a'),
  '/reset': (response, sockets) => response.write('a', () => setTimeout(() => sockets.at(-1).destroy(), 20)),
};

describe.each([
  { client: 'bruno', create: createHttpTransport, offersHttp2: true, version: '1.1' },
  { client: 'http2', create: createHttp2Transport, offersHttp2: true, version: '2.0' },
  { client: 'http2', create: createHttp2Transport, offersHttp2: false, version: '1.1' },
  { client: 'browser', create: createBrowserTransport, offersHttp2: true, version: '2.0' },
  { client: 'browser', create: createBrowserTransport, offersHttp2: false, version: '1.1' },
])('the $client transport, over HTTP/$version', ({ create, offersHttp2, version }) => {
  async function startServerAndTransport(allowPrivate = true) {
    const server = (offersHttp2 ? createSecureServer : createServer)(
      { cert, key, allowHTTP1: true },
      async (request, response) => {
        const { method, url, headers, httpVersion } = request;
        if (ROUTES[url]) ROUTES[url](response, sockets);
        else response.end(JSON.stringify({ method, url, headers, httpVersion, body: await text(request) }));
      },
    );
    const { port, sockets } = await listen(server);
    // Only this resolver resolves the name, so a connection proves that the address was pinned.
    const transport = create({ guard: createAddressGuard({ allowPrivate, resolve: async () => ['127.0.0.1'] }) });
    onTestFinished(() => transport.close());
    const send = (path: string, request = {}, host = 'api.test') =>
      transport.send({
        method: 'GET',
        url: new URL(`https://${host}:${port}${path}`),
        headers: [],
        tls: { ca },
        ...request,
      });
    const waitUntilAllClosed = () =>
      expect.poll(() => sockets.every(({ destroyed }) => destroyed), { timeout: 3000 }).toBe(true);
    return { send, sockets, waitUntilAllClosed, transport, port };
  }

  test('sends requests over one connection to the pinned address', async () => {
    const { send, sockets } = await startServerAndTransport();
    for (const body of [Buffer.from('hi'), { length: 2, open: () => Readable.from([Buffer.from('hi')]) }]) {
      const response = await send('/a?b=1', { method: 'OPTIONS', headers: [['X-Note', 'a\r\nb']], body });
      expect(response).toMatchObject({ status: 200, statusText: 'OK', addressClass: 'loopback' });
      expect(JSON.parse(String(response.body))).toMatchObject({
        ...{ method: 'OPTIONS', url: '/a?b=1', httpVersion: version, body: 'hi' },
        headers: { 'x-note': 'ab', 'content-length': '2' },
      });
    }
    expect(sockets).toHaveLength(1);
  });

  test.each(['POST', 'PUT', 'PATCH', 'DELETE', 'TRACE', 'PURGE'])(
    'opens and closes a connection for each %s',
    async (method) => {
      const { send, sockets } = await startServerAndTransport();
      await send('/');
      for (const _ of [1, 2]) expect((await send('/', { method })).status).toBe(200);
      await expect.poll(() => sockets.map(({ destroyed }) => destroyed)).toEqual([false, true, true]);
    },
  );

  test('sends POSTs over one dedicated connection for connection-bound auth', async () => {
    const { transport, sockets, port, waitUntilAllClosed } = await startServerAndTransport();
    const request = {
      method: 'POST',
      url: new URL(`https://api.test:${port}`),
      headers: [],
      tls: { ca },
      body: Buffer.from('hi'),
    };
    await transport.withDedicatedConnection(async (send) => [await send(request), await send(request)]);
    expect(sockets).toHaveLength(1);
    await waitUntilAllClosed();
  });

  test.each([
    ['no other header', []],
    ['Expect', [['Expect', '100-continue']]],
    ['Content-Length', [['Content-Length', '2']]],
  ])('sends a header value beyond Latin-1 in UTF-8, after %s', async (_, others) => {
    const { send } = await startServerAndTransport();
    const value = 'a東京bà';
    const headers = [...others, ['X-City', value], ['Content-Disposition', value], ['X-Latin', 'é']];
    const echo = JSON.parse(String((await send('/', { method: 'POST', headers, body: Buffer.from('hi') })).body));
    const utf8 = Buffer.from(value).toString('latin1');
    expect(echo).toMatchObject({ body: 'hi', headers: { 'x-city': utf8, 'content-disposition': utf8 } });
  });

  test('reports an upload that is shorter than its declared length', async () => {
    const { send } = await startServerAndTransport();
    const body = { length: 3, open: () => Readable.from([Buffer.from('hi')]) };
    await expect(send('/open-head', { method: 'PUT', body })).rejects.toMatchObject({ code: 'UPLOAD_FAILED' });
  });

  test('rejects an untrusted or mismatched certificate unless verify is false', async () => {
    const { send } = await startServerAndTransport();
    expect((await send('/', { tls: { verify: false } })).status).toBe(200);
    await expect(send('/', { tls: {} })).rejects.toMatchObject({ code: 'TLS_UNTRUSTED' });
    await expect(send('/', {}, 'other.test')).rejects.toMatchObject({ code: 'TLS_UNTRUSTED' });
  });

  test('opens no connection to a blocked address', async () => {
    const { send, sockets } = await startServerAndTransport(false);
    await expect(send('/')).rejects.toMatchObject({ code: 'SSRF_BLOCKED' });
    expect(sockets).toHaveLength(0);
  });

  test('leaves redirects and cookies to the caller', async () => {
    const { send } = await startServerAndTransport();
    expect(await send('/moved')).toMatchObject({ status: 302, headers: { 'set-cookie': ['a=1', 'b=2'] } });
  });

  test('decompresses within the limit', async () => {
    const { send } = await startServerAndTransport();
    expect((await send('/gzip')).body).toHaveLength(5000);
    await expect(send('/gzip', { maxResponseBytes: 999 })).rejects.toMatchObject({ code: 'RESPONSE_TOO_LARGE' });
  });

  test('ends an unbounded response by timeout, signal or watcher, and closes its socket', async () => {
    const { send, waitUntilAllClosed } = await startServerAndTransport();
    await expect(send('/open', { timeoutMs: 100 })).rejects.toMatchObject({ code: 'TIMEOUT' });
    await expect(send('/open', { inactivityTimeoutMs: 100 })).rejects.toMatchObject({ code: 'TIMEOUT' });
    await expect(send('/open', { signal: AbortSignal.timeout(100) })).rejects.toMatchObject({ code: 'ABORTED' });
    let onData: unknown;
    const stopped = new Promise((resolve) => {
      onData = resolve;
    });
    expect(String((await send('/open', { createBodyWatcher: () => ({ onData, stopped, onError() {} }) })).body)).toBe(
      'a',
    );
    await waitUntilAllClosed();
  });

  test('reports an interrupted response, and continues on a new connection', async () => {
    const { send, sockets, waitUntilAllClosed } = await startServerAndTransport();
    await expect(send('/reset')).rejects.toMatchObject({ code: 'CONNECTION_CLOSED' });
    await send('/');
    sockets.at(-1).destroy();
    await waitUntilAllClosed();
    expect((await send('/')).status).toBe(200);
  });
});
