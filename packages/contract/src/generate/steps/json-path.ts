import { NumberTemplate } from './template.ts';

/** Property names and array indexes from the root of a JSON value. */
export type JsonPath = readonly (string | number)[];

export type Scalar = string | number | boolean | NumberTemplate;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof NumberTemplate);
}

export function getPathValue(root: unknown, path: JsonPath): unknown {
  return path.reduce((value, key) => (Object.hasOwn(Object(value), key) ? Object(value)[key] : undefined), root);
}

/** Returns a copy of `root` with `value` at `path`. An undefined `value` removes the property. */
export function setPathValue(root: unknown, [key, ...rest]: JsonPath, value: unknown): unknown {
  if (key === undefined) return value;
  const child = setPathValue(getPathValue(root, [key]), rest, value);
  if (typeof key === 'number') return (Array.isArray(root) ? root : []).toSpliced(key, 1, child);
  const record = { ...(isRecord(root) ? root : {}), [key]: child };
  if (child === undefined) delete record[key];
  return record;
}

/** Lists the scalars in the objects of `value`, to `maxDepth` levels. Arrays are skipped. */
export function listScalars(value: unknown, maxDepth: number, path: string[] = []): [path: string[], value: Scalar][] {
  if (value === null || value === undefined || Array.isArray(value)) return [];
  if (!isRecord(value)) return [[path, value as Scalar]];
  if (path.length === maxDepth) return [];
  return Object.entries(value).flatMap(([key, child]) => listScalars(child, maxDepth, [...path, key]));
}

/** Whether `key` can be written in a variable name and in an assertion without escaping. */
export function isPlainKey(key: string | number): boolean {
  return /^[\w-]+$/.test(String(key));
}

/** Returns a JavaScript expression that reads `path` from `root` with optional chaining. */
export function formatAccess(root: string, path: JsonPath): string {
  return path.reduce<string>((expression, key, index) => {
    const chaining = index === 0 ? '' : '?.';
    if (typeof key === 'number') return `${expression}${chaining}[${key}]`;
    return /^[a-z_]\w*$/i.test(key) ? `${expression}${chaining || '.'}${key}` : `${expression}${chaining}['${key}']`;
  }, root);
}
