/** `bru.grpc`, which replaces `req` and `res` in Bruno's gRPC hooks. */
import type { GrpcMessage } from '../../contract.ts';
import { getOriginalRequest, job } from '../runtime/job.ts';
import { trackReads } from '../runtime/tracked-values.ts';
import { createReadOnlyHeaderList, requestHeaderList } from './header-list.ts';
import { createIterationMembers } from './list.ts';

function createMessageList(messages: GrpcMessage[]): object {
  const all = (): GrpcMessage[] => [...messages];
  return { all, get: (index = 0) => messages[index], ...createIterationMembers(all) };
}

export function createGrpcApi(): object {
  const { response } = job;
  const { name, url, method, authMode, headers, grpc } = getOriginalRequest();
  const { methodType, protoPath, started, sent = [], received = [], sending, receiving } = grpc ?? {};
  return {
    request: {
      name,
      url,
      method,
      methodType,
      protoPath,
      authMode,
      metadata: started ? createReadOnlyHeaderList(() => headers) : requestHeaderList,
      messages: createMessageList(sent),
      message: sending,
    },
    response:
      response &&
      trackReads({
        statusCode: response.status,
        statusText: response.statusText,
        duration: response.responseTime,
        metadata: createReadOnlyHeaderList(() => response.headers),
        trailers: createReadOnlyHeaderList(() => Object(response.extras?.trailers)),
        messages: createMessageList(received),
        message: receiving,
      }),
  };
}
