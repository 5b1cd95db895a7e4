import { once } from 'node:events';
import { connect, isIP, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PinnedHost } from '../common/types.ts';

/** Node's default attempt timeout of 250 ms aborts connections to reachable high-latency servers. */
const ADDRESS_ATTEMPT_TIMEOUT_MS = 1_000;
const DESCRIPTOR_POLL_INTERVAL_MS = 25;

/** Shared by all transports, because the file descriptor limit is per process. */
let openSocketCount = 0;

/**
 * Connects to the first pinned address that accepts. `signal` destroys the socket, also after it has connected.
 * Without a free file descriptor it waits, as long as another socket is open that will release one.
 */
export async function connectTcp(host: PinnedHost, signal: AbortSignal): Promise<Socket> {
  for (;;) {
    signal.throwIfAborted();
    const socket = createSocket(host, signal);
    openSocketCount++;
    try {
      await once(socket, 'connect');
      return socket.once('close', () => openSocketCount--);
    } catch (error) {
      openSocketCount--;
      if (openSocketCount === 0 || !isDescriptorShortage(error)) throw error;
    }
    await sleep(DESCRIPTOR_POLL_INTERVAL_MS, undefined, { signal });
  }
}

function createSocket({ hostname, port, addresses }: PinnedHost, signal: AbortSignal): Socket {
  const lookupResults = addresses.map((address) => ({ address, family: isIP(address) }));
  const socket = connect({
    host: hostname,
    port,
    lookup: (_hostname, _options, callback) => process.nextTick(callback, null, lookupResults),
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: ADDRESS_ATTEMPT_TIMEOUT_MS,
    noDelay: true,
  });
  const destroy = (): void => void socket.destroy(signal.reason);
  signal.addEventListener('abort', destroy);
  socket.once('close', () => signal.removeEventListener('abort', destroy));
  // Until a client attaches its listener, an unhandled error would crash the process.
  return socket.on('error', () => {});
}

function isDescriptorShortage(error: unknown): boolean {
  const errors: NodeJS.ErrnoException[] = error instanceof AggregateError ? error.errors : [error];
  return errors.some(({ code }) => code === 'EMFILE' || code === 'ENFILE');
}
