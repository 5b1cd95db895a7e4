/**
 * grpc-js accepts no connected socket. A custom resolver returns the pinned addresses, and custom credentials pass each
 * connection to the dialer, so that proxies and TLS work as they do for HTTP.
 */
import type { Socket } from 'node:net';
import { CallCredentials, ChannelCredentials, type ChannelOptions, experimental } from '@grpc/grpc-js';
import type { PinnedHost } from '../common/types.ts';

const SCHEME = 'kennel-pinned';
const ENDPOINTS_OPTION = 'kennel.endpoints';

class PinnedResolver implements experimental.Resolver {
  readonly #notifyListener: () => void;
  #isResolved = false;

  constructor(_target: experimental.GrpcUri, listener: experimental.ResolverListener, options: ChannelOptions) {
    const endpoints = experimental.statusOrFromValue<experimental.Endpoint[]>(options[ENDPOINTS_OPTION]);
    this.#notifyListener = () => listener(endpoints, {}, null, '');
  }

  /** Notifies once: a failed connection requests a new resolution, and each result would trigger another. */
  updateResolution(): void {
    if (!this.#isResolved) process.nextTick(this.#notifyListener);
    this.#isResolved = true;
  }

  destroy(): void {
    this.#isResolved = false;
  }

  static getDefaultAuthority(): string {
    return 'localhost';
  }
}

/** `signal` aborts a pending TCP connection, because grpc-js passes each address object to `net.connect`. */
export function createPinnedTarget({ addresses, port }: PinnedHost, signal: AbortSignal): [string, ChannelOptions] {
  experimental.registerResolver(SCHEME, PinnedResolver);
  const options = {
    [ENDPOINTS_OPTION]: addresses.map((host) => ({ addresses: [{ host, port, signal }] })),
    'grpc.enable_http_proxy': 0,
    'grpc.use_local_subchannel_pool': 1,
  };
  return [`${SCHEME}:peer`, options];
}

export class DialerCredentials extends ChannelCredentials {
  readonly #secure: boolean;
  readonly #upgrade: (socket: Socket) => Promise<Socket>;

  constructor(secure: boolean, upgrade: (socket: Socket) => Promise<Socket>) {
    super();
    this.#secure = secure;
    this.#upgrade = upgrade;
  }

  _isSecure(): boolean {
    return this.#secure;
  }

  _equals(other: ChannelCredentials): boolean {
    return other === this;
  }

  _createSecureConnector(): experimental.SecureConnector {
    return {
      connect: async (socket) => ({ socket: await this.#upgrade(socket), secure: this.#secure }),
      waitForReady: async () => {},
      getCallCredentials: () => CallCredentials.createEmpty(),
      destroy() {},
    };
  }
}
