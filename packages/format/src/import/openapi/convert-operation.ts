import { isDeepStrictEqual } from 'node:util';
import { type OpenApiDocument, type Operation, serializeParameter } from '@kennel/bruno-openapi';
import { createRequestModel } from '../../fields/change.ts';
import { deriveQueryParams } from '../../fields/query.ts';
import type { Auth, Entry, Header, RequestDetails, RequestModel } from '../../model/index.ts';
import { appendQueryString } from '../common/query.ts';
import { convertBody } from './body.ts';
import { type OperationValues, sampleOperation } from './sample-operation.ts';
import { type ConvertedSecurity, convertSecurity, formatHeaderName, type GetCredentialName } from './security.ts';
import { type AddNote, createVariableReference, formatLine, renderPlainText, renderReferences } from './templates.ts';
import { convertPath, describeRow, formatBaseUrl, reserveName } from './url.ts';

export interface ConvertOptions {
  /** Default: `sampleOperation(document, operation)`. */
  values?: OperationValues;
  getCredentialName?: GetCredentialName;
  /** The auth of the request's folder or collection. A request with the same auth inherits it. */
  inheritedAuth?: Auth;
}

export interface ConvertedOperation {
  model: RequestModel;
  /** Messages about parts of the operation that the request omits or sends differently. */
  notes: string[];
}

let templateModel: RequestModel | undefined;

/**
 * Converts `operation` to a request whose URL starts with `{{baseUrl}}`. Deterministic and free of I/O. Template
 * syntax in `document` and `values` is escaped.
 */
export function convertOperation(
  document: OpenApiDocument,
  operation: Operation,
  options: ConvertOptions = {},
): ConvertedOperation {
  const {
    values = sampleOperation(document, operation),
    getCredentialName = (_, field) => field,
    inheritedAuth,
  } = options;
  const notes = new Set<string>();
  const addNote: AddNote = (message) => notes.add(message);
  const variableNames = new Set(['baseUrl']);
  const security = convertSecurity(document, operation.security, (scheme, field) => {
    const name = getCredentialName(scheme, field);
    variableNames.add(name);
    return name;
  });
  for (const { name } of security.unsupportedSchemes)
    addNote(`Bruno has no auth for the security scheme "${formatLine(name)}".`);

  const { path, params, variables } = convertPath(operation.path, values, variableNames);
  const rows = listRows(values, security);
  // A literal `Cookie` header is classified as a credential, so each cookie value is stored in a request variable.
  for (const cookie of rows.cookie.filter(({ value }) => renderReferences(value) === value)) {
    const name = reserveName(cookie.name, variableNames);
    variables.push({ name, value: renderPlainText(formatLine(cookie.value), addNote), enabled: true, local: false });
    cookie.value = createVariableReference(name);
  }
  const query = rows.query.map((row) => ({
    ...row,
    // A leading tilde would disable the row in a .bru file.
    name: renderReferences(row.name).replace(/^~/, '%7E'),
    value: renderReferences(row.value),
    type: 'query' as const,
  }));
  const { body = { mode: 'none' }, contentType } = values.body ? convertBody(document, values.body, addNote) : {};
  if (contentType) rows.header.push({ name: 'Content-Type', value: contentType, enabled: true });

  const [server] = operation.servers;
  const defaultUrl = document.servers[0]?.url;
  if (server && server.url !== defaultUrl) {
    const url = server.url.includes('//') ? server.url : (URL.parse(server.url, defaultUrl)?.href ?? server.url);
    variables.unshift({ name: 'baseUrl', value: formatBaseUrl(url.replace(/\/$/, '')), enabled: true, local: false });
  }

  const disablesAuth = security.auth.mode === 'none' && operation.security !== document.security;
  const inheritsAuth = !disablesAuth && isDeepStrictEqual(security.auth, inheritedAuth);
  templateModel ??= createRequestModel({ name: 'request', url: '{{baseUrl}}' });
  const model = { ...templateModel, examples: [], request: { ...templateModel.request, script: {}, assertions: [] } };
  model.request.url = `{{baseUrl}}${path}`;
  const pathQuery = deriveQueryParams(model, '').filter(({ type }) => type === 'query');
  const sentQuery = query.filter(({ enabled }) => enabled).map(({ name, value }) => `${name}=${value}`);
  Object.assign<RequestDetails, Partial<RequestDetails>>(model.request, {
    method: operation.method,
    url: appendQueryString(`{{baseUrl}}${path}`, sentQuery),
    params: [...pathQuery, ...query, ...params],
    headers: convertHeaders(rows, addNote),
    auth: inheritsAuth ? { mode: 'inherit' } : security.auth,
    body,
    vars: variables.length > 0 ? { req: variables } : {},
    docs: formatDocs(operation.description),
  });
  model.name = formatLine(operation.summary ?? '') || formatLine(operation.operationId || operation.key);
  model.tags = [...new Set(operation.tags.map((tag) => tag.trim().replace(/[^\w-]+/g, '_')))].filter((tag) =>
    /[^_]/.test(tag),
  );
  model.settings = { ...model.settings, encodeUrl: false };
  return { model, notes: [...notes] };
}

export function formatDocs(description = ''): string {
  return description.toWellFormed().replace(/\r\n?/g, '\n').trim();
}

type Rows = Record<'query' | 'header' | 'cookie', Entry[]>;

/** Serializes the parameters outside the path. A credential replaces a parameter of the same name. */
function listRows({ parameters }: OperationValues, { auth, parameters: credentials }: ConvertedSecurity): Rows {
  const rows: Rows = { query: [], header: [], cookie: [] };
  const getParameterKey = ({ in: location, name }: { in: string; name: string }) => `${location} ${name.toLowerCase()}`;
  const authHeader = auth.mode === 'none' ? '' : (auth.apikey?.key ?? 'Authorization');
  const credentialKeys = new Set([...credentials, { in: 'header', name: authHeader }].map(getParameterKey));

  for (const { parameter, value, enabled } of parameters) {
    if (parameter.in === 'path' || credentialKeys.has(getParameterKey(parameter))) continue;
    const location = parameter.in === 'querystring' ? 'query' : parameter.in;
    const serialization = parameter.in === 'querystring' ? { ...parameter, mediaType: undefined } : parameter;
    for (const pair of serializeParameter(serialization, value))
      rows[location].push({ ...pair, enabled, ...describeRow(parameter.description) });
  }
  for (const { name, in: location, prefix, variable } of credentials) {
    const value = prefix + createVariableReference(variable);
    if (location === 'header') rows.header.push({ name, value, enabled: true });
    else
      rows[location === 'cookie' ? location : 'query'].push({
        name: encodeURIComponent(name.toWellFormed()),
        value,
        enabled: true,
      });
  }
  return rows;
}

/** Joins the enabled cookies into one `Cookie` header, and the disabled cookies into a disabled header. */
function convertHeaders({ header, cookie }: Rows, addNote: AddNote): Header[] {
  const cookieHeaders = Array.from(
    Map.groupBy(cookie, ({ enabled }) => enabled),
    ([enabled, pairs]) => ({
      name: 'Cookie',
      value: pairs.map(({ name, value }) => `${name}=${value}`).join('; '),
      enabled,
    }),
  );
  return [...header, ...cookieHeaders].map((row) => ({
    ...row,
    name: formatHeaderName(row.name),
    value: renderPlainText(formatLine(row.value), addNote),
  }));
}
