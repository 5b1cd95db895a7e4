// The benchmark API server, run as a child process. It sends its URLs and CA certificate to the parent over IPC.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createHttp2Server, type Http2ServerRequest, type Http2ServerResponse } from 'node:http2';
import { createServer as createHttpsServer } from 'node:https';
import type { AddressInfo, Server } from 'node:net';
import { createAuthority } from '@kennel/test-kit/certificates';
import { generateRecords } from './random-data.ts';

const ACCESS_TOKEN = crypto.randomUUID();
const listBodies = new Map<number, Buffer>();

function renderItem(id: number, receivedBytes: number): string {
  return JSON.stringify({ id, next: id + 1, name: `item ${id}`, tags: ['a', 'b'], received: receivedBytes });
}

function renderList(total: number): Buffer {
  return listBodies.getOrInsertComputed(total, () =>
    Buffer.from(JSON.stringify({ total, items: generateRecords(total) })),
  );
}

/** Repeats one page of records, because serializing millions of them takes seconds. */
function renderMegabytes(megabytes: number): Buffer {
  const page = Buffer.from(`${renderList(1000)},`);
  const pages = Buffer.alloc(Math.ceil((megabytes * 1e6) / page.length) * page.length, page);
  return Buffer.concat([Buffer.from('['), pages.subarray(0, -1), Buffer.from(']')]);
}

/**
 * `/list/N` returns N records, `/megabytes/N` N megabytes of them, and any other `/RESOURCE/N` one small record.
 * `/authorize` and `/token` are an OAuth 2 provider, and `/private/N` requires its token.
 */
function handleRequest(
  request: IncomingMessage | Http2ServerRequest,
  response: ServerResponse | Http2ServerResponse,
): void {
  const [, resource, parameter] = (request.url ?? '').split(/[/?]/);
  let receivedBytes = 0;
  function renderBody(): string | Buffer {
    if (resource === 'list') return renderList(Number(parameter));
    if (resource === 'megabytes') return renderMegabytes(Number(parameter));
    if (resource === 'token') return JSON.stringify({ access_token: ACCESS_TOKEN, expires_in: 3600 });
    return renderItem(Number(parameter), receivedBytes);
  }
  request.on('data', (chunk) => {
    receivedBytes += chunk.length;
  });
  request.on('end', () => {
    if (resource === 'authorize') {
      const query = new URLSearchParams(request.url?.split('?')[1]);
      response.statusCode = 302;
      response.setHeader('location', `${query.get('redirect_uri')}?code=granted&state=${query.get('state')}`);
    }
    if (resource === 'private' && request.headers.authorization !== `Bearer ${ACCESS_TOKEN}`) response.statusCode = 401;
    response.setHeader('content-type', 'application/json');
    response.end(renderBody());
  });
}

async function listenOnLoopback(scheme: string, server: Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `${scheme}://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

process.on('disconnect', () => process.exit());
const authority = createAuthority();
const { cert, key } = authority.issueCertificate(['127.0.0.1']);
process.send?.({
  httpUrl: await listenOnLoopback('http', createServer(handleRequest)),
  httpsUrl: await listenOnLoopback('https', createHttpsServer({ cert, key }, handleRequest)),
  http2Url: await listenOnLoopback('http', createHttp2Server(handleRequest)),
  ca: authority.ca,
});
