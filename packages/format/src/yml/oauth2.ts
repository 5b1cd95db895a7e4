import type { OAuth2Auth, OAuth2Grant, OAuth2Parameter } from '../model/index.ts';
import { getParameterStages } from '../source/auth-fields.ts';
import type { YamlNode } from './node.ts';

const GRANTS = new Map<unknown, OAuth2Grant>([
  ['client_credentials', 'client_credentials'],
  ['resource_owner_password_credentials', 'password'],
  ['authorization_code', 'authorization_code'],
  ['implicit', 'implicit'],
]);

const STAGE_KEYS = {
  authorization: 'authorizationRequest',
  token: 'accessTokenRequest',
  refresh: 'refreshTokenRequest',
};

const SEND_IN = new Map<unknown, OAuth2Parameter['sendIn']>([
  ['query', 'queryparams'],
  ['body', 'body'],
]);

export function toOAuth2(auth: YamlNode): OAuth2Auth | null {
  const grantType = GRANTS.get(auth.get('flow').raw);
  if (!grantType) return null;
  const stages = getParameterStages(grantType);
  const [usesBrowser, fetchesToken] = [stages.includes('authorization'), stages.includes('token')];
  const [credentials, owner, token] = [auth.get('credentials'), auth.get('resourceOwner'), auth.get('tokenConfig')];
  const { autoFetchToken = true, autoRefreshToken = false } = auth.get('settings').getValueOrDefault<OAuth2Auth>({});

  const oauth2: OAuth2Auth = {
    grantType,
    username: readApplicableText(grantType === 'password', owner.get('username')),
    password: readApplicableText(grantType === 'password', owner.get('password')),
    callbackUrl: readApplicableText(usesBrowser, auth.get('callbackUrl')),
    authorizationUrl: readApplicableText(usesBrowser, auth.get('authorizationUrl')),
    state: readApplicableText(usesBrowser, auth.get('state')),
    accessTokenUrl: readApplicableText(fetchesToken, auth.get('accessTokenUrl')),
    refreshTokenUrl: readApplicableText(fetchesToken, auth.get('refreshTokenUrl')),
    clientSecret: readApplicableText(fetchesToken, credentials.get('clientSecret')),
    credentialsPlacement: readApplicableText(fetchesToken, credentials.get('placement')),
    clientId: credentials.get('clientId').getValueOrDefault(null),
    scope: auth.get('scope').getValueOrDefault(null),
    pkce: grantType === 'authorization_code' && isPkceEnabled(auth.get('pkce')),
    credentialsId: token.get('id').getValueOrDefault(null),
    tokenSource: token.get('source').getValueOrDefault('access_token'),
    ...toTokenPlacement(token.get('placement')),
    autoFetchToken,
    autoRefreshToken,
  };
  for (const stage of stages) {
    const list = auth.get('additionalParameters').get(STAGE_KEYS[stage]);
    const rows = list.listElements().length > 0 ? list.listRows().map(toParameter) : undefined;
    if (rows) oauth2.additionalParameters = { ...oauth2.additionalParameters, [stage]: rows };
  }
  return oauth2;
}

function readApplicableText(applies: boolean, value: YamlNode): string | null {
  return applies ? value.getValueOrDefault<string, null>(null) : null;
}

function isPkceEnabled(pkce: YamlNode): boolean {
  if (pkce.raw === null) pkce.throwTypeError('a mapping');
  return !pkce.isMissing && !pkce.get('disabled').raw;
}

function toTokenPlacement(placement: YamlNode): OAuth2Auth {
  const none = { tokenPlacement: null, tokenHeaderPrefix: null, tokenQueryKey: null };
  if (!placement.raw) return none;
  if (placement.requireMapping().has('header')) {
    return { ...none, tokenPlacement: 'header', tokenHeaderPrefix: placement.get('header').getValueOrDefault('') };
  }
  return placement.has('query')
    ? { ...none, tokenPlacement: 'url', tokenQueryKey: placement.get('query').getValueOrDefault('') }
    : none;
}

function toParameter(row: YamlNode): OAuth2Parameter {
  const sendIn = SEND_IN.get(row.get('placement').raw) ?? 'headers';
  return {
    name: row.get('name').getValueOrDefault(null),
    value: row.get('value').getValueOrDefault(null),
    sendIn,
    enabled: true,
  };
}
