import type { Entry, FileEntry, MultipartEntry } from '../../model/index.ts';
import type { Pair } from '../syntax/tree.ts';
import { getField, parseFileReference, pickFields, toEntries, toEntry } from './entries.ts';
import { type BlockRule, createPairsRule, createTextRule } from './rule.ts';

const CONTENT_TYPE = '@contentType(';

/** The body blocks that are valid in both a request and an example. */
export const HTTP_BODY_RULES: Record<string, BlockRule> = {
  'body:json': createTextRule('body.json'),
  'body:text': createTextRule('body.text'),
  'body:xml': createTextRule('body.xml'),
  'body:sparql': createTextRule('body.sparql'),
  'body:graphql:vars': createTextRule('body.graphql.variables'),
  'body:graphql': createTextRule('body.graphql.query'),
  'body:form-urlencoded': createPairsRule('body.formUrlEncoded', toEntries),
  'body:multipart-form': createPairsRule('body.multipartForm', (pairs) => pairs.map((pair) => toMultipartEntry(pair))),
  'body:file': createPairsRule('body.file', (pairs) => pairs.map(toFileEntry)),
};

export const MESSAGE_RULES: Record<string, BlockRule> = {
  'body:grpc': {
    ...createPairsRule('body.grpc', (pairs) => [pickFields(pairs, ['name', 'content'])]),
    implies: { body: { mode: 'grpc' } },
  },
  'body:ws': {
    ...createPairsRule('body.ws', (pairs) => [
      { ...pickFields(pairs, ['name', 'type', 'content']), selected: getField(pairs, 'selected') === 'true' },
    ]),
    implies: { body: { mode: 'ws' } },
  },
};

export function toMultipartEntry(pair: Pair, { keepEmptyPaths = false } = {}): MultipartEntry {
  const entry = Array.isArray(pair.value) ? toEntry(pair) : splitContentType(toEntry(pair));
  const paths = parseFileReference(entry.value)?.split('|');
  if (!paths) return { ...entry, type: 'text' };
  return { ...entry, type: 'file', value: keepEmptyPaths ? paths : paths.filter(Boolean) };
}

function toFileEntry(pair: Pair): FileEntry {
  const { name, value, enabled, contentType, ...notes } = splitContentType(toEntry(pair));
  const filePath = parseFileReference(value);
  const content = filePath === undefined ? { name, value, enabled } : { filePath, selected: enabled };
  return { ...content, contentType: contentType.trim(), ...notes };
}

function splitContentType(entry: Entry): Entry & { contentType: string } {
  const index = entry.value.endsWith(')') ? entry.value.indexOf(CONTENT_TYPE) : -1;
  if (index === -1) return { ...entry, contentType: '' };
  const contentType = entry.value.slice(index + CONTENT_TYPE.length, -1);
  return { ...entry, value: entry.value.slice(0, index).trimEnd(), contentType };
}
