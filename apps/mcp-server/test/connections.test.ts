import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import http2 from 'node:http2';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { createBruCollection, startServer } from '@kennel/test-kit';
import { createAuthority } from '@kennel/test-kit/certificates';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, connectClient, runKennel } from './support/kennel.ts';

async function listenOnLoopback(server) {
  const sockets = [];
  server.on('connection', (socket) => sockets.push(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return { host: `127.0.0.1:${server.address().port}`, sockets };
}

function createRequests(count: number, createRequest: (index: number) => object) {
  const assert = { 'res.status': 'eq 200' };
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`r${index}`, { assert, ...createRequest(index) }]),
  );
}

function runWithOpenFileLimit(limit: number, args: string[], cwd: string) {
  const script = `ulimit -n ${limit} && exec "$@"`;
  return promisify(execFile)('sh', ['-c', script, 'sh', process.execPath, BIN, ...args], {
    cwd,
    env: { PATH: process.env.PATH },
  });
}

test('50 POSTs pass against a server that closes each connection without announcing it', async () => {
  const response = 'HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n';
  const { host, sockets } = await listenOnLoopback(
    createServer((socket) =>
      socket.once('data', () => socket.write(response, () => setTimeout(() => socket.destroy(), 20))),
    ),
  );
  const cwd = createBruCollection(createRequests(50, () => ({ method: 'post', url: `http://${host}` })));
  const { code, stdout } = await runKennel(['run'], { cwd });
  expect(code, stdout).toBe(0);
  expect(sockets).toHaveLength(50);
});

test('after a dropped connection a GET is resent with a warning, and a DELETE is not resent', async () => {
  const { url, received } = await startServer((request, response) => {
    const isFirst = received.filter((other) => other.url === request.url).length === 1;
    return request.url.startsWith('/drop') && isFirst ? response.destroy() : {};
  });
  const cwd = createBruCollection({
    first: { url },
    remove: { method: 'delete', url: `${url}/drop-delete` },
    read: { url: `${url}/drop-get` },
  });
  const { code, stdout, stderr } = await runKennel(['run'], { cwd });
  expect(received.map(({ method }) => method)).toEqual(['GET', 'DELETE', 'GET', 'GET']);
  expect(code).toBe(1);
  expect((stdout + stderr).match(/The \w+ request .* was sent twice/g)).toEqual([
    `The GET request to ${url} was sent twice`,
  ]);
});

test.each(['http', 'https'])(
  '--http2 passes a suite against an %s server that sends GOAWAY after every response',
  async (scheme) => {
    const { ca, issueCertificate: issue } = createAuthority();
    const { cert, key } = issue(['127.0.0.1']);
    const postBodies: string[] = [];
    const server = scheme === 'https' ? http2.createSecureServer({ cert, key }) : http2.createServer();
    server.on('request', async (request, response) => {
      const { session } = request.stream;
      const body = await text(request).catch(() => '');
      if (request.method === 'POST') postBodies.push(body);
      response.end('ok', () => session.close());
    });
    const url = `${scheme}://${(await listenOnLoopback(server)).host}`;
    const requests = createRequests(30, (index) =>
      index % 5 < 3 ? { url } : { url, method: 'post', 'body:text': `${index}` },
    );
    const cwd = createBruCollection({ ...requests, 'ca.pem': ca });
    const { code, stdout } = await runKennel(['run', '--http2', '--cacert', 'ca.pem'], { cwd });
    expect(code, stdout).toBe(0);
    expect(postBodies.map(Number)).toEqual([3, 4, 8, 9, 13, 14, 18, 19, 23, 24, 28, 29]);
  },
);

test('the http2 argument applies to one call, with either client, and names a server that lacks h2c', async () => {
  const { host } = await listenOnLoopback(
    http2.createServer((request, response) => response.end(`HTTP/${request.httpVersion}`)),
  );
  const http1 = await startServer();
  const collectionPath = createBruCollection({ two: { url: `http://${host}` }, one: { url: http1.url } });
  const { callTool } = await connectClient([collectionPath, '--allow-host', 'localhost']);
  const runRequest = async (request: string, options = {}) =>
    JSON.stringify(await callTool('run_request', { collectionPath, request, ...options }));
  expect(await runRequest('two', { http2: true })).toContain('HTTP/2.0');
  expect(await runRequest('two', { http2: true, client: 'browser' })).toContain('HTTP/2.0');
  expect(await runRequest('one', { http2: true })).toContain('is not valid HTTP/2');
  expect(await runRequest('one')).toContain('"status":200');
});

test('a run loads undici only with --http2', async () => {
  const chunkDirectory = join(dirname(BIN), 'chunks');
  const undiciChunks = readdirSync(chunkDirectory).filter(
    (file) =>
      file.endsWith('.js') && readFileSync(join(chunkDirectory, file), 'utf8').includes('UND_ERR_CONNECT_TIMEOUT'),
  );
  const cwd = createBruCollection({
    ping: { url: (await startServer()).url },
    'list-modules.cjs': "process.on('exit', () => console.error(Object.keys(require.cache).join()));",
  });
  const loadsUndici = async (...flags: string[]) => {
    const { stderr } = await runKennel(['run', ...flags], {
      cwd,
      env: { NODE_OPTIONS: '--require ./list-modules.cjs' },
    });
    return undiciChunks.some((file) => stderr.includes(file));
  };
  expect([await loadsUndici(), await loadsUndici('--http2')]).toEqual([false, true]);
});

test.skipIf(process.platform === 'win32')('--parallel passes with a low limit on open files', async () => {
  const { url, received } = await startServer((_, response) => {
    setTimeout(() => response.setHeader('Content-Encoding', 'gzip').end(gzipSync('ok')), 10);
  });
  const upload = { method: 'post', url, 'body:multipart-form': { file: '@file(upload.txt)' } };
  const cwd = createBruCollection({
    ...createRequests(2, (index) => (index ? upload : { url })),
    'upload.txt': 'content',
  });
  await runWithOpenFileLimit(64, ['run', '--parallel', '--iteration-count', '150'], cwd);
  expect(received).toHaveLength(300);
});

test.skipIf(process.platform === 'win32')("a script's concurrent requests wait for a file descriptor", async () => {
  const { url, received } = await startServer((_, response) => void setTimeout(() => response.end(), 10));
  const script = `await Promise.all(Array.from({ length: 100 }, () => bru.sendRequest({ method: 'POST', url: '${url}' })));`;
  await runWithOpenFileLimit(48, ['run'], createBruCollection({ burst: { url, 'script:pre-request': script } }));
  expect(received).toHaveLength(101);
});
