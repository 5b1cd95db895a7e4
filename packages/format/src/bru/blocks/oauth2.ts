import type { OAuth2Auth, OAuth2Parameter } from '../../model/index.ts';
import { getParameterStages } from '../../source/auth-fields.ts';
import type { Pair } from '../syntax/tree.ts';
import { getField, toEntry } from './entries.ts';
import { type BlockRule, createPairsRule } from './rule.ts';

type Field = keyof OAuth2Auth;
type Stage = keyof NonNullable<OAuth2Auth['additionalParameters']>;
export type OAuth2Parameters = Partial<Record<Stage, Record<string, OAuth2Parameter[]>>>;

const TOKEN_PLACEMENT_FIELDS: Field[] = ['tokenSource', 'tokenPlacement', 'tokenHeaderPrefix', 'tokenQueryKey'];
const COMMON_FIELDS: Field[] = ['clientId', 'scope', 'credentialsId', 'autoFetchToken', ...TOKEN_PLACEMENT_FIELDS];
const BROWSER_FIELDS: Field[] = ['callbackUrl', 'authorizationUrl', 'state'];
const TOKEN_REQUEST_FIELDS: Field[] = [
  'accessTokenUrl',
  'refreshTokenUrl',
  'clientSecret',
  'credentialsPlacement',
  'autoRefreshToken',
];

const GRANT_FIELDS = new Map<string, Field[]>([
  ['client_credentials', [...COMMON_FIELDS, ...TOKEN_REQUEST_FIELDS]],
  ['password', [...COMMON_FIELDS, ...TOKEN_REQUEST_FIELDS, 'username', 'password']],
  ['authorization_code', [...COMMON_FIELDS, ...TOKEN_REQUEST_FIELDS, ...BROWSER_FIELDS, 'pkce']],
  ['implicit', [...COMMON_FIELDS, ...BROWSER_FIELDS]],
]);

const DEFAULTS: OAuth2Auth = {
  credentialsPlacement: 'body',
  credentialsId: 'credentials',
  tokenSource: 'access_token',
  tokenPlacement: 'header',
  tokenQueryKey: 'access_token',
  pkce: false,
  autoFetchToken: true,
  autoRefreshToken: false,
};

const PLACEMENTS = ['headers', 'queryparams', 'body'] as const;

export const OAUTH2_RULES: Record<string, BlockRule> = Object.fromEntries([
  ['auth:oauth2', createPairsRule('auth.oauth2', readOAuth2)],
  ...createParameterRules('auth_req', 'authorization', ['headers', 'queryparams']),
  ...createParameterRules('access_token_req', 'token', PLACEMENTS),
  ...createParameterRules('refresh_token_req', 'refresh', PLACEMENTS),
]);

function createParameterRules(request: string, stage: Stage, placements: readonly string[]): [string, BlockRule][] {
  return placements.map((sendIn) => [
    `auth:oauth2:additional_params:${request}:${sendIn}`,
    createPairsRule(`oauth2Parameters.${stage}.${sendIn}`, (pairs) =>
      pairs.map((pair) => ({ ...toEntry(pair), sendIn })),
    ),
  ]);
}

function readOAuth2(pairs: Pair[]): object {
  const grantType = getField(pairs, 'grant_type');
  const names = GRANT_FIELDS.get(grantType);
  return names ? { grantType, ...Object.fromEntries(names.map((name) => [name, readField(pairs, name)])) } : {};
}

function readField(pairs: Pair[], name: Field): unknown {
  const text = getField(pairs, toSnakeCase(name));
  const fallback = DEFAULTS[name] ?? '';
  if (typeof fallback !== 'boolean') return text || fallback;
  try {
    return JSON.parse(text) ?? fallback;
  } catch {
    return fallback;
  }
}

export function toSnakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
}

/** Sets `oauth2.additionalParameters` from `parameters`, for the stages that its `grantType` uses. */
export function attachParameters(oauth2: OAuth2Auth | null | undefined, parameters?: OAuth2Parameters): void {
  if (!oauth2?.grantType || !parameters) return;
  for (const stage of getParameterStages(oauth2.grantType)) {
    const rows = PLACEMENTS.flatMap((placement) => parameters[stage]?.[placement] ?? []);
    if (rows.length > 0) oauth2.additionalParameters = { ...oauth2.additionalParameters, [stage]: rows };
  }
}
