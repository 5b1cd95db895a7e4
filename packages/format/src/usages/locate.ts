// The readers return no offsets inside a value, which may be indented, folded or escaped in the file. So a numbered
// marker is inserted before each candidate in the file's text, and the marked text is parsed: the model then shows
// which candidate is which occurrence, in either dialect.
import { KennelError } from '@kennel/bruno-core';
import { catchKennelError } from '../collection/read-file.ts';
import type { ModelPath } from '../source/reader.ts';
import { applySplices } from '../source/splice.ts';
import { type Document, reparseDocument } from './documents.ts';
import { findOccurrences, getValue, listStrings, type Occurrence } from './text-fields.ts';

const MARKER_START = '\uE000';
const MARKER = /\uE000(\d+)\uE001/g;

/**
 * Returns the file offset of each of `occurrences`, or undefined for an occurrence that is escaped or folded in the
 * file.
 */
export function locateOccurrences(document: Document, occurrences: Occurrence[]): (number | undefined)[] {
  const source = document.file.text;
  const keys = occurrences.map(({ field, index }) => createKey(field.path, index));
  const pendingKeys = new Set(keys);
  const offsets = new Map<string, number>();
  const candidates = [...new Set(occurrences.map(({ text }) => text))].flatMap((text) =>
    findOccurrences({ path: [], text: source }, text),
  );
  const batches = candidates.length > 0 ? [candidates] : [];
  // A marker in a keyword or a key changes the structure and can hide other markers, so such a batch is divided.
  for (const batch of batches) {
    const found = probeCandidates(document, batch);
    for (const [key, offset] of found) if (pendingKeys.delete(key)) offsets.set(key, offset);
    if (pendingKeys.size === 0) break;
    if (found.length < batch.length && batch.length > 1) batches.push(...divideBatch(source, batch));
  }
  return keys.map((key) => offsets.get(key));
}

function probeCandidates(document: Document, candidates: Occurrence[]): [key: string, offset: number][] {
  const markers = candidates.map(({ index }) => ({ start: index, end: index, text: `${MARKER_START}${index}\uE001` }));
  const marked = catchKennelError(() => reparseDocument(document, applySplices(document.file.text, markers)));
  if (marked instanceof KennelError) return [];
  return listStrings(marked.file.model, (text) => text.includes(MARKER_START)).flatMap(({ path, text }) => {
    if (text.replace(MARKER, '') !== getValue(document.file.model, path)) return [];
    let markerLength = 0;
    return Array.from(text.matchAll(MARKER), ({ 0: marker, 1: offset, index }): [string, number] => {
      const key = createKey(path, index - markerLength);
      markerLength += marker.length;
      return [key, Number(offset)];
    });
  });
}

/** Groups by the adjacent characters, which separates all keys from the values in one step, or else bisects. */
function divideBatch(source: string, batch: Occurrence[]): Occurrence[][] {
  const groups = Map.groupBy(batch, ({ index, text }) => `${source[index - 1]}${source[index + text.length]}`);
  return groups.size > 1 ? [...groups.values()] : [batch.slice(0, batch.length >> 1), batch.slice(batch.length >> 1)];
}

function createKey(path: ModelPath, index: number): string {
  return `${path.join('.')}@${index}`;
}
