import { once } from 'node:events';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { createAddressGuard, createHttpTransport, type GuardOptions, type HttpRequest } from '../src/index.ts';

/** A transport whose resolver resolves only `addressesByName`, so that no test queries DNS. */
export function createClient(options: Partial<GuardOptions> = {}, addressesByName: Record<string, string[]> = {}) {
  const resolve = async (name: string) =>
    addressesByName[name] ?? Promise.reject(new Error(`getaddrinfo ENOTFOUND ${name}`));
  const transport = createHttpTransport({ guard: createAddressGuard({ allowPrivate: true, resolve, ...options }) });
  onTestFinished(() => transport.close());
  const send = (url: string, request: Partial<HttpRequest> = {}) =>
    transport.send({ method: 'GET', headers: [], ...request, url: new URL(url) });
  return { transport, send };
}

/** Listens on loopback until the current test ends. */
export async function listen(server: Server, host = '127.0.0.1') {
  const sockets: Socket[] = [];
  server.on('connection', (socket) => sockets.push(socket.on('error', () => {})));
  await once(server.listen(0, host), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const { port } = server.address() as AddressInfo;
  return { port, sockets, url: `http://127.0.0.1:${port}` };
}

/** A TCP server that calls `onRequest` for each request line it reads. */
export function startRawServer(onRequest: (socket: Socket, text: string) => unknown) {
  return listen(
    createServer((socket) =>
      socket.on('data', (bytes) => {
        const text = bytes.toString('latin1');
        if (/^\S+ \S+ HTTP\/1\.1\r\n/.test(text)) onRequest(socket, text);
      }),
    ),
  );
}

export const OK_RESPONSE = 'HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok';
