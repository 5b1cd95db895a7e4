import type { ScriptRequest } from '@kennel/bruno-sandbox';
import { parseUrl } from './url.ts';

const ODATA_SEGMENT = /^[\w.-]+\([^)]*\)$/;

/**
 * Substitutes `params` for `:name` segments and OData's `Set(:name)`, unencoded. As in Bruno, empty segments are
 * removed.
 */
export function substitutePathParams(url: string, params: ScriptRequest['pathParams'], isEncodedLater = false): string {
  const substituteParam = (placeholder: string, name: string): string => {
    const param = params.find((candidate) => candidate.name === name);
    return param && param.enabled !== false && String(param.value ?? '').trim() ? String(param.value) : placeholder;
  };

  const { origin, pathname, search } = parseUrl(url);
  const segments = pathname
    .split('/')
    .filter(Boolean)
    .map((segment) => {
      if (segment.startsWith(':')) return `/${substituteParam(segment, segment.slice(1))}`;
      return `/${ODATA_SEGMENT.test(segment) ? segment.replace(/:([a-z_]\w*)/gi, substituteParam) : segment}`;
    });
  // `search` is percent-encoded, and `encodeUrl` would encode it a second time.
  const query = isEncodedLater ? (/^[^?#]*(\?[^#]+)?/.exec(url)?.[1] ?? '') : search;
  return origin + segments.join('') + (pathname.endsWith('/') ? '/' : '') + query;
}
