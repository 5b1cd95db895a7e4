import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import http2 from 'node:http2';
import { createServer as createSecureServer } from 'node:https';
import { connect, createServer as createTcpServer, type Socket } from 'node:net';
import { inspect } from 'node:util';
import { startServer } from '@kennel/test-kit';
import { createAuthority } from '@kennel/test-kit/certificates';
import { expect, onTestFinished, test } from 'vitest';
import { createHttp2Transport } from '../src/http2/index.ts';
import { bypassesProxy, createAddressGuard, proxyFromEnvironment } from '../src/index.ts';
import { createClient, listen } from './support.ts';

const { ca, issueCertificate: issue } = createAuthority();
const { cert, key } = issue(['api.test', '127.0.0.1']);
const tls = { ca, onlyCa: true };

const startTlsServer = () =>
  listen(createSecureServer({ cert, key }, (request, response) => response.end(request.rawHeaders.join())));

function pipeToPort(socket: Socket, port: number) {
  socket.pipe(connect(port, '127.0.0.1').on('error', () => socket.destroy())).pipe(socket);
}

/** Responds to forwarded requests itself, and tunnels to loopback for any host. */
async function startHttpProxy(scheme = 'http', tunnelStatus = '200 OK') {
  const received: IncomingMessage[] = [];
  const server = scheme === 'https' ? createSecureServer({ cert, key }) : createServer();
  server.on('request', (request, response) => received.push(request) && response.end('from the proxy'));
  server.on('connect', (request, socket) => {
    received.push(request);
    socket.write(`HTTP/1.1 ${tunnelStatus}\r\n\r\n`);
    if (tunnelStatus === '200 OK') pipeToPort(socket, Number(request.url.split(':')[1]));
  });
  const { port } = await listen(server);
  return { url: `${scheme}://127.0.0.1:${port}`, port, received };
}

/** SOCKS 4, and SOCKS 5 for the user `u` with the password `secret`. Connects to loopback for any host. */
async function startSocksProxy() {
  const hosts: string[] = [];
  const server = createTcpServer(async (socket) => {
    const readPacket = async (reply?: number[]): Promise<Buffer> => {
      if (reply) socket.write(Buffer.from(reply));
      return (await once(socket, 'data'))[0];
    };
    const greeting = await readPacket();
    if (greeting[0] === 4) {
      hosts.push(greeting.subarray(4, 8).join('.'));
      socket.write(Buffer.from([0, 90, 0, 0, 0, 0, 0, 0]));
      return pipeToPort(socket, greeting.readUInt16BE(2));
    }
    if (String(await readPacket([5, 2])) !== '\x01\x01u\x06secret') return socket.end(Buffer.from([1, 1]));
    const request = await readPacket([1, 0]);
    hosts.push(request[3] === 1 ? request.subarray(4, 8).join('.') : String(request.subarray(5, -2)));
    socket.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
    return pipeToPort(socket, request.readUInt16BE(request.length - 2));
  });
  return { hosts, port: (await listen(server)).port };
}

test.each(['http', 'https'])('an %s proxy receives an http request with an absolute URL', async (scheme) => {
  const { url, received } = await startHttpProxy(scheme);
  const proxy = { url, username: 'u', password: 'p@:ss' };
  const response = await createClient().send('http://api.test:81/a?b=1', { proxy, tls });
  expect(String(response.body)).toBe('from the proxy');
  expect(received[0]?.url).toBe('http://api.test:81/a?b=1');
  expect(received[0]?.headers).toMatchObject({
    host: 'api.test:81',
    'proxy-authorization': `Basic ${btoa('u:p@:ss')}`,
  });
});

test.each(['http', 'https'])(
  'an %s proxy tunnels https, and its credentials do not reach the target',
  async (scheme) => {
    const [{ port }, { url, received }] = await Promise.all([startTlsServer(), startHttpProxy(scheme)]);
    const { send } = createClient();
    const request = { proxy: { url: url.replace('//', '//u:p%40ss@') }, tls };
    await send(`https://api.test:${port}`, request);
    const response = await send(`https://api.test:${port}`, request);
    expect(String(response.body)).toMatch(/^(?!.*proxy).*api\.test/i);
    expect(received.map(({ method, url, headers }) => [method, url, headers['proxy-authorization']])).toEqual([
      ['CONNECT', `api.test:${port}`, `Basic ${btoa('u:p@ss')}`],
    ]);
    await expect(send(`https://other.test:${port}`, request)).rejects.toMatchObject({ code: 'TLS_UNTRUSTED' });
  },
);

