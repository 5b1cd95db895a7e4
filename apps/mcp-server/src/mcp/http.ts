import { createHash, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer as createHttpServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { KennelError } from '@kennel/bruno-core';
import { localhostHostValidation, localhostOriginValidation, toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, isLegacyRequest, type Server } from '@modelcontextprotocol/server';
import { createJsonRpcError, StatefulHandler } from './stateful-handler.ts';

const ADDRESS = '127.0.0.1';
const PATH = '/mcp';

/** Serves Streamable HTTP on the loopback address. Resolves to the endpoint's URL. */
export async function serveOverHttp(createServer: () => Server, port: number, token: string): Promise<string> {
  const statelessHandler = createMcpHandler(createServer, { legacy: 'reject' });
  const statefulHandler = new StatefulHandler(createServer);
  const handleRequest = toNodeHandler({
    fetch: async (request) => ((await isLegacyRequest(request)) ? statefulHandler : statelessHandler).fetch(request),
  });
  // A validator that fails writes its own error response. All run before the request body is read.
  const validators = [
    localhostHostValidation(),
    localhostOriginValidation(),
    createTokenValidator(token),
    validatePath,
  ];

  const server = createHttpServer((request, response) => {
    if (validators.every((validateRequest) => validateRequest(request, response)))
      void handleRequest(request, response);
  });
  await once(server.listen(port, ADDRESS), 'listening').catch((cause: Error) => {
    throw new KennelError('PORT_UNAVAILABLE', `Cannot listen on port ${port}: ${cause.message}`, {
      remedy: 'Choose another port, or --http 0 for any free one.',
    });
  });
  return `http://${ADDRESS}:${(server.address() as AddressInfo).port}${PATH}`;
}

function createTokenValidator(token: string): (request: IncomingMessage, response: ServerResponse) => boolean {
  const hashToken = (text: string): Buffer => createHash('sha256').update(text).digest();
  const expected = hashToken(token);
  return (request, response) => {
    const receivedToken = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
    if (timingSafeEqual(hashToken(receivedToken), expected)) return true;
    response.setHeader('www-authenticate', 'Bearer');
    return rejectRequest(
      response,
      401,
      'Send "Authorization: Bearer" with KENNEL_HTTP_TOKEN, or the token printed at the start.',
    );
  };
}

function validatePath({ url = '' }: IncomingMessage, response: ServerResponse): boolean {
  return url.split('?')[0] === PATH || rejectRequest(response, 404, `The endpoint is ${PATH}.`);
}

function rejectRequest(response: ServerResponse, status: number, message: string): false {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(createJsonRpcError(message)));
  return false;
}
