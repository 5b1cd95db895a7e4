import { createServer } from 'node:http';
import { createGzip } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runForResults } from '../support.ts';
import {
  createSerializedCollection,
  DIALECTS,
  listenOnLoopback,
  listFailureMessages,
  toEnabledEntries,
} from './support.ts';

function startEventServer(writeEvents, headers = {}) {
  return listenOnLoopback(
    createServer((_, response) => {
      response.writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8', ...headers }).flushHeaders();
      writeEvents(response);
    }),
  );
}

function writeEndlessEvents(response) {
  let id = 0;
  const timer = setInterval(() => response.write(`id: ${++id}\nevent: tick\ndata: {"n":${id}}\n\n`), 2);
  response.on('close', () => clearInterval(timer));
}

const createGetRequest = (host: string, overrides = {}) => ({
  type: 'http-request',
  method: 'GET',
  url: `http://${host}`,
  body: { mode: 'none' },
  ...overrides,
});
const runSingleRequest = async (host: string, options = {}) =>
  (await runForResults(createSerializedCollection('bru', [createGetRequest(host)]), options))[0];

test.each(DIALECTS)('an endless stream stops at maxMessages, and tests can read its events (.%s)', async (dialect) => {
  const { host, waitUntilAllClosed } = await startEventServer(writeEndlessEvents);
  const request = createGetRequest(host, {
    assertions: toEnabledEntries({ 'res.events.length': 'eq 3', 'res.status': 'eq 200' }),
    tests: "test('last', () => expect([res.getEvents()[2].id, res.getStopReason()]).to.eql(['3', 'count']))",
  });
  const [result] = await runForResults(createSerializedCollection(dialect, [request]), { stream: { maxMessages: 3 } });
  expect(result.checks.map(({ status }) => status)).toEqual(['pass', 'pass', 'pass']);
  expect(result.response.detail.events[0]).toEqual({ id: '1', event: 'tick', data: '{"n":1}' });
  expect(result.warnings).toEqual([expect.stringContaining('bru waits')]);
  await waitUntilAllClosed();
});

test('an id applies to later events, also from a block without data, until another replaces it', async () => {
  const blocks = ['data: a', 'id: 1\ndata: b', 'data: c', 'id: 2', 'data: d', 'id\ndata: e', 'data: f'];
  const { host } = await startEventServer((response) => response.end(`${blocks.join('\n\n')}\n\n`));
  const { events } = (await runSingleRequest(host)).response.detail;
  expect(events.map(({ id }) => id)).toEqual([undefined, '1', '1', '2', '', '']);
});

test.each([
  ['timeout', (response) => response.write('data: a\n\n'), { timeoutMs: 600 }],
  ['idle', (response) => response.write('data: a\n\n'), { stream: { idleTimeoutMs: 30 } }],
  [
    'bytes',
    (response) => response.write(`data: a\n\ndata: ${'x'.repeat(9999)}`),
    { stream: { maxTranscriptBytes: 99 } },
  ],
])('a stream stopped by %s keeps what arrived', async (stopReason, writeEvents, options) => {
  const { host, waitUntilAllClosed } = await startEventServer(writeEvents);
  const result = await runSingleRequest(host, options);
  expect(result).toMatchObject({ outcome: 'passed', response: { detail: { stopReason, events: [{ data: 'a' }] } } });
  await waitUntilAllClosed();
});

test('a compressed stream is decoded up to the last received byte', async () => {
  const writeEvents = (response) => {
    const gzip = createGzip();
    gzip.pipe(response);
    gzip.write('data: a\n\n', () => gzip.flush());
  };
  const { host } = await startEventServer(writeEvents, { 'content-encoding': 'gzip' });
  expect((await runSingleRequest(host, { stream: { idleTimeoutMs: 200 } })).response.detail.events).toMatchObject([
    { data: 'a' },
  ]);
});

test('a stream that breaks keeps its events, masked, and fails', async () => {
  const { host } = await startEventServer((response) =>
    response.write('data: sesame-123456\n\n', () => response.destroy()),
  );
  const result = await runSingleRequest(host, { secrets: { key: 'sesame-123456' } });
  expect(result.response.detail).toMatchObject({ stopReason: 'error', events: [{ data: '[secret]' }] });
  expect(listFailureMessages(result)).toEqual([expect.stringContaining('closed before the response was complete')]);
});

test('a stream that the server closes has its whole text as the body, for any chunking', async () => {
  let text = '';
  const { host } = await startEventServer((response) => {
    for (const byte of Buffer.from(text)) response.write(Buffer.of(byte));
    response.end();
  });
  const line = fc.string({ unit: fc.constantFrom('a', 'é', '😀', ':', ' ') });
  await fc.assert(
    fc.asyncProperty(fc.array(line), fc.constantFrom('\n', '\r\n'), async (values, end) => {
      text = values.map((value) => `: comment${end}data: ${value}${end}${end}`).join('');
      const { response, warnings } = await runSingleRequest(host);
      expect(response).toMatchObject({ body: text, detail: { stopReason: 'closed', truncated: false } });
      expect(response.detail.events.map(({ data }) => data)).toEqual(values);
      expect(warnings).toEqual([]);
    }),
    { seed: 6, numRuns: 15 },
  );
});
