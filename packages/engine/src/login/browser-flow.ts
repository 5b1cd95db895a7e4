import { hash, randomBytes } from 'node:crypto';
import { addAbortListener } from 'node:events';
import { KennelError } from '@kennel/bruno-core';
import type { OAuth2Auth } from '@kennel/bruno-format';
import { addTimestamps, formatOAuthError, requestToken } from '../auth/oauth2-token.ts';
import { requireSetting } from '../auth/signing.ts';
import { parseUrl } from '../http/url.ts';
import type { Credentials } from '../session/credentials.ts';
import { isAuthorizationResponse, listLoopbackAddresses, startCallbackListener } from './callback-listener.ts';
import { createRefusalError, type Flow, type FlowContext, parseBrowserUrl, RETRY_REMEDY } from './flow.ts';

/** Bruno uses this page if the settings have no callback URL, so it is the URL that is registered for the client. */
const DEFAULT_CALLBACK_URL = 'https://oauth.usebruno.com/callback';
const TIMEOUT_MINUTES = 10;

interface AuthorizationRequest {
  redirectUri: string;
  state: string;
  /** The PKCE code verifier (RFC 7636). */
  verifier: string | undefined;
}

/** Starts the authorization code flow or the implicit flow. */
export async function startBrowserFlow(context: FlowContext, callbackOverride: string | undefined): Promise<Flow> {
  const { config, signal } = context;
  const url = parseBrowserUrl(requireSetting(config.authorizationUrl, 'OAuth 2', 'an authorization URL'));
  let redirectUri = callbackOverride || config.callbackUrl?.trim() || DEFAULT_CALLBACK_URL;
  const callbackUrl = parseUrl(redirectUri);
  const response = Promise.withResolvers<URLSearchParams>();
  const redirectPath = `/${createRandomValue()}`;

  using resources = new DisposableStack();
  const isListening = listLoopbackAddresses(callbackUrl).length > 0;
  if (isListening) {
    const routes = { callbackUrl, handleCallback: response.resolve, redirectPath, authorizationUrl: url };
    const { port } = resources.use(await startCallbackListener(routes));
    if (callbackUrl.port === '0') redirectUri = Object.assign(callbackUrl, { port }).href;
  }
  const timeoutMessage = `No login callback arrived at ${redirectUri} within ${TIMEOUT_MINUTES} minutes`;
  const timeoutError = new KennelError('LOGIN_FAILED', timeoutMessage, { remedy: RETRY_REMEDY });
  resources.use(setTimeout(response.reject, TIMEOUT_MINUTES * 60_000, timeoutError));
  if (signal) resources.use(addAbortListener(signal, () => response.reject(signal.reason)));

  const request = addAuthorizationParameters(url, config, redirectUri);
  const flowResources = resources.move();
  return {
    url: url.href,
    redirectingUrl: isListening ? new URL(redirectPath, callbackUrl).href : undefined,
    callback: { url: redirectUri, isListening, submitUrl: (finalUrl) => response.resolve(parseFinalUrl(finalUrl)) },
    credentials: response.promise
      .finally(() => flowResources.dispose())
      .then((parameters) => redeemResponse(parameters, request, context)),
  };
}

function addAuthorizationParameters(
  { searchParams }: URL,
  config: OAuth2Auth,
  redirectUri: string,
): AuthorizationRequest {
  const verifier = config.pkce ? createRandomValue() : undefined;
  const parameters = {
    response_type: config.grantType === 'implicit' ? 'token' : 'code',
    client_id: config.clientId,
    redirect_uri: redirectUri,
    scope: config.scope?.trim(),
    state: config.state || createRandomValue(),
    ...(verifier && { code_challenge: hash('sha256', verifier, 'base64url'), code_challenge_method: 'S256' }),
  };
  for (const [name, value] of Object.entries(parameters)) if (value) searchParams.set(name, value);
  for (const { enabled, name, value, sendIn } of config.additionalParameters?.authorization ?? []) {
    if (!enabled || !name || sendIn === 'headers') continue;
    // A standard parameter must occur only once. Others, such as `resource`, may repeat.
    if (Object.hasOwn(parameters, name)) searchParams.set(name, value ?? '');
    else searchParams.append(name, value ?? '');
  }
  return { redirectUri: searchParams.get('redirect_uri') ?? '', state: searchParams.get('state') ?? '', verifier };
}

function createRandomValue(): string {
  return randomBytes(32).toString('base64url');
}

/** The error omits `text`, which may be a code or a token. */
function parseFinalUrl(text: string): URLSearchParams {
  const url = URL.parse(text);
  const parameters = [url?.hash, url?.search]
    .map((part) => new URLSearchParams(part?.slice(1)))
    .find(isAuthorizationResponse);
  if (parameters) return parameters;
  throw new KennelError('INVALID_URL', 'The text is not a URL with a code, a token or an error', {
    remedy: "After signing in, copy the whole URL from the browser's address bar.",
  });
}

async function redeemResponse(
  parameters: URLSearchParams,
  { redirectUri, state, verifier }: AuthorizationRequest,
  { config, auth }: FlowContext,
): Promise<Credentials> {
  const { state: receivedState, ...fields } = Object.fromEntries(parameters);
  if (receivedState !== state) {
    throw new KennelError('LOGIN_FAILED', 'The state parameter of the callback does not match that of this login', {
      remedy: 'Close the tabs of earlier logins, start the login again, and open only the new URL.',
    });
  }
  if (fields.error) throw createRefusalError(fields.error, formatOAuthError(fields));
  const requiredField = config.grantType === 'implicit' ? 'access_token' : 'code';
  const secret = fields[requiredField];
  if (!secret) {
    throw new KennelError('LOGIN_FAILED', `The callback has no ${requiredField} parameter`, {
      remedy: `Check that the client is registered for the ${config.grantType} grant.`,
    });
  }
  auth.logins.confineSecret(secret);
  if (config.grantType === 'implicit') return addTimestamps(fields);

  if (verifier) auth.registerSecret(verifier);
  const grant = {
    url: config.accessTokenUrl,
    fields: {
      grant_type: 'authorization_code',
      code: secret,
      redirect_uri: redirectUri,
      ...(verifier && { code_verifier: verifier }),
    },
    additional: config.additionalParameters?.token,
  };
  return requestToken(config, grant, auth);
}
