import { decodeText, isBinary } from '../http/decode-text.ts';
import type { RawResponse } from '../http/redirects.ts';
import type { ReceivedResponse } from '../results.ts';
import type { AuthorizedRequest } from './authorize.ts';
import type { RequestContext } from './context.ts';
import { createScriptResponse, type DecodedResponse } from './response.ts';
import { runResponseScripts } from './verify.ts';

/** Decodes the body to text, adds the protocol's outcome, and runs the protocol's hooks for the received messages. */
export async function decodeResponse(
  { response: raw, url: finalUrl, redirects, elapsedMs }: RawResponse,
  { request, call }: AuthorizedRequest,
  context: Pick<RequestContext, 'run' | 'variables' | 'scripts' | 'result'>,
): Promise<DecodedResponse> {
  const { run, variables, result } = context;
  const text = await decodeText(raw);
  variables.group.session.responseTemplates.recordTemplates(text);
  const outcome = call.interpretResponse({ status: raw.status, statusText: raw.statusText, text }, result.request);

  const { headers, body: bytes } = raw;
  const statusText = outcome.status?.text ?? raw.statusText;
  const url = finalUrl.origin + finalUrl.pathname + finalUrl.search;
  const binary = isBinary(raw);
  const parseJson = request.parseResponseJson;
  const timeMs = Math.round(elapsedMs);
  const received: ReceivedResponse = {
    status: outcome.status ? 0 : raw.status,
    statusText,
    url,
    headers,
    body: binary ? undefined : text,
    binary,
    parseJson,
    size: bytes.length,
    timeMs,
    firstByteMs: Math.round(raw.timings.firstByteMs),
    redirects,
  };
  if (binary && run.call.keepBinaryBodies) received.bytes = bytes;
  if (outcome.detail) received.detail = outcome.detail;
  result.response = received;
  if (outcome.error) throw outcome.error;

  const status = outcome.status?.code ?? raw.status;
  const { extras, requestChanges, fault } = outcome;
  const response = createScriptResponse({
    status,
    statusText,
    headers,
    url,
    responseTime: timeMs,
    bytes,
    text,
    parseJson,
    extras,
  });
  let decoded: DecodedResponse = { request: { ...request, ...requestChanges }, response, received, fault };
  if (outcome.runReceiveHooks) {
    await outcome.runReceiveHooks(async (scripts, grpc) => {
      const next = await runResponseScripts(
        { ...decoded, request: { ...decoded.request, grpc } },
        'post-response',
        scripts,
        context,
      );
      decoded = { ...next, request: { ...next.request, grpc: decoded.request.grpc } };
    });
  }
  return decoded;
}
