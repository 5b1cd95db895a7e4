import { encodeQueryText } from '../../fields/query.ts';
import type { Entry, RequestDetails } from '../../model/index.ts';

/** Encodes `rows` and appends them to the query parameters and to the URL, since Bruno sends only the URL. */
export function appendQueryRows(request: RequestDetails, rows: Entry[]): void {
  const encoded = rows.map((row) => ({
    ...row,
    name: encodeQueryText(row.name ?? ''),
    value: encodeQueryText(row.value ?? ''),
    type: 'query' as const,
  }));
  request.params = [...(request.params ?? []), ...encoded];
  const enabledPairs = encoded
    .filter(({ enabled, name }) => enabled && name)
    .map(({ name, value }) => `${name}=${value}`);
  request.url = appendQueryString(request.url ?? '', enabledPairs);
}

/** Appends `encodedPairs` to the query of `url`, and removes its fragment. */
export function appendQueryString(url: string, encodedPairs: string[]): string {
  if (encodedPairs.length === 0) return url;
  const base = url.replace(/#.*/s, '').replace(/\?$/, '');
  return `${base}${base.includes('?') ? '&' : '?'}${encodedPairs.join('&')}`;
}
