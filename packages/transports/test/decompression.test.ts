import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import { startServer } from '@kennel/test-kit';
import { expect, test } from 'vitest';
import { createClient } from './support.ts';

const text = Buffer.from('héllo '.repeat(1000));

async function fetchEncodedBody(encoding: string, body: Buffer, request = {}) {
  const server = await startServer((_, response) => response.setHeader('Content-Encoding', encoding).end(body));
  return createClient().send(server.url, request);
}

test.each([
  ['gzip', gzipSync(text)],
  ['GZIP', gzipSync(text)],
  ['x-gzip', gzipSync(text)],
  ['compress', gzipSync(text)],
  ['deflate', deflateSync(text)],
  ['deflate', deflateSync(text, { windowBits: 9 })],
  ['deflate', deflateRawSync(text)],
  ['br', brotliCompressSync(text)],
  ['zstd', zstdCompressSync(text)],
  ['identity', text],
  ['utf-8', text],
])('decodes %s and keeps the header', async (encoding, body) => {
  const response = await fetchEncodedBody(encoding, body);
  expect(String(response.body)).toBe(String(text));
  expect(response.headers['content-encoding']).toBe(encoding);
});

test.each(['gzip', 'deflate', 'br'])('an empty or absent %s body is empty', async (encoding) => {
  expect((await fetchEncodedBody(encoding, Buffer.alloc(0))).body).toHaveLength(0);
  expect((await fetchEncodedBody(encoding, text, { method: 'HEAD' })).body).toHaveLength(0);
});

const COMPRESSED = [
  ['gzip', gzipSync(text)],
  ['deflate', deflateSync(text)],
  ['deflate', deflateRawSync(text)],
  ['br', brotliCompressSync(text)],
  ['zstd', zstdCompressSync(text)],
] as const;

test.each(COMPRESSED)('a %s body truncated at any offset is an error', async (encoding, body) => {
  const server = await startServer(({ url }, response) =>
    response.setHeader('Content-Encoding', encoding).end(body.subarray(0, Number(url.slice(1)))),
  );
  const { send } = createClient();
  for (let length = 1; length < body.length; length++) {
    await expect(send(`${server.url}/${length}`)).rejects.toMatchObject({
      code: 'DECOMPRESSION_FAILED',
      message: expect.stringContaining(`truncated after ${length} bytes`),
    });
  }
});

test.each(COMPRESSED)(
  'a %s prefix is decoded for status 206, and for a stream stopped by its watcher',
  async (encoding, body) => {
    const server = await startServer(({ url }, response) => {
      response.writeHead(url === '/range' ? 206 : 200, { 'Content-Encoding': encoding }).write(body.subarray(0, -1));
      if (url === '/range') response.end();
    });
    const { send } = createClient();
    const { promise: enough, resolve: data } = Promise.withResolvers();
    const responses = [
      await send(`${server.url}/range`),
      await send(server.url, { createBodyWatcher: () => ({ onData: data, stopped: enough, onError() {} }) }),
    ];
    for (const response of responses) expect(response.body).toEqual(text.subarray(0, response.body.length));
  },
);

test('a mislabelled body is an error', async () => {
  await expect(fetchEncodedBody('gzip', text)).rejects.toMatchObject({ code: 'DECOMPRESSION_FAILED' });
});

test('the limit counts decompressed bytes', async () => {
  const body = brotliCompressSync(text);
  expect((await fetchEncodedBody('br', body, { maxResponseBytes: text.length })).body).toHaveLength(text.length);
  await expect(fetchEncodedBody('br', body, { maxResponseBytes: text.length - 1 })).rejects.toThrow('6999 bytes');
});

test('a 10 GB compression bomb stops at the default limit', async () => {
  const bomb = Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(10 << 20))));
  await expect(fetchEncodedBody('gzip', bomb)).rejects.toMatchObject({
    code: 'RESPONSE_TOO_LARGE',
    message: 'The response is larger than the limit of 256 MB',
  });
});
