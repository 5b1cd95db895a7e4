/** Trims and deduplicates `tags`. A value that is not an array, such as a one-line `tags: smoke`, yields no tags. */
export function normalizeTags(tags: unknown): string[] {
  if (!Array.isArray(tags)) return [];
  return [...new Set(tags.map((tag) => (typeof tag === 'string' ? tag.trim() : '')).filter(Boolean))];
}
