import type { RawResponse, RedirectRules } from '../http/redirects.ts';
import type { Call, Protocol } from '../protocols/protocol.ts';
import type { InterpolatedRequest, RequestSource } from '../shared/request.ts';
import { getRequestTimeout } from '../shared/timeouts.ts';
import { type AuthorizedRequest, toSentRequest } from './authorize.ts';
import type { RequestContext } from './context.ts';

const DEFAULT_MAX_REDIRECTS = 5;

/** Encodes `request` for its protocol, without accessing the network. */
export function createCall(
  request: InterpolatedRequest,
  protocol: Protocol,
  { run, variables, scripts, warnings }: Pick<RequestContext, 'run' | 'variables' | 'scripts' | 'warnings'>,
): Call | Promise<Call> {
  return protocol.createCall(request, {
    settings: run.protocolSettings,
    variables,
    responseTemplates: variables.group.session.responseTemplates,
    warnings,
    async runSendHook(hookScripts, grpc) {
      const { failure } = await scripts.runScripts('pre-request', hookScripts, { request: { ...request, grpc } });
      if (failure) throw failure;
    },
  });
}

export function sendRequest(
  { request, call, interceptHop }: AuthorizedRequest,
  { source, http, result }: Pick<RequestContext, 'source' | 'http' | 'result'>,
): Promise<RawResponse> {
  return http.sendWithSession(call.hop, {
    transmitHop: call.transmitHop,
    interceptHop,
    redirects: resolveRedirectRules(request, source),
    timeoutMs: getRequestTimeout(request),
    // A gRPC call or a WebSocket message can have a side effect, whatever the method of `call.hop`.
    isSafe: result.kind === 'grpc' || result.kind === 'websocket' ? false : undefined,
    onSend(hop) {
      result.request = toSentRequest(hop);
    },
  });
}

export function resolveRedirectRules(
  { settings, maxRedirects, auth }: InterpolatedRequest,
  source: RequestSource,
): RedirectRules {
  const configured = settings.followRedirects === false ? 0 : (settings.maxRedirects ?? maxRedirects);
  const limit = typeof configured === 'number' && configured >= 0 ? configured : DEFAULT_MAX_REDIRECTS;
  return {
    limit,
    // The Bruno app writes the default limit to every new file, so it is explicit only if no script raises it.
    isExplicitLimit:
      limit !== DEFAULT_MAX_REDIRECTS ||
      (typeof maxRedirects === 'number' && maxRedirects >= 0 && maxRedirects <= limit),
    // The YAML parser defaults the setting to `true`, so it applies only if the file sets it explicitly.
    shouldForwardAuthorization: () =>
      settings.forwardAuthorizationHeader === true &&
      (!('locate' in source) || source.locate('settings', 'forwardAuthorizationHeader') !== undefined),
    apiKeyHeader: auth.apikey?.key ?? undefined,
  };
}
