import type { Environment, RequestModel, RequestSettings, SharedModel } from '../model/index.ts';
import { REQUEST_KINDS } from '../rules/kinds.ts';
import { normalizeTags } from '../rules/tags.ts';
import { toAuthFields } from './auth.ts';
import { toBodyFields } from './body.ts';
import { toGrpcFields, toWebsocketFields } from './messages.ts';
import { getQueryRows } from './query.ts';
import { toRow, toTypedRow } from './rows.ts';
import { toScriptFields } from './scripts.ts';
import type { RequestFields, SharedFields, VariableFields } from './types.ts';
import { omitEmptyFields, toText } from './values.ts';

/** Returns the settings that Bruno applies to a request of `type` that defines none. */
export function getDefaultSettings({ type }: Pick<RequestModel, 'type'>): RequestSettings {
  if (type === 'grpc-request') return {};
  if (type === 'ws-request') return { timeout: 0, keepAliveInterval: 0 };
  return { encodeUrl: false, timeout: 0, followRedirects: true, maxRedirects: 5 };
}

/** Converts `model` to fields. Credentials are not masked; see `maskCredentials`. */
export function toRequestFields(model: RequestModel): RequestFields {
  const { request } = model;
  const kind = REQUEST_KINDS[model.type];
  const isHttp = kind === 'http' || kind === 'graphql';
  const { docs, scripts, vars, ...shared } = toCommonFields(request);
  return {
    kind,
    ...omitEmptyFields({ name: toText(model.name), method: isHttp ? toText(request.method).toUpperCase() : '' }),
    url: toText(request.url),
    ...omitEmptyFields({
      sequence: Number(model.seq),
      tags: normalizeTags(model.tags),
      query: getQueryRows(model),
      pathParams: request.params?.filter(({ type }) => type === 'path').map(toRow),
      ...shared,
      body: isHttp ? toBodyFields(request.body) : undefined,
      grpc: kind === 'grpc' ? toGrpcFields(request) : undefined,
      websocket: kind === 'websocket' ? toWebsocketFields(request) : undefined,
      vars,
      assert: request.assertions?.map(toRow),
      scripts,
      settings: toSettingsFields(model),
      docs,
    }),
  };
}

/** Converts the settings of a folder or a collection to fields. */
export function toSharedFields({ meta, request, docs }: SharedModel): SharedFields {
  const fields = toCommonFields({ ...request, docs });
  // At this level, the modes `none` and `inherit` both defer to the parent, so they are omitted.
  const auth = fields.auth?.config && fields.auth;
  return omitEmptyFields({
    name: toText(meta?.name),
    sequence: meta?.seq,
    tags: normalizeTags(meta?.tags),
    ...fields,
    auth,
  });
}

export function toVariableFields({ variables = [] }: Environment): VariableFields[] {
  return variables.map((variable) => {
    const { value, ...row } = toTypedRow(variable);
    return variable.secret ? { ...row, secret: true } : { ...row, value };
  });
}

function toCommonFields(level: Partial<SharedModel['request']> & Pick<SharedModel, 'docs'>): SharedFields {
  return {
    headers: level.headers?.map(toRow),
    auth: toAuthFields(level.auth ?? {}),
    vars: omitEmptyFields({ preRequest: level.vars?.req?.map(toTypedRow), postResponse: level.vars?.res?.map(toRow) }),
    scripts: toScriptFields(level),
    docs: toText(level.docs),
  };
}

function toSettingsFields(model: RequestModel): RequestSettings | undefined {
  const { encodeUrl, ...stored } = omitEmptyFields(model.settings ?? {});
  if (model.type === 'grpc-request') return omitEmptyFields({ timeout: stored.timeout || undefined });
  if (model.type === 'ws-request')
    return {
      ...getDefaultSettings(model),
      ...omitEmptyFields({ timeout: stored.timeout, keepAliveInterval: stored.keepAliveInterval }),
    };
  const isSet = encodeUrl !== undefined || Object.keys(stored).length > 0;
  return isSet ? { ...getDefaultSettings(model), encodeUrl: encodeUrl === true, ...stored } : undefined;
}
