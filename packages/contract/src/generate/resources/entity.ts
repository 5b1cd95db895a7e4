import { isSameNoun, normalizeName, splitWords, toNoun } from '../analysis/names.ts';
import type { Shape } from '../analysis/shape.ts';
import { ENVELOPE_NAMES } from '../analysis/vocabulary.ts';
import { getPathValue, isPlainKey, isRecord, type JsonPath } from '../steps/json-path.ts';

const MAX_SAMPLE_DEPTH = 4;
const SAMPLE_UUID = '00000000-0000-4000-8000-000000000000';

const samples = new WeakMap<Shape, unknown>();

/** Returns a placeholder response body with the structure of `shape`. */
export function getSampleBody(shape: Shape | undefined): unknown {
  return shape && samples.getOrInsertComputed(shape, () => createSample(shape, 0));
}

function createSample(shape: Shape, depth: number): unknown {
  if (shape.isNumeric) return 1;
  if (shape.type === 'boolean') return true;
  if (shape.type === 'array') return depth < 2 ? [createSample(shape.items, depth + 1)] : [];
  if (shape.type !== 'object') return shape.keywords.format === 'uuid' ? SAMPLE_UUID : 'sample';
  if (depth === MAX_SAMPLE_DEPTH) return {};
  const properties = Array.from(shape.properties).filter(([, property]) => !property.keywords.writeOnly);
  return Object.fromEntries(properties.map(([name, property]) => [name, createSample(property, depth + 1)]));
}

/** Returns the path of the resource in `body`, which is empty unless an envelope wraps it. */
export function findEntityPath(body: unknown, noun: string): string[] {
  const name = findEnvelopeProperty(body, noun, isRecord);
  return name === undefined ? [] : [name];
}

/** Returns the path of the first resource in a list, in a map by name, or in an envelope. */
export function findFirstEntityPath(body: unknown, noun: string, shape: Shape | undefined): JsonPath {
  const listPath = findListPath(body, noun);
  if (listPath) return [...listPath, 0];
  const path = findEntityPath(body, noun);
  const container = shape?.getDescendant(path);
  const isMap = container?.properties.size === 0 && container.additionalProperties.type === 'object';
  const key = isMap ? Object.keys(Object(getPathValue(body, path))).find(isPlainKey) : undefined;
  return key === undefined ? path : [...path, key];
}

/** Returns the path of the array of resources in `body`, or undefined if `body` is not a list. */
export function findListPath(body: unknown, noun: string): JsonPath | undefined {
  if (Array.isArray(body)) return [];
  const name = findEnvelopeProperty(body, noun, Array.isArray);
  return name === undefined ? undefined : [name];
}

function findEnvelopeProperty(body: unknown, noun: string, isContent: (value: unknown) => boolean): string | undefined {
  if (!isRecord(body) || 'id' in body || 'name' in body) return undefined;
  const names = Object.keys(body).filter((name) => isPlainKey(name) && isContent(body[name]));
  return (
    names.find((name) => isSameNoun(toNoun(splitWords(name)), noun)) ??
    names.find((name) => ENVELOPE_NAMES.has(normalizeName(name))) ??
    (names.length === 1 && Object.keys(body).length <= 2 ? names[0] : undefined)
  );
}
