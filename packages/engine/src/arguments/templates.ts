import { type InheritedRequest, selectActiveAuth } from '../shared/request.ts';
import { mapStrings } from '../templates/expand.ts';
import { lookUpVariable, type Scopes } from '../variables/lookup.ts';
import { toArgumentName } from './variables.ts';

// Excludes dynamic variables, prompts, escaped templates and the braces of other languages.
const VARIABLE = /\{\{([\p{L}\p{N}_][^{}"\n]*)\}\}/gu;

/** Returns the undefined variables that match `pattern` in `request`, directly or through other variables. */
export function findUnresolvedVariables(
  request: InheritedRequest,
  scopes: Scopes,
  pattern: RegExp = VARIABLE,
): string[] {
  const seen = new Set<string>();
  const unresolved: string[] = [];
  const scanText = (text: string): string => {
    for (const [, name = ''] of text.matchAll(pattern)) {
      if (seen.has(name)) continue;
      seen.add(name);
      const value = lookUpVariable(scopes, name);
      if (value === undefined) unresolved.push(toArgumentName(name));
      else mapStrings(value, scanText);
    }
    return text;
  };
  const { url, pathParams, headers, earlierValues, body, auth } = request;
  const params = pathParams.filter(({ name }) => url.includes(`:${name}`));
  mapStrings([url, params, headers, [...earlierValues], body, selectActiveAuth(auth)], scanText);
  return [...new Set(unresolved)];
}

/** Splits `url`, without normalizing it, into the part before the query and the query's `name=value` pairs. */
export function splitUrl(url: string): { base: string; pairs: { name: string; text: string; value: string }[] } {
  const [, base = '', query = ''] = /^([^?#]*)\??([^#]*)/.exec(url) ?? [];
  const pairs = query
    .split('&')
    .filter(Boolean)
    .flatMap((text) => Array.from(new URLSearchParams(text), ([name, value]) => ({ name, value, text })));
  return { base, pairs };
}

/** The `:name` segments of a URL, and the names inside OData's `Set(:name)`. */
export function listPathParamNames(url: string): string[] {
  const segments = splitUrl(url).base.split('/').slice(1);
  const names = segments.flatMap((segment) => {
    if (/^:./.test(segment)) return segment.slice(1);
    return /^[\w.-]+\([^)]*\)$/.test(segment) ? (segment.match(/(?<=:)[a-z_]\w*/gi) ?? []) : [];
  });
  return [...new Set(names)];
}
