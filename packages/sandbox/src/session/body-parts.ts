/** V8 parses JSON about 20 times faster than QuickJS, so the host parses a large body and transfers it in parts. */
import type { BodyPart, BodyPath } from '../protocol/calls.ts';

/** A value with at most this many nested values is transferred as one JSON string. */
const MAX_INLINE_VALUES = 2000;
const MAX_SHORT_ARRAY_LENGTH = 16;
const MAX_LAZY_KEYS = 500;

export function getBodyPart(body: unknown, path: BodyPath): BodyPart {
  const value = getValueAtPath(body, path);
  if (!isWithinInlineLimit(value)) {
    if (Array.isArray(value))
      return { kind: value.length > MAX_SHORT_ARRAY_LENGTH ? 'long-array' : 'short-array', length: value.length };
    const keys = Object.keys(value as object);
    if (keys.length <= MAX_LAZY_KEYS) return { kind: 'object', keys };
  }
  return { kind: 'whole', json: JSON.stringify(value) };
}

export function getBodySlice(body: unknown, path: BodyPath, start: number, end: number): string {
  return JSON.stringify((getValueAtPath(body, path) as unknown[]).slice(start, end));
}

function getValueAtPath(body: unknown, path: BodyPath): unknown {
  return path.reduce((value, key) => Object.getOwnPropertyDescriptor(value, key)?.value, body);
}

function isWithinInlineLimit(root: unknown): boolean {
  const values = [root];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    const members = Array.isArray(value) ? value : Object.values(value);
    if (values.length + members.length > MAX_INLINE_VALUES) return false;
    values.push(...members);
  }
  return true;
}
