import { isRecord } from '@kennel/bruno-core';

export type JsonObject = Record<string, unknown>;

export const asObject = (value: unknown): JsonObject => (isRecord(value) ? value : {});
export const asArray = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** Also accepts numbers, because YAML parses an unquoted `1.0` or `404` as a number. */
export function asString(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

/** Ignores inherited properties such as `constructor`. */
export function getChild(parent: unknown, key: string): unknown {
  return typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key)
    ? (parent as JsonObject)[key]
    : undefined;
}

/** Defines an own property, also when `key` is `__proto__`. */
export function setChild(parent: object, key: string, value: unknown): void {
  if (key !== '__proto__') (parent as JsonObject)[key] = value;
  else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
}

export function mapValues<Input, Output>(
  object: Record<string, Input>,
  transform: (value: Input, key: string) => Output,
): Record<string, Output> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value, key)]));
}

export function appendPointer(pointer: string, ...keys: (string | number)[]): string {
  return pointer + keys.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

export function splitPointer(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

export function resolvePointer(root: unknown, pointer: string): unknown {
  return splitPointer(pointer).reduce(getChild, root);
}

/** Calls `visit` for each object and array in `node`, parents first. */
export function visitNodes(node: unknown, visit: (node: JsonObject, pointer: string) => void, pointer = ''): void {
  if (typeof node !== 'object' || node === null) return;
  visit(node as JsonObject, pointer);
  for (const [key, child] of Object.entries(node)) {
    if (typeof child === 'object') visitNodes(child, visit, appendPointer(pointer, key));
  }
}
