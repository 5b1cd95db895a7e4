import { posix } from 'node:path';
import MiniSearch from 'minisearch';
import type { RequestFile } from '../model/collection.ts';
import { maskUrlCredentials } from '../rules/credentials.ts';
import { REQUEST_KINDS } from '../rules/kinds.ts';
import { splitWords, toTerm } from './tokenizer.ts';

const MAX_FIELD_LENGTH = 2000;
const MAX_CACHED_INDEXES = 4;
/** An import appends the route to a duplicate name. The route has its own fields, of lower weight. */
const ROUTE_SUFFIX = / \([A-Z]+ \/\S*\)$/;

const FIELDS: Record<string, (file: RequestFile) => unknown> = {
  name: ({ model, path }) => String(model.name ?? posix.parse(path).name).replace(ROUTE_SUFFIX, ''),
  url: getSearchableUrl,
  resource: getResourceSegment,
  method: ({ model: { type, request } }) => `${request.method ?? ''} ${REQUEST_KINDS[type]}`,
  folder: ({ path }) => posix.dirname(path),
  tags: ({ model }) => model.tags,
  docs: ({ model }) => `${model.description ?? ''} ${model.request.docs ?? ''}`,
};

/** The `id` of a search result is the `RequestFile` object. */
export type RequestIndex = MiniSearch<RequestFile>;

/** Keyed by collection root, in least recently used order. */
const indexCache = new Map<string, { index: RequestIndex; files: Set<RequestFile> }>();

/** A changed file is a new object, so comparing `requests` by identity finds the entries to reindex. */
export function updateIndex(requests: readonly RequestFile[]): RequestIndex {
  const [{ absolutePath = '', path = '' } = {}] = requests;
  const root = absolutePath.slice(0, -path.length);
  const files = new Set(requests);
  const previous = indexCache.get(root);
  const removed = [...(previous?.files ?? [])].filter((file) => !files.has(file));
  const reused = removed.length < files.size ? previous : undefined;
  const index = reused?.index ?? createEmptyIndex();
  if (reused) index.removeAll(removed);
  index.addAll([...files].filter((file) => !reused?.files.has(file)));

  indexCache.delete(root);
  indexCache.set(root, { index, files });
  if (indexCache.size > MAX_CACHED_INDEXES) indexCache.delete(indexCache.keys().next().value ?? '');
  return index;
}

function createEmptyIndex(): RequestIndex {
  const terms = new Map<string, string | null>();
  return new MiniSearch<RequestFile>({
    fields: Object.keys(FIELDS),
    extractField: (file, field) => (field === 'id' ? file : String(FIELDS[field]?.(file)).slice(0, MAX_FIELD_LENGTH)),
    // Stop words are removed here so that they do not count toward the field length. Stems are cached, because stemming
    // is slow.
    tokenize: (text) => splitWords(text).flatMap((word) => terms.getOrInsertComputed(word, toTerm) ?? []),
    processTerm: (term) => term,
  });
}

function getSearchableUrl({ model }: RequestFile): string {
  return maskUrlCredentials(String(model.request.url ?? '')).replace(/^\{\{[^}]*\}\}/, '');
}

/** Returns the last path segment that is not a parameter, which names the resource that the request acts on. */
function getResourceSegment(file: RequestFile): string {
  const [path = ''] = getSearchableUrl(file).split('?');
  return path.split('/').findLast((segment) => /^[^:{]/.test(segment)) ?? '';
}
