import { type ChannelInterface, Client, connectivityState } from '@grpc/grpc-js';
import { TransportError } from '../common/errors.ts';
import { openWithTimeout } from '../common/timeout.ts';
import type { AddressClass, AddressGuard, HttpRequest } from '../common/types.ts';
import { formatAuthority, formatPeer, isSecure } from '../common/url.ts';
import { createDialer } from '../connect/dialer.ts';
import { encodeHeaders, findHeaderValue } from '../http/headers.ts';
import { getServername, validateProtocol } from '../http/message.ts';
import { getMaxResponseBytes } from '../http/size-limit.ts';
import { type GrpcCall, type GrpcCallOptions, startCall, toMetadata } from './call.ts';
import { createPinnedTarget, DialerCredentials } from './pinning.ts';

/**
 * The URL is `http:` or `https:`, and the headers are the metadata of every call. The timeout is for connecting, the
 * signal closes the channel at any time, and `maxResponseBytes` is for each message.
 */
export type GrpcRequest = Omit<HttpRequest, 'method' | 'body' | 'omitConnection' | 'watch'>;

export interface GrpcChannel {
  addressClass: AddressClass;
  call(path: string, options: GrpcCallOptions): GrpcCall;
  close(): void;
}

export function connectGrpc(guard: AddressGuard, request: GrpcRequest): Promise<GrpcChannel> {
  const { url } = request;
  return openWithTimeout(request, async (closeController) => {
    validateProtocol(url);
    const headers = encodeHeaders(request.headers);
    const metadata = toMetadata(headers);
    const dialer = createDialer(guard, { ALPNProtocols: ['h2'] });
    const plan = await dialer(url, { ...request, servername: getServername(request), tunnel: true });
    closeController.signal.throwIfAborted();

    // grpc-js reports no cause for a failed connection, so each stage sets the error that applies to it.
    let connectError: unknown = createRefusedError(formatAuthority(plan.firstHop.hostname, plan.firstHop.port));
    const credentials = new DialerCredentials(isSecure(url), (socket) => {
      connectError = createProtocolError(formatPeer(url));
      return plan.upgrade(socket.on('error', () => {})).catch((error: unknown) => {
        connectError = error;
        throw error;
      });
    });
    const [target, pinningOptions] = createPinnedTarget(plan.firstHop, closeController.signal);
    const client = new Client(target, credentials, {
      ...pinningOptions,
      'grpc.default_authority': findHeaderValue(headers, 'host') ?? url.host,
      'grpc.primary_user_agent': findHeaderValue(headers, 'user-agent'),
      'grpc.max_receive_message_length': getMaxResponseBytes(request),
      'grpc.enable_retries': 0,
      'grpc.enable_channelz': 0,
    });
    const close = (): void => closeController.abort();
    request.signal?.addEventListener('abort', close);
    closeController.signal.addEventListener('abort', () => {
      request.signal?.removeEventListener('abort', close);
      client.close();
    });

    if (!(await waitUntilReady(client.getChannel(), closeController.signal))) throw connectError;
    return { addressClass: plan.addressClass, call: (path, call) => startCall(client, path, metadata, call), close };
  });
}

async function waitUntilReady(channel: ChannelInterface, signal: AbortSignal): Promise<boolean> {
  // Querying the state of a closed channel would reconnect it.
  while (!signal.aborted) {
    const state = channel.getConnectivityState(true);
    if (state !== connectivityState.IDLE && state !== connectivityState.CONNECTING)
      return state === connectivityState.READY;
    await new Promise((resolve) => channel.watchConnectivityState(state, Number.POSITIVE_INFINITY, resolve));
  }
  return false;
}

function createRefusedError(peer: string): TransportError {
  return new TransportError('CONNECTION_REFUSED', `Could not connect to ${peer}`, {
    remedy: 'Start the server, or check the host, the port and your network.',
  });
}

function createProtocolError(peer: string): TransportError {
  return new TransportError('CONNECTION_CLOSED', `${peer} did not respond with HTTP/2, which gRPC requires`, {
    remedy:
      'Check the port, whether the server expects grpc:// or grpcs://, and whether it needs a client certificate.',
  });
}
