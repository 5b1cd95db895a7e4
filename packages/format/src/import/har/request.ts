import { win32 } from 'node:path';
import { unescape as decodePercent } from 'node:querystring';
import { createRequestModel } from '../../fields/change.ts';
import { deriveQueryParams } from '../../fields/query.ts';
import type { Body, Header, MultipartEntry, RequestModel } from '../../model/index.ts';
import { isCredentialName } from '../../rules/credentials.ts';
import { getSchemePrefix } from '../../rules/literals.ts';
import { type AddNote, createDataBody, FILE_NOTE } from '../common/body.ts';
import { mergeRepeatedHeaders } from '../common/headers.ts';
import { escapeTemplates, renderPlainText } from '../openapi/templates.ts';
import { findHeader, type HarEntry, listNamedValues, type NamedValue } from './entries.ts';
import type { VariableRegistry } from './variables.ts';

/** Matches connection-specific, browser-generated and cache validation headers. */
const OMITTED_HEADER =
  /^(:|sec-|proxy-)|^(host|connection|keep-alive|te|content-length|transfer-encoding|accept-encoding|priority|pragma|cache-control|if-none-match|if-modified-since|upgrade-insecure-requests|dnt)$/i;
const JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|-?\d[\d.eE+-]*/g;

interface Context {
  entry: HarEntry;
  variables: VariableRegistry;
  addNote: AddNote;
}

export async function convertEntry(context: Context): Promise<RequestModel> {
  const { method, url, status } = context.entry;
  const model = createRequestModel({ name: 'har', url: 'har' });
  const convertedUrl = convertUrl(url, context);
  const body = await convertBody(context);
  Object.assign(model.request, {
    method,
    url: convertedUrl,
    // A multipart boundary is generated for each request.
    headers: convertHeaders(context).filter(
      ({ name }) => body.mode !== 'multipartForm' || !/^content-type$/i.test(name),
    ),
    body,
    auth: { mode: 'none' },
    // The conditional request headers are omitted, so a recorded status 304 is asserted as 200.
    assertions: [{ name: 'res.status', value: `eq ${status === 304 ? 200 : status}`, enabled: true }],
  });
  model.request.params = deriveQueryParams(model, '');
  // HAR records each redirect as a separate entry, so `followRedirects` is disabled.
  model.settings = { ...model.settings, followRedirects: false };
  const [, ...segments] = convertedUrl.replace(/\?.*/, '').replace(/[{}]/g, '').split('/');
  model.name = `${method} ${segments.filter(Boolean).join(' ') || url.hostname}`;
  return model;
}

function convertUrl(url: URL, { variables, addNote }: Context): string {
  if (url.username || url.password) addNote('The user and password in the URL were left out.');
  const convertComponent = (name: string, text: string): string =>
    variables.referenceValue({ name, value: decodePercent(text) }, url, 'url') ?? escapeTemplates(text, '%7B');
  const path = url.pathname
    .split('/')
    .map((segment, index, segments) => convertComponent(`${segments[index - 1] ?? ''}_id`, segment))
    .join('/');
  const query = url.search.replace(/([?&][^=&]*)(?:=([^&]*))?/g, (_, prefix: string, value?: string) => {
    const name = escapeTemplates(prefix, '%7B');
    return value === undefined ? name : `${name}=${convertComponent(decodePercent(prefix.slice(1)), value)}`;
  });
  // Bruno reads a segment that starts with a colon as a path parameter.
  return variables.referenceOrigin(url.origin) + path.replaceAll('/:', '/%3A') + query;
}

function convertField({ name, value }: NamedValue, { entry, variables, addNote }: Context): Header {
  const scheme = (/^authorization$/i.test(name) && /^[a-z]+ /i.exec(value)?.[0]) || getSchemePrefix(value);
  const reference = variables.referenceValue({ name, value: value.slice(scheme.length) }, entry.url, 'text');
  return {
    name: renderPlainText(name, addNote),
    value: reference ? scheme + reference : referenceParts(name, renderPlainText(value, addNote), variables),
    enabled: true,
  };
}

