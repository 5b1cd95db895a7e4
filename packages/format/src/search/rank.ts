import type { SearchOptions } from 'minisearch';
import type { RequestFile } from '../model/collection.ts';
import { updateIndex } from './request-index.ts';
import { inferMethods, splitWords, toTerm } from './tokenizer.ts';

const FIELD_WEIGHTS = { name: 4, resource: 2, url: 1.5, method: 1.5, folder: 1, tags: 1.5, docs: 0.5 };
const SUGGESTED_METHOD_WEIGHT = 1.6;
const MAX_TERMS = 32;

export function rankRequests(requests: readonly RequestFile[], query: string): RequestFile[] {
  const terms = [...new Set(splitWords(query).flatMap((word) => toTerm(word) ?? []))].slice(0, MAX_TERMS);
  if (requests.length === 0 || terms.length === 0) return [];
  const index = updateIndex(requests);
  const methods = inferMethods(terms);
  const options: SearchOptions = {
    tokenize: () => terms,
    boost: FIELD_WEIGHTS,
    boostDocument: ({ model }: RequestFile) =>
      methods.includes(String(model.request.method).toUpperCase()) ? SUGGESTED_METHOD_WEIGHT : 1,
  };

  let results = index.search(query, options);
  // Only a term without an exact match is treated as a typo; otherwise "user" would also match "used".
  const matchedTerms = new Set(results.flatMap(({ queryTerms }) => queryTerms));
  const isTypo = (term: string): boolean =>
    !matchedTerms.has(term) && term.length > 2 && inferMethods([term]).length === 0;
  if (terms.some(isTypo)) {
    const getMaxEditDistance = (term: string): number =>
      isTypo(term) && term.length > 3 ? (term.length > 4 ? 2 : 1) : 0;
    results = index.search(query, { ...options, prefix: isTypo, fuzzy: getMaxEditDistance });
  }

  // Equal scores are sorted by path, so that the order is independent of the indexing order.
  return results.sort((a, b) => b.score - a.score || (a.id.path < b.id.path ? -1 : 1)).map(({ id }) => id);
}
