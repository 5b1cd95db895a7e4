import { truncateText } from '@kennel/bruno-core';

/** The default limit on a result's length. Clients truncate or reject longer results. */
export const MAX_RESULT_CHARS = 25_000;

/** Exceeds the key count of every output schema, so only maps of user data lose keys. */
const MIN_OBJECT_KEYS = 32;
const MIN_STRING_CHARS = 200;

/** The length of `value` as JSON, with the comma after it. */
export function measureJson(value: unknown): number {
  return (JSON.stringify(value) ?? '').length + 1;
}

/** The longest prefix of `items` that fits `maxChars` as JSON. It has at least one item, so that paging advances. */
export function takeWithinBudget<Item>(items: Item[], maxChars: number): Item[] {
  let remainingChars = maxChars;
  const overflowIndex = items.findIndex((item) => {
    remainingChars -= measureJson(item);
    return remainingChars < 0;
  });
  return overflowIndex < 0 ? items : items.slice(0, Math.max(overflowIndex, 1));
}

/**
 * Serializes `result` in at most `maxChars`, as a fallback for a tool that exceeds its limit. Truncates the longest
 * strings, arrays and maps, preserves the type of every field, and lists the affected fields in `truncatedFields`.
 */
export function stringifyWithinLimit(result: object, maxChars: number): string {
  let json = JSON.stringify(result);
  for (let maxEntries = 1024; json.length > maxChars && maxEntries >= 1; maxEntries /= 2) {
    const truncatedFields = new Set<string>();
    const fields = Object.entries(result).map(([name, value]) => [
      name,
      truncateValue(value, maxEntries, () => truncatedFields.add(name)),
    ]);
    json = JSON.stringify({
      truncatedFields: [...truncatedFields],
      ...Object.fromEntries(fields),
    });
  }
  return json;
}

function truncateValue(value: unknown, maxEntries: number, onTruncate: () => void): unknown {
  if (typeof value === 'string') {
    const maxStringChars = Math.max(16 * maxEntries, MIN_STRING_CHARS);
    if (value.length > maxStringChars) onTruncate();
    return truncateText(value, maxStringChars);
  }
  if (typeof value !== 'object' || value === null || JSON.isRawJSON(value)) return value;
  const entries = Object.entries(value);
  const maxCount = Array.isArray(value) ? maxEntries : Math.max(maxEntries, MIN_OBJECT_KEYS);
  if (entries.length > maxCount) onTruncate();
  const truncatedEntries = entries
    .slice(0, maxCount)
    .map(([key, item]) => [truncateText(key, MIN_STRING_CHARS), truncateValue(item, maxEntries, onTruncate)]);
  return Array.isArray(value) ? truncatedEntries.map(([, item]) => item) : Object.fromEntries(truncatedEntries);
}
