import { isDeepStrictEqual } from 'node:util';
import type {
  Param,
  RequestModel,
  RequestType,
  SharedModel,
  Variable,
  Variables,
  VariableValue,
} from '../model/index.ts';
import { type CommonSettings, createEmptySettings } from '../rules/defaults.ts';
import { REQUEST_KINDS, type RequestKind } from '../rules/kinds.ts';
import { applyAuthChanges } from './auth.ts';
import { applyBodyChanges } from './body.ts';
import { applyGrpcChanges, applyWebsocketChanges } from './messages.ts';
import { applyQueryChanges, deriveQueryParams, getSentQueryRows } from './query.ts';
import { applyEntryChanges, applyRowChanges, inferDataType } from './rows.ts';
import { applyScriptChanges } from './scripts.ts';
import { getDefaultSettings, toRequestFields, toSharedFields } from './to-fields.ts';
import type { RequestChanges, Row, SharedChanges } from './types.ts';
import { createInvalidFieldError } from './values.ts';

const HTTP_ONLY = ['method', 'query', 'pathParams', 'body'] as const;
const UNSUPPORTED_FIELDS: Record<RequestKind, (keyof RequestChanges)[]> = {
  http: ['grpc', 'websocket'],
  graphql: ['grpc', 'websocket'],
  grpc: [...HTTP_ONLY, 'websocket'],
  websocket: [...HTTP_ONLY, 'grpc'],
};
const HTTP_TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

/**
 * Creates an in-memory request from `fields`. By default it inherits auth and does not forward `Authorization` across
 * origins.
 */
export function createRequestModel(fields: RequestChanges): RequestModel {
  const kind = fields.kind ?? inferKind(fields);
  const type =
    (Object.keys(REQUEST_KINDS) as RequestType[]).find((candidate) => REQUEST_KINDS[candidate] === kind) ??
    'http-request';
  const isHttp = kind === 'http' || kind === 'graphql';
  const mode = ({ http: 'none', graphql: 'graphql', grpc: 'grpc', websocket: 'ws' } as const)[kind];
  const settings = { ...getDefaultSettings({ type }), ...(isHttp && { forwardAuthorizationHeader: false }) };
  const request: RequestModel['request'] = {
    ...createEmptySettings(),
    ...(isHttp && { method: kind === 'http' ? 'GET' : 'POST', params: [] }),
    ...(kind === 'grpc' && { methodType: 'unary' }),
    url: '',
    auth: { mode: 'inherit' },
    body: { mode, ...(kind === 'grpc' && { grpc: [{ name: 'message 1', content: '{}' }] }) },
    assertions: [],
    docs: '',
  };
  const { query, ...others } = fields;
  const model = applyRequestFields({ type, seq: 1, tags: [], settings, request, examples: [] }, others);
  if (!Array.isArray(query)) return query ? applyRequestFields(model, { query }) : model;
  const onlyInUrl = getSentQueryRows(model).filter(
    (sent) => !query.some(({ name, disabled }) => name === sent.name && !disabled),
  );
  return applyRequestFields(model, { query: [...onlyInUrl.filter(({ name }) => name), ...query] });
}

function inferKind({ grpc, websocket, body }: RequestChanges): RequestKind {
  if (grpc || websocket) return grpc ? 'grpc' : 'websocket';
  return body?.type === 'graphql' ? 'graphql' : 'http';
}

/** Returns a copy of `previous` with `input` applied. */
export function applyRequestFields(previous: RequestModel, input: RequestChanges): RequestModel {
  const changes = omitUnchangedFields(input, toRequestFields(previous));
  validateChanges(REQUEST_KINDS[previous.type], changes);
  const request = { ...previous.request, ...applyCommonSettingsChanges(previous.request, changes) };
  const model: RequestModel = { ...previous, request };

  if (changes.name !== undefined) model.name = changes.name;
  if (changes.sequence !== undefined) model.seq = changes.sequence;
  if (changes.tags !== undefined) model.tags = changes.tags ?? [];
  if (changes.settings !== undefined) model.settings = applySettingsChanges(previous, changes.settings);
  if (changes.docs !== undefined) request.docs = changes.docs;
  if (changes.method !== undefined) request.method = changes.method.toUpperCase();
  if (changes.url !== undefined) request.url = changes.url;
  if (changes.body !== undefined) request.body = applyBodyChanges(request.body, changes.body);
  if (changes.assert !== undefined) request.assertions = applyEntryChanges(request.assertions, changes.assert);
  if (changes.grpc !== undefined) Object.assign(request, applyGrpcChanges(request, changes.grpc));
  if (changes.websocket !== undefined) Object.assign(request, applyWebsocketChanges(request, changes.websocket));
  if (request.params) applyParameterChanges(model, previous, changes);
  return model;
}

