import { KennelError } from '@kennel/bruno-core';
import type { OAuth2Auth } from '@kennel/bruno-format';
import { type Credentials, hasExpired } from '../session/credentials.ts';
import { RefreshChain } from '../session/refresh-chain.ts';
import type { TokenEntry } from '../session/tokens.ts';
import { fetchToken, getRefreshSecretName, refreshToken } from './oauth2-token.ts';
import type { AuthContext } from './scheme.ts';

/**
 * Returns the cached credentials, or renews them if expired. Concurrent callers with equal settings share one request.
 */
export async function getCredentials(config: OAuth2Auth, context: AuthContext): Promise<Credentials | undefined> {
  if (!config.grantType) {
    throw new KennelError('AUTH_UNSUPPORTED', 'The OAuth 2 grant type is missing or unknown', {
      candidates: ['client_credentials', 'password', 'authorization_code', 'implicit'],
    });
  }
  const suppliedToken = findSuppliedToken(config, context);
  if (needsBrowser(config) && !suppliedToken) {
    const credentials = await (await import('./oauth2-login.ts')).getLoginCredentials(config, context);
    context.warnings.addBruDifference(`the ${config.grantType} grant uses a stored login, where bru sends no auth`);
    return credentials;
  }

  const id = config.credentialsId ?? '';
  const cacheKey = createCacheKey(config, suppliedToken);
  const cached = context.tokens.get(id, cacheKey);
  if (cached && !hasExpired(cached.credentials)) return cached.credentials;

  const renewed = await context.tokens.renewEntry(id, cacheKey, () =>
    suppliedToken
      ? redeemSuppliedToken(config, cacheKey, suppliedToken, context)
      : renewToken(config, cacheKey, cached?.refreshChain, context),
  );
  // If `autoFetchToken` is false, Bruno sends the expired token, or none.
  return (renewed ?? cached)?.credentials;
}

export function needsBrowser({ grantType }: OAuth2Auth): boolean {
  return grantType === 'authorization_code' || grantType === 'implicit';
}

/** Returns the refresh token that was supplied as a secret. It takes precedence over a stored login. */
export function findSuppliedToken(config: OAuth2Auth, context: AuthContext): string | undefined {
  return config.grantType === 'authorization_code' ? context.getSecret(getRefreshSecretName(config)) : undefined;
}

/** The key consists of every interpolated setting that determines which token the server issues. */
function createCacheKey(config: OAuth2Auth, suppliedToken: string | undefined): string {
  const { grantType, accessTokenUrl, clientId, clientSecret, username, password, scope } = config;
  const parameters = (config.additionalParameters?.[needsBrowser(config) ? 'refresh' : 'token'] ?? [])
    .filter(({ enabled }) => enabled)
    .map(({ name, value, sendIn }) => [name, value, sendIn]);
  const subject = needsBrowser(config) ? [config.refreshTokenUrl, suppliedToken] : [username, password];
  const settings = [grantType, accessTokenUrl, clientId, clientSecret, scope, ...subject];
  return JSON.stringify([settings.map((setting) => setting ?? ''), parameters]);
}

async function renewToken(
  config: OAuth2Auth,
  cacheKey: string,
  refreshChain: RefreshChain | undefined,
  context: AuthContext,
): Promise<TokenEntry | undefined> {
  const mayFetch = config.autoFetchToken !== false;
  if (refreshChain && config.autoRefreshToken) {
    context.warnings.addBruDifference('an expired OAuth 2 token is refreshed, which bru never does');
    try {
      return await refreshEntry(config, cacheKey, refreshChain, context);
    } catch (error) {
      if (!mayFetch) throw error;
    }
  }
  if (!mayFetch) return undefined;
  const credentials = await fetchToken(config, context);
  const issuedToken = credentials.refresh_token;
  return { credentials, refreshChain: typeof issuedToken === 'string' ? new RefreshChain(issuedToken) : undefined };
}

function redeemSuppliedToken(
  config: OAuth2Auth,
  cacheKey: string,
  suppliedToken: string,
  context: AuthContext,
): Promise<TokenEntry> {
  context.warnings.addBruDifference(`the ${config.grantType} grant uses a refresh token, where bru sends no auth`);
  const chainKey = JSON.stringify([config.refreshTokenUrl || config.accessTokenUrl, suppliedToken]);
  const refreshChain = context.refreshChains.getOrInsertComputed(chainKey, () => new RefreshChain(suppliedToken));
  return refreshEntry(config, cacheKey, refreshChain, context);
}

async function refreshEntry(
  config: OAuth2Auth,
  cacheKey: string,
  refreshChain: RefreshChain,
  context: AuthContext,
): Promise<TokenEntry> {
  const credentials = await refreshChain.refreshCredentials(cacheKey, (token) => refreshToken(config, token, context));
  return { credentials, refreshChain };
}
