import { execFile } from 'node:child_process';
import { createServer } from 'node:net';
import { promisify } from 'node:util';
import { createTemporaryDirectory, resolveBruBin, startServer } from '@kennel/test-kit';
import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import type { HeaderList } from '../src/index.ts';
import { createClient, listen } from './support.ts';

const BRU = resolveBruBin();
const METHODS = 'GET HEAD POST PUT PATCH DELETE OPTIONS TRACE PROPFIND PURGE'.split(' ');
const HEADERS: HeaderList = [
  ['Host', 'other.test'],
  ['Connection', 'close'],
  ['connection', 'Upgrade, X-A'],
  ['Content-Length', '0'],
  ['Content-Length', '2'],
  ['content-length', '99'],
  ['Content-Length', 'many'],
  ['Transfer-Encoding', 'chunked'],
  ['Expect', '100-continue'],
  ['Keep-Alive', 'timeout=5'],
  ['Upgrade', 'h2c'],
  ['X-Latin', 'café'],
  ['Content-Disposition', 'attachment; filename="café"'],
  ['X-Break', 'a\r\nX-Added: 1'],
  ['X-Blank', ' \ta\t '],
  ['X-Empty', ''],
];
const CASES: { method: string; headers: HeaderList; body?: string; omitConnection?: boolean }[] = [
  ...METHODS.flatMap((method) => [undefined, 'héllo'].map((body) => ({ method, headers: [], body }))),
  ...HEADERS.flatMap((header) => [
    { method: 'GET', headers: [header] },
    { method: 'POST', headers: [header], body: 'héllo' },
  ]),
  { method: 'GET', headers: [], omitConnection: true },
];
const DEFAULTS: HeaderList = [
  ['Accept', '*/*'],
  ['Content-Type', 'text/plain'],
  ['User-Agent', 'test'],
  ['Accept-Encoding', 'identity'],
];

/** Records each connection's bytes, with the header lines sorted. */
async function startRecorder() {
  const texts: string[] = [];
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    const index = texts.push('') - 1;
    socket.on('data', (bytes) => (texts[index] += bytes.toString('latin1')));
    socket.once('data', () => setTimeout(() => socket.end('HTTP/1.1 204 OK\r\nConnection: close\r\n\r\n'), 5));
  });
  const { url } = await listen(server);
  const getRequests = () =>
    texts.map((text) => {
      const end = text.indexOf('\r\n\r\n');
      const [line, ...headers] = text.slice(0, end).replace(new URL(url).host, 'server').split('\r\n');
      return [line, headers.sort(), text.slice(end)];
    });
  return { url, getRequests };
}

test('sends the same bytes as bru', async () => {
  const [bruRecorder, kennelRecorder] = await Promise.all([startRecorder(), startRecorder()]);
  const files = CASES.map(({ method, headers, body, omitConnection }, index) => [
    `${index}.yml`,
    JSON.stringify({
      info: { name: `${index}`, type: 'http', seq: index + 1 },
      http: {
        method,
        url: `${bruRecorder.url}/${index}`,
        headers: [...DEFAULTS, ...headers].map(([name, value]) => ({ name, value })),
        body: body && { type: 'text', data: body },
      },
      settings: { omitHeaders: omitConnection ? ['Connection'] : [] },
    }),
  ]);
  const cwd = createTemporaryDirectory({
    'opencollection.yml': 'opencollection: 1.0.0\ninfo:\n  name: wire\n',
    ...Object.fromEntries(files),
  });
  await promisify(execFile)(process.execPath, [BRU, 'run', '--noproxy', '--sandbox', 'developer'], { cwd });

  const { send } = createClient();
  for (const [index, { headers, body, ...request }] of CASES.entries()) {
    await send(`${kennelRecorder.url}/${index}`, {
      ...request,
      headers: [...DEFAULTS, ...headers],
      body: Buffer.from(body ?? ''),
    });
  }
  expect(bruRecorder.getRequests()).toHaveLength(CASES.length);
  await vi.waitFor(() => expect(kennelRecorder.getRequests()).toEqual(bruRecorder.getRequests()));
});

test('repeats a header', async () => {
  const server = await startServer();
  await createClient().send(server.url, {
    headers: [
      ['X-a', '1'],
      ['X-a', '2'],
    ],
  });
  expect(server.received[0]?.rawHeaders.join()).toContain('X-a,1,X-a,2');
});

test('no header value injects another header', async () => {
  const server = await startServer();
  const { send } = createClient();
  const unit = fc.constantFrom('\r', '\n', '\0', '\u010a', '\u010d', '\u2028', '\x85', ' ', 'x: y');
  await fc.assert(
    fc.asyncProperty(fc.string({ unit }), async (value) => {
      await send(server.url, { headers: [['a', value]] });
      expect(Object.keys(server.received.at(-1)?.headers ?? {}).sort()).toEqual(['a', 'connection', 'host']);
    }),
    { seed: 1 },
  );
});

test('a wrong Content-Length does not corrupt the next request', async () => {
  const server = await listen(
    createServer((socket) => socket.once('data', () => socket.write('HTTP/1.1 204 No Content\r\n\r\n'))),
  );
  const { send } = createClient();
  for (const _ of [1, 2]) {
    await send(server.url, {
      headers: [['Content-Length', '1']],
      body: Buffer.from('abc'),
      timeoutMs: 5000,
    });
  }
  expect(server.sockets).toHaveLength(2);
});
