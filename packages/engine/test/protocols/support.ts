import { once } from 'node:events';
import type { AddressInfo, Server, Socket } from 'node:net';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { stringifyCollection, stringifyRequest } from '@usebruno/filestore';
import { expect, onTestFinished } from 'vitest';

export const DIALECTS = ['bru', 'yml'] as const;

export const toEnabledEntries = (pairs: Record<string, string>) =>
  Object.entries(pairs).map(([name, value]) => ({ name, value, enabled: true }));

interface Extras {
  config?: object;
  shared?: object;
  files?: Record<string, string>;
}

/** Creates a collection with Bruno's serializer. `requests` run in the given order. */
export function createSerializedCollection(
  format: 'bru' | 'yml',
  requests: object[],
  { config, shared, files }: Extras = {},
): string {
  const brunoConfig = { version: '1', name: 'test', type: 'collection', ...config };
  const root = stringifyCollection({ request: shared }, brunoConfig, { format });
  const blank = { headers: [], params: [], auth: { mode: 'inherit' }, script: {}, vars: {}, assertions: [], tests: '' };
  const items = requests.map(({ type, settings, ...request }, index) => [
    `${index}.${format}`,
    stringifyRequest(
      { type, name: `r${index}`, seq: index + 1, settings, request: { ...blank, ...request } },
      { format },
    ),
  ]);
  return createTemporaryDirectory({
    ...(format === 'bru'
      ? { 'bruno.json': JSON.stringify(brunoConfig), 'collection.bru': root }
      : { 'opencollection.yml': root }),
    ...Object.fromEntries(items),
    ...files,
  });
}

/**
 * Listens on loopback until the test ends. `waitUntilAllClosed` resolves when the client has closed every connection.
 */
export async function listenOnLoopback(server: Server) {
  const sockets: Socket[] = [];
  server.on('connection', (socket) => sockets.push(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  const { port } = server.address() as AddressInfo;
  const countOpenSockets = () => sockets.filter((socket) => !socket.destroyed && !socket.readableEnded).length;
  return {
    port,
    host: `127.0.0.1:${port}`,
    sockets,
    waitUntilAllClosed: () => expect.poll(countOpenSockets, { timeout: 3000 }).toBe(0),
  };
}

export const listFailureMessages = ({ checks }) =>
  checks.filter(({ status }) => status === 'fail').map(({ error }) => error);
