import type { RequestKind } from '@kennel/bruno-format';
import { HTTP_PROTOCOL } from './http.ts';
import type { Protocol } from './protocol.ts';

/** gRPC and WebSocket are loaded on first use. */
export async function loadProtocol(kind: RequestKind): Promise<Protocol> {
  if (kind === 'grpc') return (await import('./grpc/grpc.ts')).GRPC_PROTOCOL;
  if (kind === 'websocket') return (await import('./websocket.ts')).WEBSOCKET_PROTOCOL;
  return HTTP_PROTOCOL;
}
