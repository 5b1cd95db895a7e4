import { toErrorData } from '@kennel/bruno-core';
import type { Auth } from '@kennel/bruno-format';
import { createAuthorizer } from '../auth/authorizer.ts';
import { type Hop, type InterceptHop, moveUrlCredentials } from '../http/hop.ts';
import type { Call } from '../protocols/protocol.ts';
import type { SentRequest } from '../results.ts';
import type { InterpolatedRequest } from '../shared/request.ts';
import { getRequestTimeout } from '../shared/timeouts.ts';
import { createAuthContext } from './auth-context.ts';
import type { RequestContext } from './context.ts';

const CREDENTIAL_FIELD =
  /^(password|token|value|accessToken|sessionToken|clientToken|privateKey|.*[sS]ecret(AccessKey)?)$/;

/** A request that is ready to send: `call.hop` has its credentials. */
export interface AuthorizedRequest {
  readonly request: InterpolatedRequest;
  readonly call: Call;
  /** Set for an auth scheme that signs each hop or responds to a challenge. */
  readonly interceptHop?: InterceptHop;
}

type AuthorizeContext = Pick<
  RequestContext,
  'run' | 'source' | 'inherited' | 'variables' | 'http' | 'warnings' | 'result'
>;

export async function authorizeRequest(
  request: InterpolatedRequest,
  call: Call,
  context: AuthorizeContext,
): Promise<AuthorizedRequest> {
  const interceptHop = request.auth.mode === 'none' ? undefined : await applyAuth(request, call.hop, context);
  moveUrlCredentials(call.hop);
  context.result.request = toSentRequest(context.http.copyWithCookies(call.hop));
  return { request, call, interceptHop };
}

export function toSentRequest({ method, url, headers, text, isTextDescription }: Hop): SentRequest {
  return {
    method,
    url: url.href,
    headers: headers.toObject(),
    body: text,
    ...(text && isTextDescription && { isBodyDescribed: true }),
  };
}

async function applyAuth(
  request: InterpolatedRequest,
  hop: Hop,
  context: AuthorizeContext,
): Promise<InterceptHop | undefined> {
  const { run, variables, warnings } = context;
  const credentials = listCredentials(request.auth);
  for (const credential of credentials) run.masker.addSecret(credential);
  if (!run.call.dryRun) run.confinement.checkDestination(hop.url, () => credentials);
  reportBruDifferences(request.auth, context);

  const authorizer = await createAuthorizer(request.auth, createAuthContext(context, getRequestTimeout(request)));
  try {
    await authorizer.prepareRequest?.(hop);
  } catch (error) {
    if (!run.call.dryRun) throw error;
    warnings.addWarning(
      'AUTH_NOT_APPLIED',
      `The request is shown without its credentials. ${toErrorData(error).message}.`,
    );
  }
  if (request.auth.mode === 'oauth2') variables.reloadTokens();
  return authorizer.interceptHop;
}

function listCredentials({ mode: _, ...configs }: Auth): string[] {
  return Object.values(configs)
    .flatMap((config) => Object.entries(config ?? {}))
    .flatMap(([field, value]) =>
      CREDENTIAL_FIELD.test(field) && typeof value === 'string' && !value.includes('{{') ? [value] : [],
    );
}

function reportBruDifferences(auth: Auth, { source, inherited, warnings }: AuthorizeContext): void {
  if (auth.apikey?.placement === 'queryparams' && `${source.model.request.url}`.startsWith('{{'))
    warnings.addBruDifference('the API key is in the query, which bru drops when the URL starts with a variable');
  if (auth.mode === 'wsse' && inherited.auth.wsse?.password !== auth.wsse?.password)
    warnings.addBruDifference('the WSSE digest is made from the password, where bru hashes its template');
}
