import { KennelError } from '@kennel/bruno-core';
import type { OAuth2Auth } from '@kennel/bruno-format';
import type { Credentials } from '../session/credentials.ts';
import { getCredentials } from './oauth2-cache.ts';
import type { AuthContext, AuthScheme } from './scheme.ts';

export const createOAuth2Authorizer: AuthScheme<OAuth2Auth> = (config, context) => ({
  async prepareRequest({ url, headers }) {
    const credentials = await getCredentials(config, context);
    if (!credentials) return;
    const token = selectToken(credentials, config, context);
    if (config.tokenPlacement === 'url') url.searchParams.set(config.tokenQueryKey ?? 'access_token', token);
    else headers.set('Authorization', `${config.tokenHeaderPrefix ?? ''} ${token}`);
  },
});

function selectToken(credentials: Credentials, { tokenSource }: OAuth2Auth, { warnings }: AuthContext): string {
  if (tokenSource !== 'id_token') return String(credentials.access_token);
  if (typeof credentials.id_token !== 'string') {
    throw new KennelError('TOKEN_FETCH_FAILED', 'The OAuth 2 server sent no id_token', {
      remedy: 'Add the openid scope, or set the token source to access_token.',
    });
  }
  warnings.addBruDifference('the id_token is sent, where bru sends the access token');
  return credentials.id_token;
}
