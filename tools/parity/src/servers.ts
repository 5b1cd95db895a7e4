import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { type AddressInfo, createServer as createTcpServer, type Server, type Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { TLSSocket } from 'node:tls';
import { readFixture } from './fixtures.ts';
import type { ResponseSpec } from './scenario.ts';

// On Node 26, `bru` intermittently fails with "socket hang up" when a tunnel's TLS handshake is answered at once.
const TUNNEL_DELAY_MS = 100;

export type Ports = Record<'main' | 'otherPort' | 'tls' | 'proxy' | 'socks', number>;

export interface ReceivedRequest {
  /** The listener that the client connected to. */
  server: string;
  method: string;
  target: string;
  headers: IncomingHttpHeaders;
  /** `Name: value`, in the letter case sent, sorted by name. */
  headerLines: string[];
  /** Decoded as Latin-1: one character per byte. */
  body: string;
  clientCertificate?: string;
  tunnelCredentials?: string;
}

type Route = Pick<ReceivedRequest, 'server' | 'tunnelCredentials'>;
type Responder = (request: ReceivedRequest) => Promise<ResponseSpec>;

export interface Servers {
  ports: Ports;
  setResponder(responder: Responder): void;
  close(): void;
}

async function readRequest(incoming: IncomingMessage, route: Route): Promise<ReceivedRequest> {
  const { method = '', url: target = '', headers, rawHeaders, socket } = incoming;
  const headerLines = rawHeaders
    .flatMap((name, index) => (index % 2 ? [] : [{ name, value: rawHeaders[index + 1] }]))
    .sort((a, b) => a.name.toLowerCase().localeCompare(b.name.toLowerCase()))
    .map(({ name, value }) => `${name}: ${value}`);
  const clientCertificate = (socket as Partial<TLSSocket>).getPeerCertificate?.().subject?.CN as string | undefined;
  const body = (await buffer(incoming)).toString('latin1');
  return { ...route, method, target, headers, headerLines, body, clientCertificate };
}

function sendResponse(
  response: ServerResponse,
  { status = 200, statusText, headers, body = '', fault }: ResponseSpec,
): void {
  if (fault === 'disconnect') response.destroy();
  if (fault) return;
  const isJson = typeof body !== 'string' && !Buffer.isBuffer(body);
  Object.assign(response, { sendDate: false, statusCode: status, statusMessage: statusText });
  if (isJson) response.setHeader('Content-Type', 'application/json');
  for (const [name, value] of Object.entries(headers ?? {})) response.setHeader(name, value);
  response.end(isJson ? JSON.stringify(body) : body);
}

async function acceptSocks5(socket: Socket): Promise<void> {
  for (const message of [Uint8Array.of(5, 0), Uint8Array.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0)]) {
    await once(socket, 'data');
    socket.write(message);
  }
}

/** Loopback servers. The proxies forward nothing: they pass each tunnel's socket to one of these servers. */
export async function startServers(requestedPorts?: Ports): Promise<Servers> {
  let getResponse: Responder = async () => ({ status: 503 });
  const sockets = new Set<Socket>();
  const tunnels = new Map<number | undefined, Route>();
  const markTunnel = (socket: Socket, route: Route): void => {
    const { remotePort } = socket;
    tunnels.set(remotePort, route);
    socket.once('close', () => tunnels.delete(remotePort));
  };
  const createListener = (server: string) => async (incoming: IncomingMessage, response: ServerResponse) => {
    const route = tunnels.get(incoming.socket.remotePort) ?? { server };
    // A client that fails during an upload aborts the request, which then counts as not received.
    const request = await readRequest(incoming, route).catch(() => undefined);
    if (request) sendResponse(response, await getResponse(request));
  };
  const credentials = { key: readFixture('server.key'), cert: readFixture('server.pem') };
  const listeners: Record<keyof Ports, Server> = {
    main: createServer(createListener('main')),
    otherPort: createServer(createListener('otherPort')),
    tls: createTlsServer({ ...credentials, requestCert: true, rejectUnauthorized: false }, createListener('tls')),
    proxy: createServer(createListener('proxy')).on(
      'connect',
      async ({ url, headers }: IncomingMessage, socket: Socket) => {
        markTunnel(socket, { server: 'proxy tunnel', tunnelCredentials: headers['proxy-authorization'] });
        socket.write('HTTP/1.1 200 Connection established\r\n\r\n');
        await sleep(TUNNEL_DELAY_MS);
        listeners[url?.endsWith(`:${ports.tls}`) ? 'tls' : 'main'].emit('connection', socket);
      },
    ),
    socks: createTcpServer(async (socket) => {
      markTunnel(socket, { server: 'socks' });
      await acceptSocks5(socket);
      listeners.main.emit('connection', socket);
    }),
  };
  const ports = {} as Ports;
  for (const [name, server] of Object.entries(listeners) as [keyof Ports, Server][]) {
    server.on('connection', (socket) => sockets.add(socket));
    await once(server.listen(requestedPorts?.[name] ?? 0, '127.0.0.1'), 'listening');
    ports[name] = (server.address() as AddressInfo).port;
  }
  const close = (): void => {
    for (const server of Object.values(listeners)) server.close();
    for (const socket of sockets) socket.destroy();
  };
  const setResponder = (responder: Responder): void => {
    getResponse = responder;
  };
  return { ports, setResponder, close };
}
