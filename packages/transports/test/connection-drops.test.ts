import http from 'node:http';
import http2 from 'node:http2';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createHttp2Transport } from '../src/http2/index.ts';
import { createAddressGuard, createHttpTransport } from '../src/index.ts';
import { listen } from './support.ts';

const { NGHTTP2_CANCEL, NGHTTP2_INTERNAL_ERROR, NGHTTP2_NO_ERROR, NGHTTP2_REFUSED_STREAM } = http2.constants;
const SAFE_METHODS = ['GET', 'HEAD', 'OPTIONS'];
const METHODS = [...SAFE_METHODS, 'GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'TRACE', 'PURGE'];

const HTTP1_ACTIONS = {
  respond: (response) => response.end('ok'),
  closeAfterResponse: (response, socket) => response.end('ok', () => socket.end()),
  close: (_response, socket) => socket.destroy(),
  reset: (_response, socket) => socket.resetAndDestroy(),
  closeMidBody: (response, socket) => response.write('o', () => socket.destroy()),
};

const HTTP2_ACTIONS = {
  ...HTTP1_ACTIONS,
  closeAfterResponse({ stream }) {
    stream.respond();
    stream.end(stream.writableEnded ? undefined : 'ok');
    stream.session.close();
  },
  refuseStream: ({ stream }) => stream.close(NGHTTP2_REFUSED_STREAM),
  refuseWithGoaway({ stream }, socket) {
    stream.session.goaway(NGHTTP2_NO_ERROR, Math.max(stream.id - 2, 1));
    setTimeout(() => socket.destroy(), 2);
  },
  failMidBody: (response) => response.write('o', () => response.stream.close(NGHTTP2_INTERNAL_ERROR)),
  cancelMidBody: (response) => response.write('o', () => response.stream.destroy(AbortSignal.abort().reason)),
  cancel: ({ stream }) => stream.close(NGHTTP2_CANCEL),
};

test.each([
  ['HTTP/1.1', http.createServer, createHttpTransport, HTTP1_ACTIONS],
  ['HTTP/2', http2.createServer, createHttp2Transport, HTTP2_ACTIONS],
])(
  'over %s with random drops, only safe methods arrive twice, and each resend is reported',
  async (_, createServer, createTransport, actions) => {
    const arrivals = new Map<string, number>();
    const actionsByPath = new Map<string, string[]>();
    const server = createServer((request, response) => {
      const arrivalCount = arrivals.get(request.url) ?? 0;
      arrivals.set(request.url, arrivalCount + 1);
      const socket = sockets.findLast(({ remotePort }) => remotePort === request.socket.remotePort);
      if (socket) actions[actionsByPath.get(request.url)[arrivalCount] ?? 'respond'](response, socket);
    });
    const { url, sockets } = await listen(server);
    const action = fc.oneof(fc.constant('respond'), fc.constantFrom(...Object.keys(actions)));
    const step = fc.record({ method: fc.constantFrom(...METHODS), serverActions: fc.tuple(action, action) });
    let totalResends = 0;

    async function checkRequest(transport, { method, serverActions }) {
      const path = `/${actionsByPath.size}`;
      actionsByPath.set(path, serverActions);
      let resendCount = 0;
      const body = method.startsWith('P') ? Buffer.from('body') : undefined;
      const request = {
        method,
        url: new URL(url + path),
        headers: [],
        body,
        timeoutMs: 5000,
        onResend: () => resendCount++,
      };
      const outcome = await transport.send(request).then(
        ({ body }) => String(body),
        ({ code }) => code,
      );
      totalResends += resendCount;

      expect([method === 'HEAD' ? '' : 'ok', 'CONNECTION_CLOSED']).toContain(outcome);
      expect(arrivals.get(path) ?? 0).toBeLessThanOrEqual(1 + resendCount);
      if (SAFE_METHODS.includes(method)) return expect(resendCount).toBeLessThanOrEqual(1);
      expect([arrivals.get(path), resendCount]).toEqual([1, 0]);
      expect(outcome === 'ok').toBe(['respond', 'closeAfterResponse'].includes(serverActions[0]));
    }

    await fc.assert(
      fc.asyncProperty(fc.array(fc.array(step, { minLength: 1, maxLength: 3 }), { minLength: 4 }), async (batches) => {
        const transport = createTransport({ guard: createAddressGuard({ allowPrivate: true }) });
        try {
          for (const batch of batches) await Promise.all(batch.map((item) => checkRequest(transport, item)));
        } finally {
          await transport.close();
          for (const socket of sockets.splice(0)) socket.destroy();
        }
      }),
      { seed: 13, numRuns: 30, endOnFailure: true },
    );
    expect(totalResends).toBeGreaterThan(0);
  },
);
