export type { GrpcCall, GrpcCallOptions, GrpcStatus } from './call.ts';
export { connectGrpc, type GrpcChannel, type GrpcRequest } from './channel.ts';
export type { GrpcMethod } from './methods.ts';
export { loadProtoMethods, type ProtoFileReader } from './proto-files.ts';
export { fetchReflectedMethods } from './reflection.ts';
