// An example block has a nested grammar. Each level is outdented and then scanned as a separate text.
import type { Body, Example, Header, Param } from '../model/index.ts';
import { TextParseError } from '../source/reader.ts';
import { HTTP_BODY_RULES, toMultipartEntry } from './blocks/body.ts';
import { HEADERS_RULE, PARAM_RULES } from './blocks/common.ts';
import { getField } from './blocks/entries.ts';
import { type BlockRule, buildBlockData, createPairsRule, createTextRule, mergeValues } from './blocks/rule.ts';
import { scanBraces } from './syntax/blocks.ts';
import { Cursor } from './syntax/cursor.ts';
import { FENCE, removeCommonIndent, removeIndent } from './syntax/text.ts';
import { scanContentType } from './syntax/values.ts';

export interface ExampleData {
  name?: string;
  description?: string;
  request?: { url?: string; method?: string; headers?: Header[]; params?: Param[]; body?: Body };
  response?: { headers?: Header[]; status?: { code: string; text: string }; body?: ResponseBody };
}

type ResponseBody = Partial<Record<'type' | 'content', string>>;

/** Maps a property name to a scanner that parses the text after `name:` and returns the data to merge. */
type Properties = Record<string, (cursor: Cursor) => unknown>;

const COLON = /[ \t]*:[ \t]*/y;

const BODY_RULES: Record<string, BlockRule> = {
  ...HTTP_BODY_RULES,
  'body:multipart-form': createPairsRule('body.multipartForm', (pairs) =>
    pairs.map((pair) => toMultipartEntry(pair, { keepEmptyPaths: true })),
  ),
};

const REQUEST: Properties = {
  url: (cursor) => ({ url: cursor.readRestOfLine().trim() }),
  method: (cursor) => ({ method: cursor.readRestOfLine().trim() }),
  mode: (cursor) => ({ body: { mode: cursor.readRestOfLine().trim() || 'none' } }),
  headers: createBlockScanner(HEADERS_RULE),
  'params:query': createBlockScanner(PARAM_RULES['params:query']),
  'params:path': createBlockScanner(PARAM_RULES['params:path']),
  ...Object.fromEntries(
    Object.entries(BODY_RULES).map(([name, rule]) => [
      name,
      createBlockScanner({ ...rule, implies: { body: { mode: rule.target[1] } } }),
    ]),
  ),
};

const RESPONSE: Properties = {
  headers: createBlockScanner(HEADERS_RULE),
  status: createBlockScanner(
    createPairsRule('status', (pairs) => ({
      code: getField(pairs, 'code') || '200',
      text: getField(pairs, 'text') || 'OK',
    })),
  ),
  body: (cursor) => ({ body: scanResponseBody(cursor) }),
};

const EXAMPLE: Properties = {
  name: (cursor) => ({ name: cursor.readRestOfLine().trim() }),
  description: (cursor) => ({ description: scanDescription(cursor).trim() }),
  request: createNestedScanner('request', REQUEST),
  response: createNestedScanner('response', RESPONSE),
};

/** As in Bruno, `content` that does not parse yields an empty example and does not invalidate the request. */
export function readExample(content: string): ExampleData {
  try {
    const lines = removeCommonIndent(content.split('\n'), (blank) => blank);
    return scanProperties(lines.join('\n').trim(), EXAMPLE);
  } catch (error) {
    if (error instanceof TextParseError) return {};
    throw error;
  }
}

export function toExample({ name, description = '', request, response }: ExampleData, method?: string): Example {
  const { url, headers = [], params = [], body = { mode: 'none' } } = request ?? {};
  let { code, text } = response?.status ?? { code: '200', text: 'OK' };
  // Some versions of Bruno's Postman importer swapped `code` and `text`.
  if (Number.isNaN(Number(code)) && !Number.isNaN(Number(text))) [code, text] = [text, code];
  return {
    // Bruno assigns the type `http-request` to every example, regardless of the request type.
    type: 'http-request',
    name,
    description,
    request: { method: request?.method || method || 'GET', url, headers, params, body },
    response: {
      headers: response?.headers?.map((header) => ({ name: header.name, value: header.value })) ?? [],
      status: Number(code) || 200,
      statusText: text,
      body: { type: 'json', content: '', ...response?.body },
    },
  };
}

function scanProperties(text: string, properties: Properties): object {
  const cursor = new Cursor(text);
  const scanners = Object.entries(properties);
  const data = {};
  for (cursor.skipBlanks(); !cursor.isAtEnd; cursor.skipBlanks()) {
    const [, scan] = scanners.find(([name]) => consumeName(cursor, name)) ?? throwMalformedError(cursor);
    mergeValues(data, scan(cursor));
  }
  return data;
}

function consumeName(cursor: Cursor, name: string): boolean {
  return cursor.tryScan(() => (cursor.consume(name) && cursor.skip(COLON)) || undefined) ?? false;
}

function createBlockScanner(rule: BlockRule): (cursor: Cursor) => unknown {
  const rules = new Map([['', rule]]);
  const shape = rule.shape === 'text' ? 'text' : 'example';
  return (cursor) => buildBlockData(cursor.text, [scanBraces(cursor, '', cursor.offset, shape)], rules);
}

function createNestedScanner(name: string, properties: Properties): (cursor: Cursor) => unknown {
  const rule = createTextRule(name);
  return createBlockScanner({
    ...rule,
    read: (block, text) => scanProperties(String(rule.read(block, text)), properties),
  });
}

function scanDescription(cursor: Cursor): string {
  const fenced = cursor.readFencedText(FENCE);
  return fenced === undefined ? cursor.readRestOfLine() : removeIndent(fenced) + scanContentType(cursor);
}

function scanResponseBody(cursor: Cursor): ResponseBody {
  if (!cursor.consume('{')) throwMalformedError(cursor);
  cursor.skipLineEnds();
  const body: ResponseBody = {};
  while (!cursor.consume('\n}')) {
    cursor.skipSpaces();
    if (consumeName(cursor, 'type')) {
      body.type = cursor.readRestOfLine().trim();
      cursor.skipLineEnds();
    } else body.content = consumeName(cursor, 'content') ? scanResponseContent(cursor) : throwMalformedError(cursor);
  }
  return body;
}

function scanResponseContent(cursor: Cursor): string {
  const start = cursor.offset + FENCE.length;
  if (cursor.readFencedText(FENCE) === undefined) throwMalformedError(cursor);
  scanContentType(cursor);
  const inner = cursor.text.slice(start, cursor.offset).replace(/'''$/, '');
  return removeIndent(inner.replace(/ {2}$/, '').replace(/^\n|\n$/g, ''), 4);
}

function throwMalformedError(cursor: Cursor): never {
  throw new TextParseError(cursor.offset, 'The example is not well formed.', 'Save it again in Bruno.');
}
