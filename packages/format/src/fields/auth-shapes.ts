import type { AuthMode } from '../model/index.ts';
import { AUTH_FIELDS } from '../source/auth-fields.ts';

/** The settings of one auth mode. Each value in `defaults` also defines the setting's type; `null` denotes a number. */
export interface AuthSchema {
  defaults: Record<string, unknown>;
  required: string[];
  choices: Record<string, string[]>;
}

function createEmptyFields(...names: readonly string[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, '']));
}

function createSchema(
  required: string[],
  defaults: AuthSchema['defaults'],
  choices: AuthSchema['choices'] = {},
): AuthSchema {
  return { defaults: { ...createEmptyFields(...required), ...defaults }, required, choices };
}

/**
 * Returns undefined if `mode` has no settings. The OAuth 2 schema depends on `grantType` and `tokenPlacement` in
 * `config`.
 */
export function getAuthSchema(mode: AuthMode, config: Record<string, unknown>): AuthSchema | undefined {
  switch (mode) {
    case 'basic':
    case 'digest':
    case 'wsse':
    case 'ntlm':
      return createSchema(['username'], createEmptyFields(...AUTH_FIELDS[mode]));
    case 'bearer':
      return createSchema(['token'], {});
    case 'apikey':
      return createSchema(['key', 'value'], { placement: 'header' }, { placement: ['header', 'queryparams'] });
    case 'awsv4':
      return createSchema([], createEmptyFields(...AUTH_FIELDS.awsv4));
    case 'akamai-edgegrid':
      return createSchema(['accessToken', 'clientToken'], {
        ...createEmptyFields(...AUTH_FIELDS.akamaiEdgegrid),
        maxBodySize: null,
      });
    case 'oauth1':
      return createOAuth1Schema();
    case 'oauth2':
      return createOAuth2Schema(config);
    default:
      return undefined;
  }
}

function createOAuth1Schema(): AuthSchema {
  const defaults = {
    ...createEmptyFields('consumerSecret', 'accessToken', 'accessTokenSecret', 'callbackUrl', 'verifier', 'privateKey'),
    ...createEmptyFields('timestamp', 'nonce', 'realm'),
    signatureMethod: 'HMAC-SHA1',
    privateKeyType: 'text',
    version: '1.0',
    placement: 'header',
    includeBodyHash: false,
  };
  const signatureMethods = ['HMAC', 'RSA'].flatMap((method) =>
    ['1', '256', '512'].map((bits) => `${method}-SHA${bits}`),
  );
  return createSchema(['consumerKey'], defaults, {
    signatureMethod: [...signatureMethods, 'PLAINTEXT'],
    privateKeyType: ['text', 'file'],
    placement: ['header', 'query', 'body'],
  });
}

function createOAuth2Schema({ grantType, tokenPlacement }: Record<string, unknown>): AuthSchema {
  const fetchesToken = grantType !== 'implicit';
  const usesBrowser = !fetchesToken || grantType === 'authorization_code';
  const defaults = {
    ...createEmptyFields('clientId', 'scope'),
    ...(fetchesToken && { ...createEmptyFields('refreshTokenUrl', 'clientSecret'), credentialsPlacement: 'body' }),
    ...(usesBrowser && createEmptyFields('authorizationUrl', 'callbackUrl', 'state')),
    ...(grantType === 'password' && createEmptyFields('username', 'password')),
    ...(grantType === 'authorization_code' && { pkce: false }),
    credentialsId: 'credentials',
    tokenSource: 'access_token',
    tokenPlacement: 'header',
    ...(tokenPlacement === 'url' ? { tokenQueryKey: 'access_token' } : { tokenHeaderPrefix: 'Bearer' }),
    autoFetchToken: true,
    ...(fetchesToken && { autoRefreshToken: false }),
    additionalParameters: {},
  };
  return createSchema(['grantType', fetchesToken ? 'accessTokenUrl' : 'authorizationUrl'], defaults, {
    grantType: ['client_credentials', 'password', 'authorization_code', 'implicit'],
    credentialsPlacement: ['body', 'basic_auth_header'],
    tokenSource: ['access_token', 'id_token'],
    tokenPlacement: ['header', 'url'],
  });
}
