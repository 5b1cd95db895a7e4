import { Agent, type ClientRequestArgs } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { type ClientOptions, KEEP_ALIVE_TIMEOUT_MS } from './client.ts';

export interface DialerAgentOptions extends ClientRequestArgs {
  poolKey: string;
  openSocket(): Promise<Socket>;
}

/** An `Agent` whose sockets come from the dialer, which has already applied the guard, the proxy and TLS. */
export class DialerAgent extends Agent {
  constructor({ keepAlive }: ClientOptions) {
    super({ keepAlive, timeout: keepAlive ? KEEP_ALIVE_TIMEOUT_MS : undefined });
  }

  override getName({ poolKey }: DialerAgentOptions): string {
    return poolKey;
  }

  override createConnection(
    { openSocket }: DialerAgentOptions,
    callback: (error: Error | null, socket: Duplex) => void,
  ): undefined {
    openSocket().then((socket) => callback(null, socket), callback as (error: Error) => void);
  }

  hasIdleSocket(poolKey: string): boolean {
    return this.freeSockets[poolKey]?.some((socket) => socket.writable) ?? false;
  }
}
