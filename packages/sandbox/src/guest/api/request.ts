import { isBytes } from '../../protocol/serialization.ts';
import { isSafeMode } from '../runtime/bridge.ts';
import { getOriginalRequest, recordUnsupportedUse, wrapExtension } from '../runtime/job.ts';
import { toBuffer } from '../runtime/library-loader.ts';
import { copyInSafeMode, defineLazyProperties, isObject, toPlainValue, tryParseJson } from '../runtime/values.ts';
import { isSearchParams, needsSerialization } from './body-objects.ts';
import { requestHeaderList } from './header-list.ts';
import {
  deleteHeader,
  getCurrentBody,
  getOriginalBody,
  getRequestDraft,
  recordCallSite,
  replaceBody,
  setHeader,
} from './request-draft.ts';
import { splitUrl, substitutePathParams } from './url-parts.ts';

type FailureHandler = (error: Error) => unknown;
let failureHandler: FailureHandler | undefined;

export function getFailureHandler(): FailureHandler | undefined {
  return failureHandler;
}

function hasJsonContentType(headers: Record<string, unknown> | undefined): boolean {
  const contentType = headers?.['Content-Type'] || headers?.['content-type'];
  return typeof contentType === 'string' && /^[^;]*json/i.test(contentType);
}

function toScriptBody(body: unknown, parse: boolean): unknown {
  if (isBytes(body)) return toBuffer(body);
  return parse && typeof body === 'string' ? tryParseJson(body) : copyInSafeMode(body);
}

/** In safe mode the fields of `req` keep their initial values. */
function updateField(name: string, value: unknown): void {
  if (!isSafeMode) Reflect.set(req, name, value);
}

function setField(name: 'url' | 'method' | 'timeout', value: unknown): void {
  Reflect.set(getRequestDraft(), name, name === 'timeout' ? toPlainValue(value) : String(value));
  updateField(name, value);
}

/** Prefers a case-sensitive match for `name`, because Bruno's header lookup is case-sensitive. */
function findHeaderValue(name: string): unknown {
  const { headers, deletedHeaders } = getRequestDraft();
  if (name in headers) return headers[name];
  const matchesName = (candidate: string): boolean => candidate.toLowerCase() === String(name).toLowerCase();
  const storedName = Object.keys(headers).findLast(matchesName);
  // A `null` value only suppresses a default header.
  if (storedName === undefined || headers[storedName] == null || deletedHeaders.some(matchesName)) return undefined;
  recordUnsupportedUse('req.getHeader with another letter case');
  return headers[storedName];
}

function getPathParams(): object[] {
  return getRequestDraft().pathParams.map(({ name, value, type }) => ({ name, value, type }));
}

export const req = {
  headerList: requestHeaderList,
  getUrl: (): string => getRequestDraft().url,
  getHost: (): string => splitUrl(getRequestDraft().url).host,
  getPath: (): string => substitutePathParams(splitUrl(getRequestDraft().url).path, getRequestDraft().pathParams),
  getQueryString: (): string => splitUrl(getRequestDraft().url).query,
  getPathParams: getPathParams,
  getMethod: (): string => getRequestDraft().method,
  getName: (): string => getOriginalRequest().name,
  getTags: (): string[] => [...getOriginalRequest().tags],
  getTimeout: (): unknown => getRequestDraft().timeout,
  getExecutionMode: (): string => 'cli',
  getHeader: (name: string): unknown => copyInSafeMode(findHeaderValue(name)),
  getHeaders: (): unknown => copyInSafeMode(getRequestDraft().headers),
  getBody: (options?: { raw?: boolean }): unknown =>
    toScriptBody(getCurrentBody(), !options?.raw && hasJsonContentType(getRequestDraft().headers)),
  setMethod: (method: unknown): void => setField('method', method),
  setTimeout: (ms: unknown): void => setField('timeout', ms),
  setHeader: (name: unknown, value: unknown): void => setHeader(String(name), value),
  deleteHeader: (name: unknown): void => deleteHeader(String(name)),
  hasJSONContentType: wrapExtension('req.hasJSONContentType', hasJsonContentType),

  getAuthMode(): string {
    const { authMode, headers } = getRequestDraft();
    if (authMode === 'oauth2' || authMode === 'oauth1') return authMode;
    const scheme = /^(Bearer|Basic)/.exec(String(headers.Authorization))?.[0];
    return scheme?.toLowerCase() ?? (authMode === 'none' && headers['X-WSSE'] ? 'wsse' : authMode);
  },

  setUrl(url: unknown): void {
    setField('url', url);
    recordCallSite('url', getRequestDraft().url);
  },

  setHeaders(headers: unknown): void {
    const entries = Object.entries(toPlainValue(headers) ?? {});
    getRequestDraft().headers = {};
    for (const [name, value] of entries) setHeader(name, value);
  },

  deleteHeaders(names: unknown[]): void {
    for (const name of names.map(String)) deleteHeader(name);
  },

  setBody(body: unknown, options?: { raw?: boolean }): void {
    const value = isSearchParams(body) ? String(body) : body;
    const isData = isObject(value) && !isBytes(value) && !needsSerialization(value);
    const asJson = isData && !options?.raw && hasJsonContentType(getRequestDraft().headers);
    const plain = asJson ? toPlainValue(value) : value;
    replaceBody(asJson && isObject(plain) ? JSON.stringify(plain) : plain);
    updateField('body', body);
  },

  setMaxRedirects(count: number): void {
    getRequestDraft().maxRedirects = toPlainValue(count);
  },

  disableParsingResponseJson(): void {
    getRequestDraft().parseResponseJson = false;
  },

  onFail: wrapExtension('req.onFail', (handler: unknown): void => {
    if (typeof handler === 'function') failureHandler = handler as FailureHandler;
    else if (handler) throw new Error(`${handler} is not a function`);
  }),
};

defineLazyProperties(req, {
  url: () => getOriginalRequest().url,
  method: () => getOriginalRequest().method,
  timeout: () => getOriginalRequest().timeout,
  name: req.getName,
  tags: req.getTags,
  headers: () => (isSafeMode ? toPlainValue(getOriginalRequest().headers) : getRequestDraft().headers),
  pathParams: () => (isSafeMode ? getPathParams() : getRequestDraft().pathParams),
  body() {
    const parse = hasJsonContentType(getOriginalRequest().headers);
    return isSafeMode || parse ? toScriptBody(getOriginalBody(), parse) : undefined;
  },
});
