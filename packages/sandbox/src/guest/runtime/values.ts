import type { SerializedError } from '../../protocol/messages.ts';
import { isSafeMode } from './bridge.ts';

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/**
 * Converts `value` as Bruno's safe sandbox does: a primitive is unchanged, and an object is round-tripped through JSON.
 */
export function toPlainValue<T>(value: T): T {
  if (typeof value === 'function' || typeof value === 'symbol') return String(value) as T;
  if (!isObject(value)) return value;
  try {
    const plain = value instanceof Error ? { name: value.name, message: value.message, ...(value as object) } : value;
    return JSON.parse(JSON.stringify(plain));
  } catch {
    return Object.prototype.toString.call(value) as T;
  }
}

const views = new WeakSet<object>();

/** Marks `value` as a lazy view of a large body. Copying a view is expensive, since it fetches every part. */
export function markAsView<T extends object>(value: T): T {
  views.add(value);
  return value;
}

export function isView(value: unknown): boolean {
  return views.has(value as object);
}

/** Returns a copy of `value` in safe mode, so that mutating it has no effect, and `value` itself in developer mode. */
export function copyInSafeMode<T>(value: T): T {
  return isSafeMode ? toPlainValue(value) : value;
}

export function tryParseJson(text: unknown): unknown {
  try {
    return typeof text === 'string' ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

export function serializeError(error: unknown): SerializedError {
  if (!isObject(error)) return { name: 'Error', message: String(error) };
  const { name, message, stack } = error;
  return {
    name: typeof name === 'string' ? name : 'Error',
    message: typeof message === 'string' ? normalizeErrorMessage(message) : JSON.stringify(toPlainValue(error)),
    stack: typeof stack === 'string' ? stack : undefined,
  };
}

/** Bruno's QuickJS build quotes the identifier in a `ReferenceError` message, and this build does not. */
function normalizeErrorMessage(message: string): string {
  return isSafeMode ? message.replace(/^([\w$]+)(?= is not defined$)/, "'$1'") : message;
}

export function memoize<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}

/** Defines writable `properties` on `target`, each computed on its first read. */
export function defineLazyProperties(
  target: object,
  properties: Record<string, () => unknown>,
  enumerable = true,
): void {
  for (const [name, compute] of Object.entries(properties)) {
    const setValue = (value: unknown): unknown => {
      Object.defineProperty(target, name, { value, writable: true, enumerable, configurable: true });
      return value;
    };
    Object.defineProperty(target, name, {
      get: () => setValue(compute()),
      set: setValue,
      enumerable,
      configurable: true,
    });
  }
}
