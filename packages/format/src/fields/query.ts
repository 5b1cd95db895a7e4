import { unescape as percentDecode } from 'node:querystring';
import { isDeepStrictEqual } from 'node:util';
import type { Entry, Param, RequestModel } from '../model/index.ts';
import { applyRowChanges, createNameMatcher, toRow } from './rows.ts';
import type { Row, RowChanges } from './types.ts';
import { createInvalidFieldError } from './values.ts';

/**
 * Bruno sends only the URL; the query params duplicate its text. That text is percent-encoded if `encodeUrl` is false,
 * and Bruno encodes it otherwise. Fields always contain the decoded value that the server receives.
 */

const TEMPLATE_OR_TEXT = /(\{\{[^{}]+\}\})|[^{]+|\{/g;
const LEGAL_IN_QUERY = /%(2C|2F|3A|40)/g;
/** Bruno encodes these characters twice if the URL has a path parameter. */
const ENCODED_BY_PARSING = /[^!$%&(-;=?-~]/;

/** `raw` is the text of the row in the file, and is kept while the row is unchanged. */
type QueryEntry = Entry & { raw?: Pick<Entry, 'name' | 'value'> & { isValueless?: boolean } };

export function encodeQueryText(text: string): string {
  const encodePart = (part: string, template?: string): string =>
    template ??
    encodeURIComponent(part.toWellFormed()).replace(LEGAL_IN_QUERY, decodeURIComponent).replaceAll("'", '%27');
  return text.replace(TEMPLATE_OR_TEXT, encodePart);
}

function decodeEntry<Item extends Entry>(entry: Item, encodeUrl: boolean): Item {
  const decodeText = (text: string): string =>
    String(text).replace(TEMPLATE_OR_TEXT, (part, template) => template ?? percentDecode(part.replaceAll('+', ' ')));
  return encodeUrl ? entry : { ...entry, name: decodeText(entry.name), value: decodeText(entry.value) };
}

function splitUrl(url: string, encodeUrl: boolean): { base: string; rows: QueryEntry[]; fragment: string } {
  const pattern = encodeUrl ? /^((?:\{\{\?|[^?])*)\??(.*)$/s : /^((?:\{\{\?|[^?#])*)\??([^#]*)(.*)$/s;
  const [, base = '', query = '', fragment = ''] = pattern.exec(url) ?? [];
  const rows = query
    .split('&')
    .filter(Boolean)
    .map((pair) => {
      const [name = '', ...rest] = pair.split('=');
      const raw = { name, value: rest.join('='), isValueless: rest.length === 0 };
      return { name, value: raw.value, enabled: true, raw };
    });
  return { base, rows, fragment };
}

function getQueryParams({ request }: RequestModel): Param[] {
  return request.params?.filter(({ type }) => type !== 'path') ?? [];
}

function isUrlEncodingEnabled({ settings }: RequestModel): boolean {
  return settings?.encodeUrl === true;
}

export function getQueryRows(model: RequestModel): Row[] {
  return getQueryParams(model).map((param) => toRow(decodeEntry(param, isUrlEncodingEnabled(model))));
}

/** Parses the query rows from the URL, because Bruno sends only the URL's query string. */
export function getSentQueryRows(model: RequestModel): Row[] {
  return splitUrl(model.request.url ?? '', isUrlEncodingEnabled(model)).rows.map((row) =>
    toRow(decodeEntry(row, isUrlEncodingEnabled(model))),
  );
}

/** Returns the query params that match the URL of `model`. Preserves disabled rows and descriptions. */
export function deriveQueryParams(model: RequestModel, previousUrl: string): Param[] {
  const [previous, rows] = [previousUrl, model.request.url ?? ''].map(
    (url) => splitUrl(url, isUrlEncodingEnabled(model)).rows,
  );
  const table = getQueryParams(model);
  if (isDeepStrictEqual(previous, rows)) return table;
  const takeByName = createNameMatcher(
    table.filter(({ enabled }) => enabled),
    ({ name }) => name,
  );
  const sent = (rows ?? [])
    .filter(({ name }) => name)
    .map(({ name, value }) => ({ ...takeByName(name), name, value, enabled: true }));
  return [...sent, ...table.filter(({ enabled }) => !enabled)].map((row) => ({ ...row, type: 'query' }));
}

/**
 * Applies `changes` to the URL and the query params. The `encodeUrl` setting of `previous` determines how the stored
 * text is decoded.
 */
export function applyQueryChanges(
  model: RequestModel,
  previous: RequestModel,
  changes: RowChanges,
): { url: string; table: Param[] } {
  const sameEncoding = isUrlEncodingEnabled(model) === isUrlEncodingEnabled(previous);
  const mergeQueryRows = (stored: QueryEntry[]): (Entry & { isValueless?: boolean })[] =>
    applyRowChanges<QueryEntry, Row>(
      stored.map((row) => ({
        ...decodeEntry(row, isUrlEncodingEnabled(previous)),
        raw: row.raw ?? { name: row.name, value: row.value },
      })),
      changes,
      (entry, _, before) => ({ ...entry, raw: before?.value === entry.value ? before.raw : undefined }),
    ).map(({ raw, ...row }) => ({ ...row, ...((sameEncoding && raw) || toRawEntry(row, model)) }));

  const { base, rows, fragment } = splitUrl(model.request.url ?? '', isUrlEncodingEnabled(previous));
  const pairs = mergeQueryRows(rows)
    .filter(({ enabled }) => enabled)
    .map(({ name, value, isValueless }) => (isValueless ? name : `${name}=${value}`));
  return {
    url: base + (pairs.length > 0 ? `?${pairs.join('&')}` : '') + fragment,
    table: mergeQueryRows(getQueryParams(model)).map((row) => ({ ...row, type: 'query' })),
  };
}

function toRawEntry({ name, value, enabled }: Entry, model: RequestModel): Pick<Entry, 'name' | 'value'> {
  if (!isUrlEncodingEnabled(model)) return { name: encodeQueryText(name), value: encodeQueryText(value) };
  const hasPathParams = model.request.params?.some(({ type }) => type === 'path');
  const literal = `${name}=${value}`.replace(TEMPLATE_OR_TEXT, (part, template) => (template ? 'x' : part));
  const isLossy =
    name.includes('=') || /[&\r\n]|\s$/.test(literal) || (hasPathParams && ENCODED_BY_PARSING.test(literal));
  if (!isLossy || !enabled) return { name, value };
  throw createInvalidFieldError(
    `With encodeUrl on, Bruno cannot send the value of the query parameter "${name}" unchanged.`,
    {
      remedy:
        'Also give settings: {"encodeUrl": false}. The URL is then written percent-encoded, which carries any value.',
    },
  );
}
