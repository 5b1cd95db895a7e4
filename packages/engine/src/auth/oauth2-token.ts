import { KennelError } from '@kennel/bruno-core';
import type { OAuth2Auth, OAuth2Parameter } from '@kennel/bruno-format';
import type { HttpResponse } from '@kennel/bruno-transports';
import { HeaderMap } from '../http/header-map.ts';
import { formatBasicAuthorization, type Hop, moveUrlCredentials } from '../http/hop.ts';
import { parseUrl } from '../http/url.ts';
import type { Credentials } from '../session/credentials.ts';
import type { AuthContext } from './scheme.ts';
import { FORM, percentEncode, requireSetting } from './signing.ts';

interface Grant {
  url: string | null | undefined;
  fields: Record<string, string>;
  additional: OAuth2Parameter[] | undefined;
}

/** The default headers of `bru run` for a token request, which differ from those for other requests. */
const TOKEN_HEADERS = Object.entries({
  Accept: 'application/json',
  'Content-Type': FORM,
  'User-Agent': 'axios/1.18.0',
  'Accept-Encoding': 'gzip, compress, deflate, br',
});

/** Requests a token with the client credentials grant or the password grant. */
export async function fetchToken(config: OAuth2Auth, context: AuthContext): Promise<Credentials> {
  const fields: Grant['fields'] = { grant_type: String(config.grantType) };
  if (config.grantType === 'password') {
    fields.username = requireSetting(config.username, 'OAuth 2', 'a username');
    fields.password = requireSetting(config.password, 'OAuth 2', 'a password');
  }
  if (config.scope?.trim()) fields.scope = config.scope;
  return requestToken(
    config,
    { url: config.accessTokenUrl, fields, additional: config.additionalParameters?.token },
    context,
  );
}

export async function refreshToken(config: OAuth2Auth, token: string, context: AuthContext): Promise<Credentials> {
  context.registerSecret(token);
  const grant = {
    url: config.refreshTokenUrl || config.accessTokenUrl,
    fields: { grant_type: 'refresh_token', refresh_token: token },
    additional: config.additionalParameters?.refresh,
  };
  // `token` remains valid unless the response has a new `refresh_token`.
  return { refresh_token: token, ...(await requestToken(config, grant, context)) };
}

export function getRefreshSecretName({ credentialsId }: OAuth2Auth): string {
  return `$oauth2.${credentialsId ?? ''}.refresh_token`;
}

export async function requestToken(config: OAuth2Auth, grant: Grant, context: AuthContext): Promise<Credentials> {
  return addTimestamps(await sendGrantRequest(config, grant, 'access_token', context));
}

/** Posts `grant` with the client's credentials. Throws `TokenEndpointError` unless the response has `requiredField`. */
export async function sendGrantRequest(
  config: OAuth2Auth,
  grant: Grant,
  requiredField: string,
  context: AuthContext,
): Promise<Credentials> {
  const request = buildTokenRequest(config, grant);
  const response = await context.sendRequest(request);
  const fields = parseTokenResponse(response);
  for (const token of listTokens(fields)) context.registerSecret(token);
  if (response.status >= 300 || fields.error || !fields[requiredField])
    throw new TokenEndpointError(request.url, response.status, fields, requiredField);
  return fields;
}

export function listTokens(fields: Credentials): string[] {
  return Object.entries(fields).flatMap(([name, value]) =>
    name.endsWith('_token') && typeof value === 'string' ? [value] : [],
  );
}

export function addTimestamps(tokenResponse: Credentials): Credentials {
  const now = Date.now();
  const lifetime = Number.parseFloat(String(tokenResponse.expires_in));
  return { ...tokenResponse, created_at: now, ...(Number.isFinite(lifetime) && { expires_at: now + lifetime * 1000 }) };
}

function buildTokenRequest(config: OAuth2Auth, grant: Grant): Hop {
  const url = parseUrl(requireSetting(grant.url, 'OAuth 2', 'an access token URL'));
  const clientId = requireSetting(config.clientId, 'OAuth 2', 'a client ID');
  const headers = new HeaderMap(TOKEN_HEADERS);
  const fields = new Map(Object.entries(grant.fields));

  if (config.credentialsPlacement === 'basic_auth_header') {
    headers.set('Authorization', formatBasicAuthorization(clientId, config.clientSecret ?? ''));
  } else {
    fields.set('client_id', clientId);
    if (config.clientSecret?.trim()) fields.set('client_secret', config.clientSecret);
  }
  for (const { enabled, name, value, sendIn } of grant.additional ?? []) {
    if (!enabled || !name) continue;
    if (sendIn === 'headers') headers.set(name, value ?? '');
    else if (sendIn === 'queryparams') url.searchParams.append(name, value ?? '');
    else fields.set(name, value ?? '');
  }

  const body = Buffer.from([...fields].map((pair) => pair.map(percentEncode).join('=')).join('&'));
  const request = { method: 'POST', url, headers, body };
  moveUrlCredentials(request);
  return request;
}

function parseTokenResponse({ body }: HttpResponse): Credentials {
  try {
    return { ...JSON.parse(new TextDecoder().decode(body)) };
  } catch {
    return {};
  }
}

/** Joins the `error` and `error_description` fields of an OAuth 2 error response. */
export function formatOAuthError({ error, error_description }: Record<string, unknown>): string {
  return [error, error_description].filter((text) => typeof text === 'string').join(': ');
}

export class TokenEndpointError extends KennelError {
  /** The response's `error` field, such as `invalid_grant`. */
  readonly oauthCode: unknown;
  readonly reason: string;

  constructor(url: URL, status: number, fields: Credentials, requiredField: string) {
    const reason = formatOAuthError(fields) || `no ${requiredField}`;
    const message = `Could not get an OAuth 2 token: ${url.origin}${url.pathname} answered ${status} with ${reason}`;
    super('TOKEN_FETCH_FAILED', message, {
      remedy: 'Check the token URL, the credentials, and whether the server wants them in the body or a Basic header.',
    });
    this.oauthCode = fields.error;
    this.reason = reason;
  }
}