/** Skips substring substitution in a credential, because `extractCredentials` ignores values with a template. */
function referenceParts(name: string, text: string, variables: VariableRegistry): string {
  return isCredentialName(name) ? text : variables.referenceEmbeddedValues(text);
}

function convertCookie(cookie: string, { variables, addNote }: Context): string {
  const [, name = '', value = ''] = /^(?:([^=]*)=)?(.*)$/s.exec(cookie) ?? [];
  return (name && `${renderPlainText(name, addNote)}=`) + variables.referenceCookie({ name, value });
}

function convertHeaders(context: Context): Header[] {
  const headers = context.entry.headers.flatMap(({ name, value }) => {
    if (OMITTED_HEADER.test(name)) return [];
    const url = /^(origin|referer)$/i.test(name) && /^https?:/.test(value) && URL.parse(value);
    if (url) {
      const isOrigin = value === url.origin;
      return {
        name,
        value: isOrigin ? context.variables.referenceOrigin(value) : convertUrl(url, context),
        enabled: true,
      };
    }
    if (!/^cookie$/i.test(name)) return convertField({ name, value }, context);
    const cookies = value.split(/;\s*/).filter((cookie) => !context.variables.claimCookie(cookie));
    const converted = cookies.map((cookie) => convertCookie(cookie, context)).join('; ');
    return converted ? { name, value: converted, enabled: true } : [];
  });
  return mergeRepeatedHeaders(headers);
}

async function convertBody(context: Context): Promise<Body> {
  const { entry, addNote } = context;
  const contentType = findHeader(entry.headers, 'content-type') ?? entry.postData.get('mimeType').toText();
  const params = listNamedValues(entry.postData.get('params'));
  const text = entry.postData.get('text').toText();
  if (!text && params.length > 0) {
    const rows = params.map((param) => convertField(param, context));
    return contentType.startsWith('multipart/')
      ? { mode: 'multipartForm', multipartForm: rows.map((row) => ({ ...row, type: 'text' })) }
      : { mode: 'formUrlEncoded', formUrlEncoded: rows };
  }
  if (!text) {
    if (Number(findHeader(entry.headers, 'content-length')) > 0) addNote('The HAR file lacks the body of the request.');
    return { mode: 'none' };
  }
  const body = await createDataBody(text, contentType, addNote);
  if (body.formUrlEncoded)
    return { ...body, formUrlEncoded: body.formUrlEncoded.map((row) => convertField(row, context)) };
  if (body.multipartForm)
    return { ...body, multipartForm: body.multipartForm.map((part) => convertPart(part, context)) };
  return {
    ...body,
    [body.mode]: isJsonText(text)
      ? convertJson(text, context)
      : context.variables.referenceEmbeddedValues(renderPlainText(text, addNote)),
  };
}

function convertPart(part: MultipartEntry, context: Context): MultipartEntry {
  if (part.type === 'text') return { ...part, ...convertField(part, context) };
  context.addNote(FILE_NOTE);
  return { ...part, value: part.value.map((path) => renderPlainText(win32.basename(path), context.addNote)) };
}

function isJsonText(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Replaces tokens in place, which preserves the formatting and large numbers of `text`. */
function convertJson(text: string, { entry, variables }: Context): string {
  let name = '';
  return text.replace(JSON_TOKEN, (token, quoted?: string, colon?: string) => {
    const value = quoted ? JSON.parse(quoted) : token;
    if (colon) name = value;
    const reference = !colon && variables.referenceValue({ name, value }, entry.url, quoted ? 'text' : 'number');
    if (!reference) return referenceParts(name, escapeTemplates(token, '\\u007b'), variables);
    return quoted ? `"${reference}"` : reference;
  });
}
