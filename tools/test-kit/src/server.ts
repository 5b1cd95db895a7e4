import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface ReceivedRequest {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  rawHeaders: string[];
  body: Buffer;
}

export interface TestServer {
  url: string;
  port: number;
  received: ReceivedRequest[];
}

type RequestHandler = (request: ReceivedRequest, response: ServerResponse) => unknown;

const echoRequest: RequestHandler = ({ method, url, headers, body }) => ({
  method,
  url,
  headers,
  body: body.toString(),
});

/**
 * A recording loopback server that closes when the current test ends.
 * A plain object or array that the handler returns is sent as JSON; otherwise the handler must end the response.
 */
export async function startServer(handler: RequestHandler = echoRequest): Promise<TestServer> {
  const received: ReceivedRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const { method = '', url = '', headers, rawHeaders } = incoming;
    const body = await buffer(incoming).catch(() => undefined);
    if (!body) return;
    const request = { method, url, headers, rawHeaders, body };
    received.push(request);
    const responseBody = await handler(request, response);
    if (Array.isArray(responseBody) || responseBody?.constructor === Object) {
      response.setHeader('content-type', 'application/json').end(JSON.stringify(responseBody));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, port, received };
}
