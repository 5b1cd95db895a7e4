/** Replaces the source between the offsets `start` and `end`. */
export interface Splice {
  start: number;
  end: number;
  text: string;
}

/** Applies `splices` in order of offset. Ignores a splice that starts inside an earlier one. */
export function applySplices(source: string, splices: Splice[]): string {
  let [result, offset] = ['', 0];
  for (const { start, end, text } of splices.toSorted((left, right) => left.start - right.start)) {
    if (start < offset) continue;
    result += source.slice(offset, start) + text;
    offset = end;
  }
  return result + source.slice(offset);
}
