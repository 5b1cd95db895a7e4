import type { Auth, Body, Inherited, RequestModel } from '@kennel/bruno-format';
import type { BoundArguments } from '../arguments/apply.ts';
import { stripJsonComments } from '../http/json-comments.ts';
import type { Protocol } from '../protocols/protocol.ts';
import type { InheritedRequest } from '../shared/request.ts';
import type { RequestContext } from './context.ts';

const CONTENT_TYPES: Partial<Record<Body['mode'], string>> = {
  json: 'application/json',
  graphql: 'application/json',
  text: 'text/plain',
  xml: 'application/xml',
  sparql: 'application/sparql-query',
  formUrlEncoded: 'application/x-www-form-urlencoded',
  multipartForm: 'multipart/form-data',
  file: 'application/octet-stream',
};

/** Builds the request from its file, its folders and collection, its protocol, and the caller's `arguments`. */
export async function inheritRequest(
  protocol: Protocol,
  {
    run,
    source,
    inherited,
    variables,
    isNested,
  }: Pick<RequestContext, 'run' | 'source' | 'inherited' | 'variables' | 'isNested'>,
): Promise<Partial<BoundArguments> & { request: InheritedRequest }> {
  const merged = mergeInheritedSettings(source.model, inherited, await getBody(source.model.request.body));
  const request = protocol.extendRequest?.(merged, source, run.collection.root) ?? merged;
  if (!run.call.arguments) return { request };
  const { applyArguments } = await import('../arguments/apply.ts');
  return applyArguments(request, run.call.arguments, variables, isNested);
}

/** `body` is the result of `getBody`. */
export function mergeInheritedSettings(model: RequestModel, inherited: Inherited, body: unknown): InheritedRequest {
  const { request } = model;
  const { auth } = inherited;
  const { headers, earlierValues } = groupHeaders(inherited.headers);
  if (auth.mode === 'bearer') headers.Authorization = `Bearer ${auth.bearer?.token ?? ''}`;
  if (auth.mode === 'apikey' && auth.apikey?.key && auth.apikey.placement === 'header')
    headers[auth.apikey.key] = auth.apikey.value;

  const hasContentType = inherited.headers.some(({ name }) => name.toLowerCase() === 'content-type');
  const contentType = getDefaultContentType(request.body.mode, body, auth);
  if (!hasContentType && contentType !== undefined) headers['content-type'] = contentType;
  const file = request.body.mode === 'file' ? request.body.file?.find(({ selected }) => selected) : undefined;
  if (file) headers['content-type'] = file.contentType;

  return {
    stage: 'inherited',
    name: String(model.name ?? ''),
    method: request.method ?? '',
    url: String(request.url ?? ''),
    headers,
    earlierValues,
    disabledHeaders: inherited.disabledHeaders,
    deletedHeaders: [],
    body,
    bodyMode: request.body.mode,
    upload: file?.filePath || undefined,
    pathParams: (request.params ?? [])
      .filter(({ type }) => type === 'path')
      .map(({ name, value, type, enabled }) => ({ name, value, type, enabled })),
    tags: inherited.tags,
    auth,
    authMode: ['oauth2', 'oauth1', 'digest', 'apikey', 'wsse'].includes(auth.mode) ? auth.mode : 'none',
    settings: model.settings ?? {},
    parseResponseJson: true,
    scripts: inherited.scripts,
    postResponseVariables: inherited.postResponseVariables,
  };
}

function groupHeaders(entries: Inherited['headers']): Pick<InheritedRequest, 'headers' | 'earlierValues'> {
  const headers: Record<string, unknown> = {};
  const earlierValues = new Map<string, string[]>();
  for (const { name, value } of entries) {
    if (!name) continue;
    if (Object.hasOwn(headers, name)) earlierValues.getOrInsert(name, []).push(String(headers[name]));
    headers[name] = value;
  }
  return { headers, earlierValues };
}

/** `null` suppresses the HTTP client's default content type, and `undefined` allows it. */
function getDefaultContentType(mode: Body['mode'], body: unknown, auth: Auth): string | null | undefined {
  if (mode === 'none') return auth.mode === 'awsv4' ? undefined : null;
  return mode === 'json' && body === undefined ? undefined : CONTENT_TYPES[mode];
}

export async function getBody(body: Body): Promise<unknown> {
  switch (body.mode) {
    case 'json':
      return body.json ? stripJsonComments(body.json) : undefined;
    case 'text':
    case 'xml':
    case 'sparql':
      return body[body.mode];
    case 'formUrlEncoded':
    case 'multipartForm':
      return (body[body.mode] ?? []).filter(({ enabled }) => enabled);
    case 'graphql':
      return { query: body.graphql?.query, variables: await stripJsonComments(body.graphql?.variables || '{}') };
    default:
      return undefined;
  }
}
