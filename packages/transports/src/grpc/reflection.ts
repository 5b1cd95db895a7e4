import { status } from '@grpc/grpc-js';
import protobuf from 'protobufjs';
import { TransportError } from '../common/errors.ts';
import type { GrpcChannel } from './channel.ts';
import { DescriptorSet } from './descriptors.ts';
import { collectMethods, type GrpcMethod } from './methods.ts';

/** The subset of the reflection protocol that is used here, identical in v1 and v1alpha. */
const REFLECTION_SCHEMA = protobuf.parse(`
  syntax = "proto3";
  message Request { oneof query { string file = 3; string symbol = 4; string services = 7; } }
  message Response { Files files = 4; Services services = 6; }
  message Files { repeated bytes descriptors = 1; }
  message Services { repeated Service list = 1; }
  message Service { string name = 1; }
`).root;

interface ReflectionResponse {
  files?: { descriptors: Uint8Array[] };
  services?: { list: { name: string }[] };
}

/** Returns the methods in the files that define `methodPath`, or all of the server's methods if it is unknown. */
export async function fetchReflectedMethods(
  channel: GrpcChannel,
  methodPath: string,
  timeoutMs: number,
): Promise<GrpcMethod[]> {
  const sendRequest = createReflectionClient(channel, Date.now() + timeoutMs);
  const files = new DescriptorSet();
  const loadDescriptors = async (request: object): Promise<void> => {
    const imports = files.add((await sendRequest(request)).files?.descriptors ?? []);
    for (const file of imports) if (!files.has(file)) await loadDescriptors({ file });
  };

  try {
    await loadDescriptors({ symbol: methodPath.split('/')[1] ?? '' });
    const serviceMethods = collectMethods(files.toRoot());
    if (serviceMethods.some(({ path }) => path === methodPath)) return serviceMethods;
    for (const { name } of (await sendRequest({ services: '*' })).services?.list ?? []) {
      if (!name.startsWith('grpc.reflection.')) await loadDescriptors({ symbol: name });
    }
    return collectMethods(files.toRoot());
  } catch (cause) {
    throw new TransportError('REFLECTION_FAILED', `Server reflection failed (${(cause as Error).message})`, {
      remedy: "Set a .proto file on the request, or check the server's reflection service.",
      cause,
    });
  }
}

function createReflectionClient(
  channel: GrpcChannel,
  deadline: number,
): (request: object) => Promise<ReflectionResponse> {
  let version = 'v1';
  return async function sendRequest(request) {
    let responseBytes: Buffer | undefined;
    const call = channel.call(`/grpc.reflection.${version}.ServerReflection/ServerReflectionInfo`, {
      deadlineMs: deadline - Date.now(),
      onMessage(bytes) {
        responseBytes ??= bytes;
        call.cancel();
      },
    });
    call.send(Buffer.from(REFLECTION_SCHEMA.lookupType('Request').encode(request).finish()));
    call.halfClose();
    const { code, name, details } = await call.status;
    if (responseBytes) return REFLECTION_SCHEMA.lookupType('Response').decode(responseBytes) as ReflectionResponse;
    if (code !== status.UNIMPLEMENTED || version !== 'v1') throw new Error(`${name}: ${details}`);
    version = 'v1alpha';
    return sendRequest(request);
  };
}
