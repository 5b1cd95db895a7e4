import type { OpenApiDocument, SecurityRequirement, SecurityScheme } from '@kennel/bruno-openapi';
import type { Auth, OAuth2Grant } from '../../model/index.ts';
import { encodeUrlText, formatLine } from './templates.ts';

/** A credential field of a security scheme. The value is also the default variable name. */
export type CredentialField = 'token' | 'apiKey' | 'username' | 'password' | 'oauth_client_id' | 'oauth_client_secret';

/** Returns the name of the variable that stores `field` of `scheme`. */
export type GetCredentialName = (scheme: SecurityScheme, field: CredentialField) => string;

export interface ConvertedSecurity {
  auth: Auth;
  /** The credentials that `auth` cannot represent. Each value is `prefix` followed by a reference to `variable`. */
  parameters: { name: string; in: string; prefix: string; variable: string }[];
  unsupportedSchemes: SecurityScheme[];
}

/** The OAuth 2 grants in order of preference. The first two grants do not require a browser. */
const GRANTS = new Map<string, OAuth2Grant>([
  ['clientCredentials', 'client_credentials'],
  ['password', 'password'],
  ['authorizationCode', 'authorization_code'],
  ['implicit', 'implicit'],
]);

/** Converts the first supported requirement in `alternatives`: one scheme to `auth`, the others to parameters. */
export function convertSecurity(
  document: OpenApiDocument,
  alternatives: SecurityRequirement[],
  getName: GetCredentialName = (_, field) => field,
): ConvertedSecurity {
  const converted = alternatives
    .values()
    .filter((requirement) => requirement.length > 0)
    .map((requirement) => convertRequirement(document, requirement, getName));
  let first: ConvertedSecurity | undefined;
  for (const security of converted) {
    if (security.unsupportedSchemes.length === 0) return security;
    first ??= security;
  }
  return first ?? { auth: { mode: 'none' }, parameters: [], unsupportedSchemes: [] };
}

function convertRequirement(
  document: OpenApiDocument,
  requirement: SecurityRequirement,
  getName: GetCredentialName,
): ConvertedSecurity {
  const security: ConvertedSecurity = { auth: { mode: 'none' }, parameters: [], unsupportedSchemes: [] };
  // API key schemes are sorted last, because they can be sent as parameters if another scheme uses `auth`.
  const schemes = requirement.map(({ scheme }) => scheme).sort((left, right) => +!!left.apiKey - +!!right.apiKey);
  for (const scheme of schemes) {
    const auth = security.auth.mode === 'none' ? convertScheme(document, scheme, getName) : undefined;
    if (auth) security.auth = auth;
    else if (scheme.apiKey)
      security.parameters.push({ ...scheme.apiKey, prefix: '', variable: getName(scheme, 'apiKey') });
    else if (security.auth.mode === 'none' && /^[\w-]+$/.test(scheme.httpScheme ?? '')) {
      security.parameters.push({
        name: 'Authorization',
        in: 'header',
        prefix: `${scheme.httpScheme} `,
        variable: getName(scheme, 'token'),
      });
    } else security.unsupportedSchemes.push(scheme);
  }
  return security;
}

function convertScheme(
  document: OpenApiDocument,
  scheme: SecurityScheme,
  getName: GetCredentialName,
): Auth | undefined {
  const formatVariable = (field: CredentialField): string => `{{${getName(scheme, field)}}}`;
  const createCredentialTemplates = () => ({
    username: formatVariable('username'),
    password: formatVariable('password'),
  });
  const { type, httpScheme, apiKey, flows } = scheme;

  // Bruno omits a query API key if the URL starts with a variable, and does not support cookie API keys.
  if (apiKey?.in === 'header') {
    return {
      mode: 'apikey',
      apikey: { key: formatHeaderName(apiKey.name), value: formatVariable('apiKey'), placement: 'header' },
    };
  }
  if (httpScheme === 'basic' || httpScheme === 'digest')
    return { mode: httpScheme, [httpScheme]: createCredentialTemplates() };
  const flow = GRANTS.keys()
    .flatMap((flowType) => flows.filter((candidate) => candidate.type === flowType))
    .next().value;
  if (!flow) {
    const isBearer = httpScheme === 'bearer' || type === 'openIdConnect' || type === 'oauth2';
    return isBearer ? { mode: 'bearer', bearer: { token: formatVariable('token') } } : undefined;
  }

  const grantType = GRANTS.get(flow.type);
  const formatUrl = (url = ''): string => {
    const isRelative = url !== '' && !url.includes('://');
    const absolute = isRelative ? URL.parse(url, document.servers[0]?.url)?.href : url;
    return absolute === undefined ? `{{baseUrl}}/${encodeUrlText(url.replace(/^\//, ''))}` : encodeUrlText(absolute);
  };
  return {
    mode: 'oauth2',
    oauth2: {
      grantType,
      clientId: formatVariable('oauth_client_id'),
      scope: flow.scopes.map((scope) => encodeUrlText(formatLine(scope))).join(' '),
      ...(grantType === 'password' && createCredentialTemplates()),
      ...((grantType === 'authorization_code' || grantType === 'implicit') && {
        authorizationUrl: formatUrl(flow.authorizationUrl),
        callbackUrl: '',
      }),
      ...(grantType !== 'implicit' && {
        clientSecret: formatVariable('oauth_client_secret'),
        accessTokenUrl: formatUrl(flow.tokenUrl),
        refreshTokenUrl: formatUrl(flow.refreshUrl),
        credentialsPlacement: 'basic_auth_header',
        autoRefreshToken: flow.refreshUrl !== undefined,
      }),
      credentialsId: 'credentials',
      tokenSource: 'access_token',
      tokenPlacement: 'header',
      tokenHeaderPrefix: 'Bearer',
      autoFetchToken: true,
    },
  };
}

/** Replaces characters that are invalid in a header name, and a leading `~`, which disables a `.bru` row. */
export function formatHeaderName(name: string): string {
  return name.replace(/^~|[^\w!#$%&'*+.^`|~-]/g, '-');
}
