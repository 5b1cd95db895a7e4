import { KennelError, parseJsonOrText } from '@kennel/bruno-core';
import type { OutgoingRequest, OutgoingResponse } from '@kennel/bruno-sandbox';
import { encodeBody } from '../http/body.ts';
import type { HttpClient } from '../http/client.ts';
import { decodeText } from '../http/decode-text.ts';
import type { HeaderMap } from '../http/header-map.ts';
import { formatBasicAuthorization, moveUrlCredentials } from '../http/hop.ts';
import { createTextPayload, type Payload } from '../http/payload.ts';
import { isObjectBody, prepareRequest } from '../http/prepare.ts';
import { parseUrl } from '../http/url.ts';
import type { FindFile } from '../policy/readable-files.ts';
import type { Masker } from '../secrets/masker.ts';
import { registerRequestBody, registerResponseBody, registerUrl } from '../secrets/register.ts';
import type { ResponseTemplates } from '../templates/response-templates.ts';

interface SendContext {
  allowSendRequest: boolean;
  http: HttpClient;
  masker: Masker;
  responseTemplates: ResponseTemplates;
}

// The default headers of the axios instance that Bruno exposes to scripts.
const USER_AGENT = 'axios/1.18.0';
const MAX_REDIRECTS = 21;

/** `bru.sendRequest` and `axios`. As in Bruno, no templates expand and no cookies are sent or stored. */
export async function sendFromScript(
  config: OutgoingRequest,
  { allowSendRequest, http, masker, responseTemplates }: SendContext,
): Promise<OutgoingResponse> {
  if (!allowSendRequest) {
    throw new KennelError(
      'SEND_REQUEST_NOT_ALLOWED',
      'Scripts may not send requests: start the server with --allow-send-request',
    );
  }
  const request = await prepareRequest({
    method: config.method ?? 'GET',
    url: buildUrl(config),
    headers: Object.entries(config.headers ?? {}),
    userAgent: USER_AGENT,
    bodyIsObject: isObjectBody(config.data),
    encodeBody: (headers) => encodeData(config.data, headers),
  });
  registerUrl(masker, request.url.href);
  registerRequestBody(masker, config.data);
  moveUrlCredentials(request);
  if (config.auth)
    request.headers.set(
      'Authorization',
      formatBasicAuthorization(config.auth.username ?? '', config.auth.password ?? ''),
    );

  const { response } = await http.sendWithoutSession(request, {
    redirects: {
      limit: config.maxRedirects ?? MAX_REDIRECTS,
      isExplicitLimit: typeof config.maxRedirects === 'number',
    },
    timeoutMs: config.timeout,
  });

  const { status, statusText, headers, body } = response;
  const text = await decodeText(response);
  responseTemplates.recordTemplates(text);
  registerResponseBody(masker, text, status);
  const data =
    config.responseType === 'arraybuffer' ? body : config.responseType === 'text' ? text : parseJsonOrText(text);
  return { status, statusText, headers, data };
}

function buildUrl({ url = '', baseURL, params }: OutgoingRequest): URL {
  const joined =
    baseURL && !/^([a-z][a-z\d+.-]*:)?\/\//i.test(url)
      ? `${baseURL.replace(/\/+$/, '')}/${url.replace(/^\/+/, '')}`
      : url;
  const parsed = parseUrl(joined);
  const query = flattenFields(params ?? {}).map((pair) => pair.map(encodeQueryPart).join('='));
  if (query.length) parsed.search = [parsed.search.slice(1), ...query].filter(Boolean).join('&');
  return parsed;
}

function encodeQueryPart(text: string): string {
  return encodeURIComponent(text)
    .replace(/%(3A|24|2C)/g, decodeURIComponent)
    .replaceAll('%20', '+');
}

/** Flattens `value` with axios's field names: `a[]` for an array of scalars, and `a[b]` otherwise. */
function flattenFields(value: unknown, name = ''): [string, string][] {
  if (value === null || value === undefined) return [];
  if (typeof value !== 'object') return [[name, String(value)]];
  const isFlatList = Array.isArray(value) && !name.includes('[') && value.every((item) => typeof item !== 'object');
  return Object.entries(value).flatMap(([key, item]) =>
    flattenFields(item, name ? `${name}[${isFlatList ? '' : key}]` : key),
  );
}

const rejectFile: FindFile = (name) => {
  throw new KennelError('FILE_NOT_ALLOWED', `A script cannot send the file "${name}"`);
};

function encodeData(data: unknown, headers: HeaderMap): Payload | Promise<Payload> {
  const contentType = headers.get('content-type') ?? '';
  if (typeof data === 'string' || data === undefined) return createTextPayload(data ?? '');
  const isForm = isObjectBody(data) && /x-www-form-urlencoded|multipart\/form-data/.test(contentType);
  return encodeBody(
    isForm ? flattenFields(data).map(([name, value]) => ({ name, value, type: 'text' })) : data,
    headers,
    rejectFile,
  );
}
