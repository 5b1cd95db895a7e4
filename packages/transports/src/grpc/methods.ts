import protobuf from 'protobufjs';
import { validateMessage } from './validate-message.ts';

export interface GrpcMethod {
  /** `/package.Service/Method` */
  path: string;
  comment?: string;
  requestType: protobuf.Type;
  responseType: protobuf.Type;
  requestStream: boolean;
  responseStream: boolean;
  /** Throws `INVALID_MESSAGE` if the JSON does not match the request message type. */
  encode(message: unknown): Buffer;
  decode(bytes: Buffer): unknown;
}

/** As in the Bruno app: 64-bit integers, enums and bytes are strings, and default values are included. */
const BRUNO_CONVERSION_OPTIONS = {
  longs: String,
  enums: String,
  bytes: String,
  defaults: true,
  oneofs: true,
  json: true,
};

/** The types must be resolved. */
export function collectMethods(namespace: protobuf.NamespaceBase): GrpcMethod[] {
  return namespace.nestedArray.flatMap((item) => {
    if (item instanceof protobuf.Service) return item.methodsArray.map((method) => createMethod(item, method));
    return item instanceof protobuf.Namespace ? collectMethods(item) : [];
  });
}

function createMethod(service: protobuf.Service, method: protobuf.Method): GrpcMethod {
  const request = method.resolvedRequestType as protobuf.Type;
  const response = method.resolvedResponseType as protobuf.Type;
  return {
    path: `/${service.fullName.slice(1)}/${method.name}`,
    comment: method.comment ?? undefined,
    requestType: request,
    responseType: response,
    requestStream: Boolean(method.requestStream),
    responseStream: Boolean(method.responseStream),
    encode(message) {
      validateMessage(request, message);
      return Buffer.from(request.encode(request.fromObject(message)).finish());
    },
    decode: (bytes) => decodeMessage(response, bytes),
  };
}

/**
 * protobufjs keeps a 64-bit map key as its 8 raw bytes, and later misreads it as decimal if these are all digits.
 * So for the duration of the call, keys are kept in decimal.
 */
function decodeMessage(type: protobuf.Type, bytes: Buffer): unknown {
  const { longToHash } = protobuf.util;
  protobuf.util.longToHash = String;
  try {
    return type.toObject(type.decode(bytes), BRUNO_CONVERSION_OPTIONS);
  } finally {
    protobuf.util.longToHash = longToHash;
  }
}
