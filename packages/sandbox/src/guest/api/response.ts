import { get } from '@usebruno/query';
import type { GuestContext } from '../../protocol/messages.ts';
import { callHost, isSafeMode } from '../runtime/bridge.ts';
import { job, recordUnsupportedUse, report, wrapExtension } from '../runtime/job.ts';
import { loadLibrary, toBuffer } from '../runtime/library-loader.ts';
import { getAccessorName, trackReads } from '../runtime/tracked-values.ts';
import {
  copyInSafeMode,
  defineLazyProperties,
  isObject,
  memoize,
  toPlainValue,
  tryParseJson,
} from '../runtime/values.ts';
import { createBodyView } from './body-view.ts';
import { createReadOnlyHeaderList } from './header-list.ts';

type Head = NonNullable<GuestContext['response']>;
type Query = (path: string, ...steps: Parameters<typeof get>[2][]) => unknown;

const LARGE_BODY_BYTES = 64 * 1024;

const getResponseHead = (): Head => job.response as Head;
const getResponseText = memoize(() => callHost('getResponseText'));
let sharedBody: { value: unknown } | undefined;

function getSharedBody(): unknown {
  sharedBody ??= { value: parseOriginalBody() };
  return sharedBody.value;
}

function parseOriginalBody(): unknown {
  if (!getResponseHead().parseJson) return getResponseText();
  return isSafeMode && getResponseHead().size > LARGE_BODY_BYTES ? createBodyView() : tryParseJson(getResponseText());
}

/** In safe mode each call returns a new copy, so that mutating one cannot affect a later test. */
function getBody(): unknown {
  if (report.responseBody) return copyInSafeMode(report.responseBody.value);
  return isSafeMode ? parseOriginalBody() : getSharedBody();
}

function getReplacedBodyBytes(): Uint8Array | undefined {
  if (!report.responseBody) return undefined;
  const body = report.responseBody.value ?? '';
  return toBuffer(typeof body === 'string' ? body : JSON.stringify(body));
}

function getSize(): { header: number; body: number; total: number } {
  const { status, statusText, headers } = getResponseHead();
  const lines = Object.entries(headers).flatMap(([name, values]) =>
    [values].flat().map((value) => `${name}: ${value}`),
  );
  const header = toBuffer([`HTTP/1.1 ${status} ${statusText}`, ...lines, '', ''].join('\r\n')).length;
  const body = getReplacedBodyBytes()?.length ?? getResponseHead().size;
  return { header, body, total: header + body };
}

function createResponseQuery(): Query {
  const response: Query = (path, ...steps) => get(getBody(), path, ...steps);
  defineLazyProperties(response, {
    status: () => getResponseHead().status,
    statusText: () => getResponseHead().statusText,
    headers: () => copyInSafeMode(getResponseHead().headers),
    responseTime: () => getResponseHead().responseTime,
    url: () => getResponseHead().url,
    body: isSafeMode ? parseOriginalBody : getSharedBody,
  });
  return response;
}

const res = Object.assign(createResponseQuery(), {
  headerList: createReadOnlyHeaderList(() => getResponseHead().headers),
  getStatus: (): number => getResponseHead().status,
  getStatusText: (): string => getResponseHead().statusText,
  getHeader: (name: unknown): unknown =>
    typeof name === 'string' ? copyInSafeMode(getResponseHead().headers[name.toLowerCase()]) : null,
  getHeaders: (): unknown => copyInSafeMode(getResponseHead().headers),
  getResponseTime: (): number => getResponseHead().responseTime,
  getUrl: (): string => getResponseHead().url,
  getBody,
  getSize,
  getDataBuffer: wrapExtension(
    'res.getDataBuffer',
    () => getReplacedBodyBytes() ?? toBuffer(callHost('getResponseBytes')),
  ),

  getSetCookies(): string[] {
    recordUnsupportedUse('res.getSetCookies');
    return [getResponseHead().headers['set-cookie'] ?? []].flat();
  },

  setBody(body: unknown): void {
    report.responseBody = { value: toPlainValue(body) };
    if (!isSafeMode) Reflect.set(res, 'body', report.responseBody.value);
  },
});

function addExtraFields(response: Query): Query {
  for (const [name, value] of Object.entries(getResponseHead().extras ?? {})) {
    Object.assign(response, { [name]: value, [getAccessorName(name)]: () => value });
  }
  return trackReads(response);
}

/** In developer mode the script shares the run's body, so an in-place mutation persists. */
export function reportBodyChanges(): void {
  if (isSafeMode || report.responseBody || !isObject(sharedBody?.value)) return;
  if (JSON.stringify(toPlainValue(sharedBody.value)) !== JSON.stringify(parseOriginalBody()))
    report.responseBody = { value: toPlainValue(sharedBody.value) };
}

export function exposeResponse(): void {
  Object.assign(globalThis, { res: addExtraFields(res) });
}

/** The `res` of assertions and post-response variables, which in Bruno has fields but no getters. */
export function createExpressionResponse(): Query | undefined {
  if (!job.response) return undefined;
  const jq = wrapExtension('res.jq', (query: string) => {
    const runQuery = loadLibrary<(query: string, options: object) => { value: unknown } | undefined>('json-query');
    return runQuery(query, { data: getSharedBody() })?.value ?? null;
  });
  return addExtraFields(Object.assign(createResponseQuery(), { jq }));
}
