import { findNearestNames, isRecord } from '@kennel/bruno-core';
import type { Auth, AuthMode, OAuth2Grant } from '../model/index.ts';
import { getParameterStages } from '../source/auth-fields.ts';
import { type AuthSchema, getAuthSchema } from './auth-shapes.ts';
import type { AuthFields } from './types.ts';
import { createInvalidFieldError, omitEmptyFields, toText } from './values.ts';

type Config = Record<string, unknown>;

const SEND_IN = ['headers', 'queryparams', 'body'];

function getConfigKey(mode: AuthMode): keyof Auth {
  return (mode === 'akamai-edgegrid' ? 'akamaiEdgegrid' : mode) as keyof Auth;
}

function getStoredConfig(auth: Partial<Auth>, mode: AuthMode): Config {
  const config: unknown = auth[getConfigKey(mode)];
  return isRecord(config) ? config : {};
}

export function toAuthFields(auth: Partial<Auth>): AuthFields {
  const { mode = 'none' } = auth;
  const stored = getStoredConfig(auth, mode);
  const schema = getAuthSchema(mode, stored);
  const type = mode === 'apikey' ? 'api-key' : mode;
  if (!schema) return { type };
  const config: Config = {};
  for (const [name, fallback] of Object.entries(schema.defaults)) {
    const value = name === 'additionalParameters' ? toAdditionalParameters(stored) : stored[name];
    if (name === 'tokenHeaderPrefix' || schema.required.includes(name)) config[name] = toText(value);
    else
      Object.assign(
        config,
        omitEmptyFields({ [name]: typeof fallback === 'string' ? toText(value) || fallback : (value ?? fallback) }),
      );
  }
  return { type, config };
}

function toAdditionalParameters({ grantType, additionalParameters }: Config): Config {
  const stages = getParameterStages(grantType as OAuth2Grant).map((stage) => {
    const rows = (additionalParameters as Record<string, Config[]> | undefined)?.[stage] ?? [];
    const fields = rows.map(({ name, value, sendIn, enabled }) => ({ name, value: toText(value), sendIn, enabled }));
    return [stage, SEND_IN.flatMap((location) => fields.filter(({ name, sendIn }) => name && sendIn === location))];
  });
  return omitEmptyFields(Object.fromEntries(stages));
}

/**
 * If `type` is unchanged, omitted settings keep their values. Otherwise the settings of the previous type are removed.
 */
export function applyAuthChanges(auth: Partial<Auth>, { type, config: rawConfig = {} }: AuthFields): Auth {
  const mode: AuthMode = type === 'api-key' ? 'apikey' : type;
  const input = mode === 'apikey' ? normalizePlacement(rawConfig) : rawConfig;
  const previous = auth.mode === mode ? getStoredConfig(auth, mode) : {};
  const schema = getAuthSchema(mode, { ...previous, ...input });
  const baseAuth = { ...auth, ...(auth.mode && { [getConfigKey(auth.mode)]: undefined }), mode };
  if (!schema) {
    if (Object.keys(input).length > 0) throw createInvalidFieldError(`Auth of type ${type} takes no config.`);
    return baseAuth;
  }

  const config = { ...schema.defaults, ...previous };
  for (const [name, value] of Object.entries(input)) config[name] = validateSetting(type, schema, name, value);
  const missing = schema.required.find((name) => (input[name] ?? previous[name]) === undefined);
  if (missing) throw createValidationError(type, schema, `needs config.${missing}`, schema.choices[missing]);
  return { ...baseAuth, [getConfigKey(mode)]: config };
}

/** Accepts OpenAPI's `in` and `query` as aliases of `placement` and `queryparams`. */
function normalizePlacement({ in: location, placement = location, ...config }: Config): Config {
  return placement === undefined ? config : { ...config, placement: placement === 'query' ? 'queryparams' : placement };
}

function validateSetting(type: string, schema: AuthSchema, name: string, value: unknown): unknown {
  const names = Object.keys(schema.defaults);
  if (!names.includes(name))
    throw createValidationError(type, schema, `has no config.${name}`, findNearestNames(name, names));
  const fallback = schema.defaults[name];
  if (value === null) return fallback;
  if (name === 'additionalParameters') return validateParameters(value);
  const [choices, expected] = [schema.choices[name], fallback === null ? 'number' : typeof fallback];
  if (typeof value !== expected) throw createValidationError(type, schema, `needs a ${expected} as config.${name}`);
  if (choices && !choices.includes(String(value))) {
    throw createValidationError(type, schema, `needs one of ${choices.join(', ')} as config.${name}`, choices);
  }
  return value;
}

function validateParameters(value: unknown): Config {
  const isParameter = (row: unknown): boolean =>
    isRecord(row) && typeof row.name === 'string' && typeof row.value === 'string' && SEND_IN.includes(`${row.sendIn}`);
  const stages = Object.entries(isRecord(value) ? value : { value }).map(([stage, rows]) => {
    if (
      getParameterStages('authorization_code').some((known) => known === stage) &&
      Array.isArray(rows) &&
      rows.every(isParameter)
    ) {
      return [stage, rows.map((row) => ({ enabled: true, ...row }))];
    }
    throw createInvalidFieldError('config.additionalParameters is not well formed.', {
      remedy: `Under authorization, token or refresh, list {name, value, sendIn}; sendIn is one of ${SEND_IN.join(', ')}.`,
    });
  });
  return Object.fromEntries(stages);
}

function createValidationError(type: string, { defaults }: AuthSchema, reason: string, candidates?: string[]): Error {
  const remedy = `Its config takes ${Object.keys(defaults).join(', ')}.`;
  return createInvalidFieldError(`Auth of type ${type} ${reason}.`, { remedy, candidates });
}
