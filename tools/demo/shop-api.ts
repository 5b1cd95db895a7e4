// The API that examples/shop calls: a login, and REST collections such as /orders that require its token.
// Run this file to serve it on port 4010.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export const PASSWORD = 'open-sesame';

type JsonObject = Record<string, unknown>;
type JsonResponse = [status: number, body?: unknown];

export async function startShopApi(port = 0): Promise<{ url: string; close(): void }> {
  const token = randomUUID();
  const recordsByPath = new Map<string, JsonObject>();
  let lastId = 0;

  function routeRequest({ method, url = '/', headers }: IncomingMessage, body: JsonObject): JsonResponse {
    if (url === '/login') return body.password === PASSWORD ? [200, { token }] : [401, { error: 'wrong password' }];
    if (headers.authorization !== `Bearer ${token}`) return [401, { error: 'log in first' }];

    if (url.lastIndexOf('/') === 0) {
      if (method === 'GET')
        return [200, [...recordsByPath].filter(([path]) => path.startsWith(`${url}/`)).map(([, record]) => record)];
      const record = { ...body, id: ++lastId };
      recordsByPath.set(`${url}/${record.id}`, record);
      return [201, record];
    }
    const record = recordsByPath.get(url);
    if (!record) return [404, { error: 'no such record' }];
    if (method !== 'DELETE') return [200, Object.assign(record, body)];
    recordsByPath.delete(url);
    return [204];
  }

  const server = createServer(async (request, response) => {
    const [status, responseBody] = await text(request)
      .then((requestBody) => routeRequest(request, JSON.parse(requestBody || '{}')))
      .catch((): JsonResponse => [400, { error: 'not JSON' }]);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(responseBody));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}

if (import.meta.main) console.log(`The shop is at ${(await startShopApi(4010)).url}. Its password is ${PASSWORD}.`);
