import { KennelError } from '@kennel/bruno-core';
import type { HttpRequest, HttpResponse } from '@kennel/bruno-transports';
import { connectGrpc, fetchReflectedMethods } from '@kennel/bruno-transports/grpc';
import { parseUrl } from '../../http/url.ts';
import { registerHeaders } from '../../secrets/headers.ts';
import type { InterpolatedRequest, Message } from '../../shared/request.ts';
import { resolveStreamBounds } from '../bounds.ts';
import { buildDeclaredHeaders, selectScheme } from '../messages.ts';
import { type ProtocolOutcome, toScriptStopFields } from '../outcome.ts';
import type { Protocol, ProtocolContext } from '../protocol.ts';
import { findCallFault } from './fault.ts';
import { collectHooks, createView, runReceiveHooks, runSendHooks } from './hooks.ts';
import { type CallRecord, invokeMethod } from './invoke.ts';
import { loadFileMethods, planCall } from './plan.ts';

/** The default deadline of a unary-response call, if neither the request nor the run has a timeout. */
const DEFAULT_DEADLINE_MS = 30_000;
const SCHEMES: Record<string, string> = { 'grpc:': 'http:', 'grpcs:': 'https:', 'http:': 'http:', 'https:': 'https:' };

export const GRPC_PROTOCOL: Protocol = {
  extendRequest(request, source, collectionRoot) {
    const { body, methodType, protoPath } = source.model.request;
    return {
      ...request,
      bodyMode: 'grpc',
      body: body.grpc ?? [],
      grpc: { methodType, protoPath: protoPath ?? undefined, sent: [], received: [] },
      ...collectHooks(request, source, collectionRoot),
    };
  },

  getDefaultScheme: (url) => selectScheme(url, 'grpc'),

  createCall(request, context) {
    const { settings, variables, warnings } = context;
    const path = `/${variables.interpolate(request.method).trim().replace(/^\//, '')}`;
    const url = buildCallUrl(request.url, path);
    const messages = request.body as Message[];
    const protoPath = variables.interpolate(request.grpc?.protoPath ?? '');
    const filePlan = protoPath ? planCall(loadFileMethods(protoPath, settings), path, messages) : undefined;
    const text = (filePlan?.messages ?? messages).map(({ content }) => content).join('\n');
    let record: CallRecord | undefined;

    async function sendCall(httpRequest: HttpRequest): Promise<HttpResponse> {
      const startTime = performance.now();
      const deadlineMs = httpRequest.timeoutMs ?? DEFAULT_DEADLINE_MS;
      const bounds = resolveStreamBounds(request, settings);
      const timeoutMs = Math.min(deadlineMs, settings.stream?.maxDurationMs ?? deadlineMs);
      const channel = await connectGrpc(settings.guard, { ...httpRequest, timeoutMs });
      try {
        const plan = filePlan ?? planCall(await fetchReflectedMethods(channel, path, timeoutMs), path, messages);
        await runSendHooks(request, plan, context.runSendHook);
        record = await invokeMethod(
          channel,
          httpRequest,
          plan,
          plan.method.responseStream ? { bounds } : { bounds, deadlineMs },
        );
      } finally {
        channel.close();
      }
      const elapsedMs = performance.now() - startTime;
      return {
        ...toHttpResponse(record),
        addressClass: channel.addressClass,
        timings: { firstByteMs: elapsedMs, totalMs: elapsedMs },
      };
    }

    return {
      hop: { method: 'POST', url, headers: buildDeclaredHeaders(request, 'grpc', warnings), text },
      transmitHop: sendCall,
      interpretResponse: () => (record ? interpretCall(record, request, context) : {}),
    };
  },
};

/** Returns the URL of the call's HTTP/2 request. As in the Bruno app, a path in `address` precedes `path`. */
export function buildCallUrl(address: string, path: string): URL {
  const addressUrl = /^(grpcs:\/\/)?unix(-abstract)?:\D/.test(address) ? undefined : parseUrl(address);
  const scheme = addressUrl && SCHEMES[addressUrl.protocol];
  if (!scheme) {
    throw new KennelError('INVALID_URL', `Kennel cannot reach a gRPC server at ${address}`, {
      remedy: 'Write it like grpc://localhost:50051, or with grpcs:// for TLS. Unix sockets are not supported.',
    });
  }
  // gRPC's own default port is 443, with or without TLS.
  const port = addressUrl.protocol === 'grpc:' && !addressUrl.port ? ':443' : '';
  const url = parseUrl(`${scheme}//${addressUrl.host}${port}${addressUrl.pathname.replace(/\/$/, '')}${path}`);
  return Object.assign(url, { username: addressUrl.username, password: addressUrl.password });
}

function toHttpResponse({ method, status, received }: CallRecord): Omit<HttpResponse, 'addressClass' | 'timings'> {
  const replies = received.map(({ data }) => data);
  return {
    status: 200,
    statusText: status.details || status.name,
    headers: status.metadata,
    body: Buffer.from(JSON.stringify(method.responseStream ? replies : (replies[0] ?? null))),
  };
}

function interpretCall(
  record: CallRecord,
  request: InterpolatedRequest,
  { settings, responseTemplates }: ProtocolContext,
): ProtocolOutcome {
  const { method, status, stopState, sent, received } = record;
  const { code, name, details, trailers } = status;
  registerHeaders(settings.masker, trailers);
  responseTemplates.recordTemplates(Object.values(trailers).join(' '));
  return {
    status: { code, text: details || name },
    detail: {
      kind: 'grpc',
      code,
      name,
      method: method.path,
      details,
      trailers,
      ...(method.responseStream && stopState),
    },
    extras: { statusCode: code, trailers, ...toScriptStopFields(stopState) },
    requestChanges: { grpc: createView(request, { sent, received }) },
    runReceiveHooks: (runHook) => runReceiveHooks(request, record, runHook, settings.signal),
    fault: findCallFault(record),
  };
}
