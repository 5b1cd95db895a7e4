import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { KennelError } from '@kennel/bruno-core';
import { getPort } from '@kennel/bruno-transports';

const MAX_BODY_BYTES = 256 * 1024;
const MISSING_ADDRESS_CODES = ['EADDRNOTAVAIL', 'EAFNOSUPPORT'];

/** A browser does not send the URL fragment, so this page posts it to the listener and clears the history entry. */
const FRAGMENT_PAGE = `<!doctype html><title>Kennel</title><body><script>
const body = new URLSearchParams(location.hash.slice(1));
history.replaceState(null, '', location.pathname);
fetch(location.pathname, { method: 'POST', body })
  .then((response) => response.text())
  .then((message) => (document.body.textContent = message));
</script>`;

const RECEIVED_MESSAGE = 'Kennel has received the response. Close this tab, and return to Kennel for the result.';

interface ListenerRoutes {
  callbackUrl: URL;
  handleCallback(parameters: URLSearchParams): void;
  /** A request for `redirectPath` is redirected to `authorizationUrl`. */
  redirectPath: string;
  authorizationUrl: URL;
}

export interface CallbackListener extends Disposable {
  /** The bound port, which the system assigns if the URL has port 0. */
  port: number;
}

/** Returns the addresses to bind for `url`. The list is empty unless `url` is an HTTP URL on loopback. */
export function listLoopbackAddresses({ protocol, hostname }: URL): string[] {
  if (protocol !== 'http:') return [];
  if (hostname === 'localhost') return ['127.0.0.1', '::1'];
  if (hostname === '[::1]') return ['::1'];
  return /^127(\.\d+){3}$/.test(hostname) ? [hostname] : [];
}

/** Listens on the port and path of `callbackUrl`, on its loopback addresses only (RFC 8252, section 7.3). */
export async function startCallbackListener(routes: ListenerRoutes): Promise<CallbackListener> {
  const url = routes.callbackUrl;
  using servers = new DisposableStack();
  let port = url.port === '0' ? 0 : getPort(url);
  for (const [index, address] of listLoopbackAddresses(url).entries()) {
    const server = createServer((request, response) => {
      handleRequest(request, response, routes).catch(() => response.destroy());
    });
    try {
      await once(server.listen(port, address), 'listening');
    } catch (cause) {
      const { code } = Object(cause);
      // `localhost` has no IPv6 address on a system without IPv6.
      if (index > 0 && MISSING_ADDRESS_CODES.includes(code)) continue;
      const reason = code === 'EADDRINUSE' ? 'it is in use' : code;
      throw new KennelError('PORT_UNAVAILABLE', `Cannot listen for the login callback on port ${port}: ${reason}`, {
        remedy: 'Stop the program that uses the port, or give kennel login another registered URL with --callback-url.',
        cause,
      });
    }
    servers.adopt(server, closeServer);
    port = (server.address() as AddressInfo).port;
  }
  return Object.assign(servers.move(), { port });
}

/** A browser's speculative connections carry no request, so `close` does not end them. */
function closeServer(server: Server): void {
  server.close();
  setTimeout(() => server.closeAllConnections(), 1000).unref();
}

async function handleRequest(
  request: IncomingMessage,
  response: ServerResponse,
  { callbackUrl, handleCallback, redirectPath, authorizationUrl }: ListenerRoutes,
): Promise<void> {
  const sendResponse = (status: number, mediaType: string, body: string): void => {
    const headers = { 'content-type': `${mediaType}; charset=utf-8`, 'cache-control': 'no-store', connection: 'close' };
    response.writeHead(status, headers).end(body);
  };
  const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost');
  if (pathname === redirectPath) {
    response.setHeader('location', authorizationUrl.href);
    return sendResponse(302, 'text/plain', '');
  }
  if (pathname !== callbackUrl.pathname) return sendResponse(404, 'text/plain', 'Not found.');

  const isPost = request.method === 'POST' && Number(request.headers['content-length']) <= MAX_BODY_BYTES;
  const parameters = isPost ? new URLSearchParams(await text(request)) : searchParams;
  if (isAuthorizationResponse(parameters)) {
    sendResponse(200, 'text/plain', RECEIVED_MESSAGE);
    handleCallback(parameters);
  } else if (request.method === 'GET') sendResponse(200, 'text/html', FRAGMENT_PAGE);
  else sendResponse(400, 'text/plain', 'This URL has no authorization response.');
}

export function isAuthorizationResponse(parameters: URLSearchParams): boolean {
  return ['code', 'access_token', 'error', 'state'].some((name) => parameters.has(name));
}
