import type { Collection } from '../model/collection.ts';
import type { UsageQuery, UsageReport } from './types.ts';

export * from './types.ts';

/**
 * Finds the definitions, writes and reads of `query.variable` by syntax, or the occurrences of the literal
 * `query.text`. No match is reported inside a credential or a value of `options.secrets`.
 *
 * @example
 * const { usages } = await findUsages(collection, { variable: 'token' });
 */
export async function findUsages(
  collection: Collection,
  query: UsageQuery,
  options: { secrets?: Record<string, string> } = {},
): Promise<UsageReport> {
  return (await import('./find-usages.ts')).searchUsages(collection, query, options.secrets);
}
