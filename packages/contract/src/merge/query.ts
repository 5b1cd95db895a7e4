import { unescape as decodePercent } from 'node:querystring';
import type { Param } from '@kennel/bruno-format';
import type { MergeContext, Versions } from './context.ts';
import { mergeRows } from './rows.ts';
import { isEquivalent } from './values.ts';

/** Merges the query rows, and applies the result to `query`, the text of the user's URL from its `?`. */
export function mergeQuery(
  { base, current: table, next }: Versions<Param[]>,
  query: string,
  context: MergeContext,
): { query: string; rows: Param[] } {
  const pairs = query.slice(1).split('&').filter(Boolean);
  const tableNames = new Set(formatPairs(table).map(parseName));
  const current = [...table, ...pairs.filter((pair) => !tableNames.has(parseName(pair))).map(parsePair)];
  const rows = mergeRows({ base, current, next }, context, decodePercent);
  if (isEquivalent(rows, current)) return { query, rows: table };

  // Only the pairs of changed parameters are rewritten, which preserves the encoding and order of other pairs.
  const [before, after] = [Map.groupBy(formatPairs(current), parseName), Map.groupBy(formatPairs(rows), parseName)];
  const changed = new Map(after.entries().filter(([name, group]) => !isEquivalent(before.get(name), group)));
  const newNames = new Map(
    changed.keys().map((name) => [decodePercent(context.getHint?.(name)?.previousName ?? name), name]),
  );
  const merged = pairs.flatMap((pair) => {
    const name = parseName(pair);
    const newName = newNames.get(name);
    if (newName === undefined) return after.has(name) && !changed.has(name) ? pair : [];
    return changed.get(newName)?.splice(0) ?? [];
  });
  merged.push(...[...changed.values()].flat());
  return { query: merged.length > 0 ? `?${merged.join('&')}` : '', rows };
}

function formatPairs(rows: Param[]): string[] {
  return rows.filter(({ enabled }) => enabled).map(({ name, value }) => `${name}=${value}`);
}

function parsePair(pair: string): Param {
  const [name = '', ...value] = pair.split('=');
  return { name, value: value.join('='), enabled: true, type: 'query' };
}

function parseName(pair: string): string {
  return decodePercent(parsePair(pair).name);
}
