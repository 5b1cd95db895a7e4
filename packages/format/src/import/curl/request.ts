import { win32 } from 'node:path';
import { createRequestModel } from '../../fields/change.ts';
import { deriveQueryParams } from '../../fields/query.ts';
import type { Auth, Body, Header, RequestModel, RequestSettings } from '../../model/index.ts';
import { createDataBody, createFileBody, FORM_TYPE } from '../common/body.ts';
import { mergeRepeatedHeaders } from '../common/headers.ts';
import { appendQueryString } from '../common/query.ts';
import { getDataFile, isDataOption, joinDataOptions, parseFormPart } from './body.ts';
import type { CurlCommand } from './options.ts';

const HEADER_OPTIONS = new Map([
  ['user-agent', 'User-Agent'],
  ['referer', 'Referer'],
]);

export async function buildRequest(command: CurlCommand, url: string): Promise<RequestModel> {
  const inQuery = command.consumeLastValue('get') !== undefined;
  const queryData = inQuery ? command.consumeOptions(isDataOption) : [];
  // curl ignores `--url-query` if `--get` has data.
  const query = queryData.length > 0 ? queryData : command.consumeOptions(/^url-query$/);
  const { headers, omitHeaders } = parseHeaders(command);
  const body = inQuery ? undefined : await parseBody(command, headers);
  const upload = command.consumeLastValue('upload-file');
  const impliedMethod = upload ? 'PUT' : body ? 'POST' : 'GET';

  const model = createRequestModel({ name: 'curl', url: 'curl' });
  Object.assign(model.request, {
    method: (
      command.consumeLastValue('request') || (command.consumeLastValue('head') === undefined ? impliedMethod : 'HEAD')
    ).toUpperCase(),
    url: appendQueryString(completeUrl(url, upload), [joinDataOptions(query, command.addNote)].filter(Boolean)),
    // A multipart boundary is generated for each request.
    headers: mergeRepeatedHeaders(headers).filter(
      ({ name }) => !(body?.mode === 'multipartForm' && /^content-type$/i.test(name)),
    ),
    body: body ?? { mode: 'none' },
    // In curl, an Authorization header overrides the auth options.
    auth: headers.some(({ name }) => /^authorization$/i.test(name)) ? { mode: 'none' } : parseAuth(command),
  });
  model.request.params = deriveQueryParams(model, '');
  model.settings = { ...model.settings, ...parseSettings(command), ...(omitHeaders.length > 0 && { omitHeaders }) };
  return model;
}

/** Adds the default scheme to `url`, and the file name of `uploadPath` if `url` names a directory. */
function completeUrl(url: string, uploadPath: string | undefined): string {
  const absoluteUrl = /^(\w+:\/\/|\{\{)/.test(url) ? url : `http://${url}`;
  if (!uploadPath || !/^\w+:\/\/[^/?#]*$|^[^?#]*\/$/.test(absoluteUrl)) return absoluteUrl;
  return `${absoluteUrl.replace(/\/$/, '')}/${encodeURIComponent(win32.basename(uploadPath))}`;
}

function parseHeaders(command: CurlCommand): { headers: Header[]; omitHeaders: string[] } {
  const headers: Header[] = [];
  const omitHeaders: string[] = [];
  for (const option of command.consumeOptions(/^(header|user-agent|referer)$/)) {
    const argument = option.name === 'referer' ? option.value.replace(/;auto$/, '') : option.value;
    const line = HEADER_OPTIONS.has(option.name) ? `${HEADER_OPTIONS.get(option.name)}: ${argument}` : argument;
    const [, name, sign, value = ''] = /^\s*([^\s:;@]+)\s*(:|;$)(.*)$/s.exec(line) ?? [];
    if (!name) command.addNote('A header that is not "Name: value" was left out.');
    else if (sign === ':' && !value.trim()) omitHeaders.push(name);
    else if (!/^content-length$/i.test(name)) headers.push({ name, value: value.trim(), enabled: true });
  }
  // A cookie option with no "=" names a file.
  const cookies = command.consumeOptions(({ name, value }) => name === 'cookie' && value.includes('='));
  if (cookies.length > 0) setDefaultHeader(headers, 'Cookie', cookies.map(({ value }) => value).join('; '));
  const range = command.consumeLastValue('range');
  if (range) setDefaultHeader(headers, 'Range', `bytes=${range}`);
  return { headers, omitHeaders };
}

/** Adds the header unless it exists, and returns its effective value. */
function setDefaultHeader(headers: Header[], name: string, value: string): string {
  const existing = headers.find((header) => header.name.toLowerCase() === name.toLowerCase());
  if (!existing) headers.push({ name, value, enabled: true });
  return existing?.value ?? value;
}

async function parseBody(command: CurlCommand, headers: Header[]): Promise<Body | undefined> {
  const upload = command.consumeLastValue('upload-file');
  if (upload) return createFileBody(upload, setDefaultHeader(headers, 'Content-Type', 'application/octet-stream'));
  const parts = command.consumeOptions(/^form(-string)?$/);
  if (parts.length > 0)
    return { mode: 'multipartForm', multipartForm: parts.map((part) => parseFormPart(part, command.addNote)) };

  const data = command.consumeOptions(isDataOption);
  const [first, second] = data;
  if (!first) return undefined;
  const isJson = data.some(({ name }) => name === 'json');
  const contentType = setDefaultHeader(headers, 'Content-Type', isJson ? 'application/json' : FORM_TYPE);
  if (isJson) setDefaultHeader(headers, 'Accept', 'application/json');
  const file = second ? undefined : getDataFile(first);
  return file
    ? createFileBody(file, contentType)
    : createDataBody(joinDataOptions(data, command.addNote), contentType, command.addNote);
}

function parseAuth(command: CurlCommand): Auth {
  const token = command.consumeLastValue('oauth2-bearer');
  if (token) return { mode: 'bearer', bearer: { token } };
  const user = command.consumeLastValue('user');
  if (user === undefined) return { mode: 'none' };

  // If `--user` has no password, curl prompts for the password.
  const [, username = '', password = '{{password}}'] = /^([^:]*)(?::(.*))?$/s.exec(user) ?? [];
  const aws = command.consumeLastValue('aws-sigv4')?.split(':');
  if (aws) {
    const [, , region = '', service = ''] = aws;
    const keys = { accessKeyId: username, secretAccessKey: password, sessionToken: '', profileName: '' };
    return { mode: 'awsv4', awsv4: { ...keys, region, service } };
  }
  const mode = command.consumeOptions(/^(basic|digest|ntlm)$/).at(-1)?.name ?? 'basic';
  if (mode === 'digest') return { mode, digest: { username, password } };
  if (mode === 'ntlm') {
    const [, domain = '', name = ''] = /^(?:(.*)\\)?(.*)$/s.exec(username) ?? [];
    return { mode, ntlm: { username: name, password, domain } };
  }
  return { mode: 'basic', basic: { username, password } };
}

function parseSettings(command: CurlCommand): RequestSettings {
  const redirects = command.consumeOptions(/^location(-trusted)?$/);
  const maxRedirects = Number(command.consumeLastValue('max-redirs'));
  return {
    followRedirects: redirects.length > 0,
    forwardAuthorizationHeader: redirects.some(({ name }) => name === 'location-trusted'),
    timeout: Math.max(Math.ceil(Number(command.consumeLastValue('max-time')) * 1000) || 0, 0),
    ...(Number.isInteger(maxRedirects) && maxRedirects >= 0 && { maxRedirects }),
  };
}
