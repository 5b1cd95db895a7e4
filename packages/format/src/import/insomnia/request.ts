import { createRequestModel } from '../../fields/change.ts';
import { deriveQueryParams } from '../../fields/query.ts';
import type { Body, Entry, Header, MultipartEntry, RequestModel } from '../../model/index.ts';
import { YamlNode } from '../../yml/node.ts';
import { createDataBody, createFileBody, FILE_NOTE, FORM_TYPE } from '../common/body.ts';
import { mergeRepeatedHeaders } from '../common/headers.ts';
import { appendQueryRows } from '../common/query.ts';
import { convertAuth } from './auth.ts';
import type { TemplateConverter } from './templates.ts';

export async function convertRequest(node: YamlNode, templates: TemplateConverter): Promise<RequestModel> {
  const headers = convertHeaders(node, templates);
  const findHeader = (name: string): Header | undefined =>
    headers.find((header) => header.enabled && header.name.toLowerCase() === name);
  const body = await convertBody(node.get('body'), findHeader('content-type')?.value, templates);
  const kind = body.mode === 'graphql' ? 'graphql' : 'http';
  const model = createRequestModel({ name: 'insomnia', url: 'insomnia', kind });
  model.name = node.get('name').toText() || 'Untitled';
  Object.assign(model.request, {
    method: (node.get('method').toText().trim() || 'GET').toUpperCase(),
    url: templates.convertField(node, 'url').trim(),
    // A multipart boundary is generated for each request.
    headers: headers.filter((header) => body.mode !== 'multipartForm' || header !== findHeader('content-type')),
    body,
    // In Insomnia, an Authorization header overrides the auth settings.
    auth: findHeader('authorization') ? { mode: 'none' } : convertAuth(node.get('authentication'), templates),
    docs: getDescription(node),
    script: templates.scripts,
  });
  const pathParams = convertRows(node.get('pathParameters'), templates);
  model.request.params = [
    ...deriveQueryParams(model, ''),
    ...pathParams.map((row) => ({ ...row, type: 'path' as const })),
  ];
  appendQueryRows(model.request, convertRows(node.get('parameters'), templates));
  const redirects = node.get('settingFollowRedirects').raw ?? node.get('settings').get('followRedirects').raw;
  model.settings = { ...model.settings, followRedirects: redirects !== 'off' };
  return model;
}

export function getDescription(node: YamlNode): string {
  return node.get('description').toText() || node.get('meta').get('description').toText();
}

export function convertHeaders(node: YamlNode, templates: TemplateConverter): Header[] {
  return mergeRepeatedHeaders(convertRows(node.get('headers'), templates));
}

function listNamedRows(list: YamlNode): YamlNode[] {
  return list.listElements().filter((row) => row.get('name').toText());
}

function convertRows(list: YamlNode, templates: TemplateConverter): Entry[] {
  return listNamedRows(list).map((row) => convertRow(row, templates));
}

function convertRow(row: YamlNode, templates: TemplateConverter): Entry {
  const [name, value] = [templates.convertField(row, 'name'), templates.convertField(row, 'value')];
  return { name, value, enabled: row.isEnabled };
}

async function convertBody(
  node: YamlNode,
  contentType: string | undefined,
  templates: TemplateConverter,
): Promise<Body> {
  const mimeType = node.get('mimeType').toText();
  if (mimeType === FORM_TYPE && !node.get('text').raw)
    return { mode: 'formUrlEncoded', formUrlEncoded: convertRows(node.get('params'), templates) };
  if (mimeType === 'multipart/form-data') {
    const multipartForm = listNamedRows(node.get('params')).map((row): MultipartEntry => {
      if (row.get('type').raw !== 'file') return { ...convertRow(row, templates), type: 'text' };
      templates.addNote(FILE_NOTE);
      return { ...convertRow(row, templates), type: 'file', value: [row.get('fileName').toText()] };
    });
    return { mode: 'multipartForm', multipartForm };
  }
  if (node.get('fileName').raw) {
    templates.addNote(FILE_NOTE);
    return createFileBody(node.get('fileName').toText(), contentType ?? mimeType);
  }
  const text = templates.convertField(node, 'text');
  if (!text) return { mode: 'none' };
  if (mimeType !== 'application/graphql') return createDataBody(text, contentType ?? mimeType, templates.addNote);
  return parseGraphqlBody(text) ?? { mode: 'json', json: text };
}

/** Returns undefined if `text` has an unquoted template or an `operationName` that selects one of several operations. */
function parseGraphqlBody(text: string): Body | undefined {
  let payload: YamlNode;
  try {
    payload = new YamlNode(JSON.parse(text), () => 0);
  } catch {
    return undefined;
  }
  const query = payload.get('query').toText();
  if (payload.get('operationName').raw && (query.match(/\b(query|mutation|subscription)\s+\w/g)?.length ?? 0) > 1)
    return undefined;
  const variables = payload.get('variables').raw ?? '';
  const variablesText = typeof variables === 'string' ? variables : JSON.stringify(variables, null, 2);
  return { mode: 'graphql', graphql: { query, variables: variablesText } };
}