/** Creates the in-memory settings of a folder or a collection from `fields`. */
export function createSharedModel(fields: SharedChanges): SharedModel {
  return applySharedChanges({ request: null, docs: null }, fields);
}

export function applySharedChanges(previous: SharedModel, input: SharedChanges): SharedModel {
  const changes = omitUnchangedFields(input, toSharedFields(previous));
  const {
    name = previous.meta?.name,
    sequence: seq = previous.meta?.seq,
    tags = previous.meta?.tags,
    docs = previous.docs,
  } = changes;
  const hasMeta = previous.meta || (changes.name ?? changes.sequence ?? changes.tags) !== undefined;
  const request = applyCommonSettingsChanges(previous.request ?? createEmptySettings(), changes);
  return { ...previous, ...(hasMeta && { meta: { name, seq, tags: tags ?? [] } }), request, docs };
}

/** Removes each member of `input` that equals its value in `fields`, so that its original formatting is preserved. */
function omitUnchangedFields<Changes extends SharedChanges>(input: Changes, fields: object): Changes {
  const isChanged = ([name, value]: [string, unknown]): boolean =>
    (name === 'scripts' && input.scriptMode === 'append') || !isDeepStrictEqual(value, Reflect.get(fields, name));
  return Object.fromEntries(Object.entries(input).filter(isChanged)) as Changes;
}

function validateChanges(kind: RequestKind, changes: RequestChanges): void {
  const unsupportedField = UNSUPPORTED_FIELDS[kind].find((name) => changes[name] !== undefined);
  if (changes.kind)
    throw createInvalidFieldError(`A ${kind} request cannot change its kind.`, { remedy: 'Create a new request.' });
  if (unsupportedField)
    throw createInvalidFieldError(`A ${kind} request has no ${unsupportedField}.`, {
      remedy: `Leave ${unsupportedField} out.`,
    });
  if (changes.method !== undefined && !HTTP_TOKEN.test(changes.method))
    throw createInvalidFieldError('The method must be one word, such as GET.');
  if (changes.url?.trim() === '') throw createInvalidFieldError('The URL is empty.');
  if (changes.name?.trim() === '') throw createInvalidFieldError('The name is empty.');
}

function applyCommonSettingsChanges<Level extends CommonSettings>(level: Level, changes: SharedChanges): Level {
  const { headers, auth, vars, scripts } = changes;
  return {
    ...level,
    ...(headers !== undefined && { headers: applyEntryChanges(level.headers, headers, (name) => name.toLowerCase()) }),
    ...(auth !== undefined && { auth: applyAuthChanges(level.auth, auth ?? { type: 'none' }) }),
    ...(vars !== undefined && {
      vars: applyVariableChanges(level.vars, vars ?? { preRequest: null, postResponse: null }),
    }),
    ...(scripts !== undefined && applyScriptChanges(level, changes)),
  };
}

function applyVariableChanges(
  { req = [], res = [] }: Variables,
  { preRequest = {}, postResponse = {} }: NonNullable<SharedChanges['vars']>,
): Variables {
  return {
    req: applyRowChanges<Variable, Row<VariableValue>>(req, preRequest, (entry, _, previous) =>
      previous?.value === entry.value ? { ...previous, ...entry } : inferDataType({ local: false, ...entry }),
    ),
    res: applyRowChanges<Variable<string>, Row>(res, postResponse, (entry) => ({ local: false, ...entry })),
  };
}

function applySettingsChanges(model: RequestModel, input: RequestChanges['settings']): RequestModel['settings'] {
  const entries = Object.entries({ ...(input && model.settings), ...input }).filter(
    ([, value]) => value !== null && value !== undefined,
  );
  return { ...getDefaultSettings(model), ...Object.fromEntries(entries) };
}

function applyParameterChanges(
  model: RequestModel,
  previous: RequestModel,
  { url, query, pathParams }: RequestChanges,
): void {
  if ([url, query, pathParams].every((change) => change === undefined)) return;
  const { request } = model;
  const stored = request.params?.filter(({ type }) => type === 'path') ?? [];
  const path = applyRowChanges<Param, Row>(stored, pathParams === undefined ? {} : pathParams, (entry) => ({
    ...entry,
    type: 'path',
  }));
  request.params = [...deriveQueryParams(model, previous.request.url ?? ''), ...path];
  if (query === undefined) return;
  const changed = applyQueryChanges(model, previous, query);
  Object.assign(request, { url: changed.url, params: [...changed.table, ...path] });
}
