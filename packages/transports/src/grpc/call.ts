import { type Client, Metadata, type StatusObject, status } from '@grpc/grpc-js';
import { TransportError } from '../common/errors.ts';
import type { HeaderList } from '../common/types.ts';
import { omitConnectionHeaders } from '../http/headers.ts';

export interface GrpcCallOptions {
  /** Also sent to the server, as `grpc-timeout`. */
  deadlineMs?: number;
  onMessage(bytes: Buffer): void;
}

export interface GrpcStatus {
  code: number;
  /** The gRPC status name, such as `NOT_FOUND`. */
  name: string;
  details: string;
  /** Repeats are joined with commas, and the value of a `-bin` name is in base64. */
  metadata: Record<string, string>;
  trailers: Record<string, string>;
}

/** A call of any of the four gRPC method types, which all use two message streams at the protocol level. */
export interface GrpcCall {
  send(bytes: Buffer): void;
  halfClose(): void;
  cancel(): void;
  /** Resolves after the last message, and never rejects. */
  status: Promise<GrpcStatus>;
}

const RESERVED_METADATA = /^(?:content-type|content-length|user-agent)$/i;
const passThrough = (bytes: Buffer): Buffer => bytes;

export function startCall(client: Client, path: string, requestMetadata: Metadata, options: GrpcCallOptions): GrpcCall {
  const deadline = Date.now() + (options.deadlineMs ?? Number.POSITIVE_INFINITY);
  const stream = client.makeBidiStreamRequest(path, passThrough, passThrough, requestMetadata.clone(), { deadline });
  let metadata = new Metadata();
  stream.on('data', options.onMessage).on('metadata', (received) => {
    metadata = received;
  });
  // The error event duplicates the status event.
  stream.on('error', () => {});
  const drained = new Promise((resolve) => stream.once('end', resolve));
  const statusReceived = new Promise<StatusObject>((resolve) => stream.once('status', resolve));

  return {
    send: (bytes) => void stream.write(bytes),
    halfClose: () => void stream.end(),
    cancel: () => stream.cancel(),
    status: Promise.all([statusReceived, drained]).then(([{ code, details, metadata: trailers }]) => ({
      code,
      name: status[code] ?? 'UNKNOWN',
      details,
      metadata: fromMetadata(metadata),
      trailers: fromMetadata(trailers),
    })),
  };
}

export function toMetadata(headers: HeaderList): Metadata {
  const metadata = new Metadata();
  for (const [name, value] of omitConnectionHeaders(headers).filter(([name]) => !RESERVED_METADATA.test(name))) {
    try {
      metadata.add(name, /-bin$/i.test(name) ? Buffer.from(value, 'base64') : value);
    } catch {
      throw new TransportError('INVALID_REQUEST', `The metadata "${name}" has a character that gRPC does not allow`, {
        remedy: 'Use ASCII, or a name that ends in -bin with a value in base64.',
      });
    }
  }
  return metadata;
}

function fromMetadata(metadata: Metadata): Record<string, string> {
  return Object.fromEntries(
    Object.entries(metadata.toJSON()).map(([name, values]) => [
      name,
      values.map((value) => (typeof value === 'string' ? value : value.toString('base64'))).join(', '),
    ]),
  );
}
