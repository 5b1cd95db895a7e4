import { hash } from 'node:crypto';
import { KennelError, quoteShellText } from '@kennel/bruno-core';
import type { OAuth2Auth } from '@kennel/bruno-format';
import { parseUrl } from '../http/url.ts';
import { type Credentials, hasExpired } from '../session/credentials.ts';
import type { LoginIdentity } from '../session/login.ts';
import { readLogins, updateLogins } from './login-store.ts';
import { getRefreshSecretName, listTokens, refreshToken, TokenEndpointError } from './oauth2-token.ts';
import type { AuthContext } from './scheme.ts';
import { requireSetting } from './signing.ts';

/** The refresh margin before `expires_at`, so that a token does not expire in transit. */
const EXPIRY_MARGIN_MS = 10_000;

/** These parameters have a new value for each request, and do not determine the token. */
const SINGLE_USE_PARAMETERS = ['nonce', 'client_assertion'];

/** Includes the refresh URL in `id`, so that an edit of the collection cannot redirect a stored refresh token. */
export function identifyLogin(config: OAuth2Auth, collection: string): LoginIdentity {
  const [url, urlName] =
    config.grantType === 'implicit'
      ? [config.authorizationUrl, 'an authorization URL']
      : [config.accessTokenUrl, 'an access token URL'];
  const { href, origin, pathname } = parseUrl(requireSetting(url, 'OAuth 2', urlName));
  const fields = {
    collection,
    credentialsId: config.credentialsId ?? '',
    endpoint: `${origin}${pathname}`,
    clientId: requireSetting(config.clientId, 'OAuth 2', 'a client ID'),
    scope: config.scope?.match(/\S+/g)?.sort().join(' ') ?? '',
  };
  const { authorization = [], token = [] } = config.additionalParameters ?? {};
  const parameters = [...authorization, ...token]
    .filter(({ enabled, name }) => enabled && !SINGLE_USE_PARAMETERS.includes(name ?? ''))
    .map(({ name, value }) => [name, value]);
  const boundSettings = [fields, href, config.authorizationUrl || '', config.refreshTokenUrl || '', parameters];
  return { id: hash('sha256', JSON.stringify(boundSettings)), ...fields };
}

/**
 * Returns the credentials of the stored login for `config`, refreshed if necessary. It reads the store for each
 * request, so a login, logout or refresh in another process applies at once.
 */
export async function getLoginCredentials(config: OAuth2Auth, context: AuthContext): Promise<Credentials> {
  const { stateDirectory, pendingRefreshes, confineSecret } = context.logins;
  const { id, credentialsId } = identifyLogin(config, context.source.root);
  let credentials = stateDirectory ? readLogins(stateDirectory).get(id)?.credentials : undefined;
  if (!stateDirectory || !credentials) throw createLoginError(config, context, 'no login is stored for its settings');
  if (!isUsable(credentials, config, context)) {
    credentials = await pendingRefreshes.getOrInsertComputed(id, () =>
      refreshLogin(stateDirectory, id, config, context).finally(() => pendingRefreshes.delete(id)),
    );
  }
  // Scripts do not receive the refresh token, because redeeming it outside the store's lock revokes the login.
  const { refresh_token: _, ...visibleCredentials } = credentials;
  for (const token of listTokens(visibleCredentials)) confineSecret(token);
  context.tokens.setCurrentCredentials(credentialsId, visibleCredentials);
  return visibleCredentials;
}

function isUsable(credentials: Credentials, { credentialsId }: OAuth2Auth, { tokens }: AuthContext): boolean {
  const halfLifetime = (Number(credentials.expires_at) - Number(credentials.created_at)) / 2;
  const marginMs = credentials.refresh_token ? Math.min(EXPIRY_MARGIN_MS, halfLifetime) : 0;
  return !hasExpired(credentials, marginMs) && !tokens.wasDeleted(credentialsId ?? '', credentials);
}

/** Resolves after the new tokens are stored. */
function refreshLogin(
  stateDirectory: string,
  id: string,
  config: OAuth2Auth,
  context: AuthContext,
): Promise<Credentials> {
  return updateLogins(stateDirectory, async (logins) => {
    const login = logins.get(id);
    if (!login) throw createLoginError(config, context, 'its login was removed');
    // Another process may have refreshed the login while this one waited for the lock.
    if (isUsable(login.credentials, config, context)) return login.credentials;
    const token = login.credentials.refresh_token;
    if (typeof token !== 'string')
      throw createLoginError(config, context, 'its access token has expired, and the server issued no refresh token');

    context.logins.confineSecret(token);
    try {
      const refreshed = await refreshToken(config, token, { ...context, sendRequest: context.sendWithoutCancellation });
      // A refresh response need not repeat the ID token.
      const { id_token } = login.credentials;
      login.credentials = { ...(id_token !== undefined && { id_token }), ...refreshed };
      return login.credentials;
    } catch (error) {
      if (!(error instanceof TokenEndpointError && error.oauthCode === 'invalid_grant')) throw error;
      logins.delete(id);
      throw createLoginError(config, context, `its refresh token is revoked or expired (${error.reason})`);
    }
  });
}

function createLoginError(config: OAuth2Auth, { source }: AuthContext, reason: string): KennelError {
  const environmentFlag = source.environment ? ` --env ${quoteShellText(source.environment)}` : '';
  const command = `kennel login ${quoteShellText(source.path)}${environmentFlag}`;
  const alternative =
    config.grantType === 'implicit' ? '' : `, or give a refresh token as the secret ${getRefreshSecretName(config)}`;
  return new KennelError('LOGIN_REQUIRED', `The OAuth 2 ${config.grantType} grant needs a browser login: ${reason}`, {
    remedy: `Run \`${command}\` in a terminal${alternative}.`,
  });
}
