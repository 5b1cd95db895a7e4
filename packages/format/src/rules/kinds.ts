import type { RequestType } from '../model/index.ts';

export type RequestKind = 'http' | 'graphql' | 'grpc' | 'websocket';

export const REQUEST_KINDS: Record<RequestType, RequestKind> = {
  'http-request': 'http',
  'graphql-request': 'graphql',
  'grpc-request': 'grpc',
  'ws-request': 'websocket',
};