test.each([
  ['socks4', '127.0.0.1'],
  ['socks5', '127.0.0.1'],
  ['socks5h', 'api.test'],
])('%s receives the destination %s', async (scheme, host) => {
  const [plain, secure, { port, hosts }] = await Promise.all([startServer(), startTlsServer(), startSocksProxy()]);
  const { send } = createClient({}, { 'api.test': ['127.0.0.1'] });
  const request = {
    tls,
    proxy: { url: `${scheme}://127.0.0.1:${port}`, username: 'u', password: 'secret' },
  };
  expect((await send(`http://api.test:${plain.port}/a`, request)).status).toBe(200);
  expect((await send(`https://api.test:${secure.port}`, request)).status).toBe(200);
  expect([plain.received[0]?.url, ...hosts]).toEqual(['/a', host, host]);
});

test.each(['http', 'https'])('HTTP/2 to an %s URL is tunnelled through HTTP and SOCKS proxies', async (scheme) => {
  const server = scheme === 'https' ? http2.createSecureServer({ cert, key }) : http2.createServer();
  const { port } = await listen(server.on('request', (request, response) => response.end(request.httpVersion)));
  const [proxy, socks] = await Promise.all([startHttpProxy('https'), startSocksProxy()]);
  const transport = createHttp2Transport({ guard: createAddressGuard({ allowPrivate: true }) });
  onTestFinished(() => transport.close());
  for (const url of [proxy.url, `socks5://u:secret@127.0.0.1:${socks.port}`]) {
    const request = { method: 'GET', url: new URL(`${scheme}://127.0.0.1:${port}`), headers: [], tls, proxy: { url } };
    expect(String((await transport.send(request)).body)).toBe('2.0');
  }
  expect([proxy.received.map(({ method }) => method), socks.hosts]).toEqual([['CONNECT'], ['127.0.0.1']]);
});

test('a proxy with no credentials is sent none', async () => {
  const { url, received } = await startHttpProxy();
  await createClient().send('http://api.test', { proxy: { url } });
  expect(received[0]?.headers).not.toHaveProperty('proxy-authorization');
});

test('a refused tunnel is reported without the password', async () => {
  const { url } = await startHttpProxy('http', '407 Proxy Authentication Required');
  for (const address of [url, `socks5://127.0.0.1:${(await startSocksProxy()).port}`]) {
    const proxy = { url: address, username: 'u', password: 'hunter2' };
    const error = await createClient()
      .send('https://api.test', { proxy })
      .catch((error) => error);
    expect(error).toMatchObject({ code: 'PROXY_FAILED', message: expect.stringMatching(/Authentication/) });
    expect(inspect(error, { depth: 9 })).not.toContain('hunter2');
  }
});

test('the error names an unreachable or invalid proxy', async () => {
  const server = createServer();
  const { url } = await listen(server);
  await once(server.close(), 'close');
  const { send } = createClient();
  await expect(send('http://api.test', { proxy: { url } })).rejects.toThrow('Nothing is listening at the proxy');
  await expect(send('http://api.test', { proxy: { url: 'ftp://x' } })).rejects.toMatchObject({ code: 'INVALID_PROXY' });
});

test('both the proxy and the target pass the guard', async () => {
  const { url, port, received } = await startHttpProxy();
  const target = await startServer();
  const blocking = createClient({ allowPrivate: false });
  await expect(blocking.send('http://api.test', { proxy: { url } })).rejects.toMatchObject({
    code: 'SSRF_BLOCKED',
    port,
  });
  const proxyOnly = createClient({ allowPrivate: false, allowedHosts: [`localhost:${port}`] });
  await expect(proxyOnly.send(target.url, { proxy: { url } })).rejects.toMatchObject({ port: target.port });
  expect(received).toEqual([]);
});

test.each([
  ['http://a.test', { http_proxy: 'p:1', HTTP_PROXY: 'q:1', all_proxy: 'r:1' }, 'http://p:1'],
  ['http://a.test', { http_proxy: '', HTTP_PROXY: 'https://q:1' }, 'https://q:1'],
  ['https://a.test', { http_proxy: 'p:1' }, undefined],
  ['https://a.test', { HTTPS_PROXY: 'p:1' }, 'http://p:1'],
  ['https://a.test', { ALL_PROXY: 'socks5://r:1' }, 'socks5://r:1'],
  ['https://a.test', { https_proxy: 'p:1', NO_PROXY: 'b.test, a.test' }, undefined],
])('%s with %j goes through %s', (url, env, expected) => {
  expect(proxyFromEnvironment(new URL(url), env)?.url).toBe(expected);
});

test.each([
  ['http://a.test', '*', true],
  ['http://a.test', '', false],
  ['http://a.test', 'x;A.test y', true],
  ['http://x.a.test', 'a.test', false],
  ['http://x.a.test', '.a.test', true],
  ['http://x.a.test', '*.a.test', true],
  ['http://a.test', '.a.test', false],
  ['https://a.test', 'a.test:443', true],
  ['http://a.test', 'a.test:443', false],
  ['http://[::1]:3000', '[::1]', true],
])('%s bypasses %j: %s', (url, list, expected) => {
  expect(bypassesProxy(new URL(url), list)).toBe(expected);
});
