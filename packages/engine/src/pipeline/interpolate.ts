import { encodeUrl, hasExplicitScheme } from '@usebruno/common/utils';
import type { BoundArguments } from '../arguments/apply.ts';
import { substitutePathParams } from '../http/path-params.ts';
import type { Protocol } from '../protocols/protocol.ts';
import { registerRequestBody, registerUrl } from '../secrets/register.ts';
import { type InheritedRequest, type InterpolatedRequest, selectActiveAuth } from '../shared/request.ts';
import type { WarningCollector } from '../shared/warnings.ts';
import { mapStrings } from '../templates/expand.ts';
import type { Interpolator } from '../variables/request-variables.ts';
import type { RequestContext } from './context.ts';
import { interpolateBody } from './interpolate-body.ts';

/** Expands every template of `request`, and registers the credentials in its URL and body with the masker. */
export function interpolateRequest(
  request: InheritedRequest,
  protocol: Protocol,
  encodeArguments: BoundArguments['encodeArguments'] | undefined,
  { run, variables, warnings, result }: Pick<RequestContext, 'run' | 'variables' | 'warnings' | 'result'>,
): InterpolatedRequest {
  const interpolated = encodeArguments
    ? encodeArguments(request, (substituted) => interpolateFields(substituted, protocol, variables, warnings))
    : interpolateFields(request, protocol, variables, warnings);
  result.request.url = interpolated.url;
  registerUrl(run.masker, interpolated.url);
  registerRequestBody(run.masker, interpolated.body);
  return interpolated;
}

function interpolateFields(
  request: InheritedRequest,
  protocol: Protocol,
  variables: Interpolator,
  warnings: WarningCollector,
): InterpolatedRequest {
  const interpolateText = (text: string): string => variables.interpolate(text);
  const address = interpolateText(request.url);
  const headers = mapStrings(request.headers, interpolateText);
  const earlierValues = new Map(mapStrings([...request.earlierValues], interpolateText));
  const body = interpolateBody(request, headers, variables, warnings);
  const pathParams = request.pathParams.map((param) => ({ ...param, value: mapStrings(param.value, interpolateText) }));
  const auth = { mode: request.auth.mode, ...mapStrings(selectActiveAuth(request.auth), interpolateText) };

  const isEncoded = request.settings.encodeUrl;
  let url = hasExplicitScheme(address) ? address : `${protocol.getDefaultScheme(address)}://${address}`;
  if (pathParams.length) {
    url = substitutePathParams(url, pathParams, isEncoded);
    if (isEncoded && /\?.*[^!#-&(-;=?-~]/.test(url))
      warnings.addBruDifference('the query is encoded once, where bru encodes it twice beside a path parameter');
  }
  if (isEncoded) url = encodeUrl(url);
  return { ...request, stage: 'interpolated', url, headers, earlierValues, body, pathParams, auth };
}
