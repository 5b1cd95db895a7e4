import pLimit from 'p-limit';
import type { FetchedSecret } from './manager.ts';

export const MAX_CONCURRENT_READS = 10;
const MAX_PAGES = 1_000;

/** Parses `text` if it is JSON other than `null`. A number that would change when printed remains its source text. */
export function parseSecretText(text: string): unknown {
  const preserveNumber = (_key: string, value: unknown, context?: { source?: string }): unknown =>
    typeof value === 'number' && String(value) !== context?.source ? context?.source : value;
  try {
    return JSON.parse(text, preserveNumber) ?? text;
  } catch {
    return text;
  }
}

/** Concatenates all pages. `fetchPage` receives the cursor that the previous page returned. */
export async function collectPages<Item>(
  fetchPage: (cursor?: string) => Promise<[items: Item[] | undefined, nextCursor: string | null | undefined]>,
): Promise<Item[]> {
  const pages: Item[][] = [];
  const cursors = new Set<string>();
  for (let cursor: string | undefined; ;) {
    const [items, nextCursor] = await fetchPage(cursor);
    pages.push(items ?? []);
    if (!nextCursor) return pages.flat();
    if (cursors.has(nextCursor)) throw new Error('the list of secrets repeats a page');
    if (pages.length >= MAX_PAGES) throw new Error(`the list of secrets has more than ${MAX_PAGES} pages`);
    cursors.add(nextCursor);
    cursor = nextCursor;
  }
}

/** Reads each of `names`. A credential may be able to list more secrets than it can read, so failures are returned. */
export async function readListedSecrets(
  names: string[],
  readSecret: (name: string) => Promise<unknown>,
): Promise<FetchedSecret> {
  const [values, failures] = [new Map<string, unknown>(), new Map<string, unknown>()];
  await pLimit(MAX_CONCURRENT_READS).map(names, (name) =>
    readSecret(name).then(
      (value) => values.set(name, value),
      (error: unknown) => failures.set(name, error),
    ),
  );
  return { value: Object.fromEntries(values), failures };
}
