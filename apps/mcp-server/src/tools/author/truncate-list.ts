import { takeWithinBudget } from '../../results/size-limit.ts';
import { truncateList } from '../../results/text.ts';

/** Truncates `items` to about `maxChars` of JSON. Returns undefined for an empty list. */
export function truncateListByLength(items: string[], maxChars: number): string[] | undefined {
  return truncateList(takeWithinBudget(items, maxChars).length, items);
}
