import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createClient, listen } from './support.ts';

const MINUTE_MS = 60_000;

/** Starts a request with fake timers, and resolves when the server has received the request headers. */
async function startRequest(options = {}) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const server = createServer();
  const { url } = await listen(server);
  const outcome = createClient()
    .send(url, options)
    .catch((error) => error);
  const [request, response] = await once(server, 'request');
  return { request, response, outcome };
}

/** A write to loopback is readable in the event loop's next poll phase. */
async function flushIo() {
  for (const _ of [1, 2, 3]) await new Promise(setImmediate);
}

test('without a timeout, a request fails after 5 minutes with no data', async () => {
  const { outcome } = await startRequest();
  vi.advanceTimersByTime(5 * MINUTE_MS);
  expect(await outcome).toMatchObject({ code: 'TIMEOUT', message: expect.stringContaining('no data for 300 s') });
});

test('each interim response, head and chunk restarts the 5 minutes', async () => {
  const { response, outcome } = await startRequest();
  for (const write of [
    () => response.writeProcessing(),
    () => response.flushHeaders(),
    () => response.write('a'),
    () => response.end('b'),
  ]) {
    vi.advanceTimersByTime(5 * MINUTE_MS - 1);
    write();
    await flushIo();
  }
  expect(String((await outcome).body)).toBe('ab');
});

test('progress in an upload restarts the 5 minutes', async () => {
  const body = Buffer.alloc(64 << 20);
  const { request, response, outcome } = await startRequest({ method: 'PUT', body });
  let byteCount = 0;
  for await (const chunk of request) {
    byteCount += chunk.length;
    vi.advanceTimersByTime((10 * MINUTE_MS * chunk.length) / body.length);
  }
  response.end(String(byteCount));
  expect(String((await outcome).body)).toBe(String(body.length));
});

test('a longer timeout replaces the 5 minutes', async () => {
  const { response, outcome } = await startRequest({ timeoutMs: 10 * MINUTE_MS });
  vi.advanceTimersByTime(9 * MINUTE_MS);
  response.end();
  expect((await outcome).status).toBe(200);
});
