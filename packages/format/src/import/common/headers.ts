import type { Header } from '../../model/index.ts';

/** Joins the values of enabled headers with the same name, because Bruno sends only the last duplicate. */
export function mergeRepeatedHeaders(headers: Header[]): Header[] {
  const groups = Map.groupBy(headers, (header) => (header.enabled ? header.name.toLowerCase() : header));
  return Array.from(groups, ([key, group]) => ({
    ...(group[0] as Header),
    value: group.map(({ value }) => value).join(key === 'cookie' ? '; ' : ', '),
  }));
}
