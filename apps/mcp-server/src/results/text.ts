export interface Utf8Slice {
  text: string;
  /** The byte offset of the remainder. Undefined at the end of the text. */
  nextOffset?: number;
}

/** Returns at most `maxBytes` of UTF-8 from byte `offset`, on character boundaries. */
export function sliceUtf8(text: string, maxBytes: number, offset = 0): Utf8Slice {
  if (offset === 0 && text.length * 3 <= maxBytes) return { text };
  // A UTF-16 code unit encodes to at least one byte, so this prefix covers the requested range.
  const bytes = Buffer.from(text.slice(0, offset + maxBytes + 2));
  const findCharacterStart = (position: number): number =>
    ((bytes[position] ?? 0) & 0xc0) === 0x80 ? findCharacterStart(position - 1) : position;
  const end = findCharacterStart(offset + maxBytes);
  return {
    text: bytes.toString('utf8', findCharacterStart(offset), end),
    nextOffset: end < bytes.length ? end : undefined,
  };
}

/** Returns undefined for an empty list, so that a result omits it. */
export function truncateList<Item>(
  limit: number,
  items: Item[],
  formatItem: (item: Item) => string = String,
): string[] | undefined {
  if (items.length === 0) return undefined;
  const lines = items.slice(0, limit).map(formatItem);
  return items.length > limit ? [...lines, `and ${items.length - limit} more`] : lines;
}
