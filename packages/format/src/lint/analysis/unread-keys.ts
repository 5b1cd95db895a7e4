// The YAML reader accesses the same keys as Bruno, so recording its accesses through a proxy identifies the ignored
// keys without a key list.

import { isRecord } from '@kennel/bruno-core';
import type { ModelPath } from '../../source/reader.ts';
import { YamlNode } from '../../yml/node.ts';

export interface UnreadKey {
  path: ModelPath;
  value: unknown;
  /** The keys that the reader accessed in the same mapping. */
  known: string[];
}

export function findUnreadKeys(document: YamlNode, read: (document: YamlNode) => unknown): UnreadKey[] {
  const accessedKeys = new Map<object, Set<string>>();
  const recordAccess = (target: object, key: string | symbol): void => {
    if (typeof key === 'string') accessedKeys.getOrInsertComputed(target, () => new Set()).add(key);
  };
  const trackAccess = (value: unknown): unknown =>
    value && typeof value === 'object' ? new Proxy(value, handler) : value;
  const handler: ProxyHandler<object> = {
    get(target, key) {
      recordAccess(target, key);
      return trackAccess(Reflect.get(target, key));
    },
  };
  read(new YamlNode(trackAccess(document.raw), () => 0));

  function collectUnreadKeys(value: unknown, path: ModelPath): UnreadKey[] {
    if (Array.isArray(value)) return value.flatMap((item, index) => collectUnreadKeys(item, [...path, index]));
    const known = isRecord(value) && accessedKeys.get(value);
    if (!known) return [];
    return Object.entries(value).flatMap(([key, item]) =>
      known.has(key)
        ? collectUnreadKeys(item, [...path, key])
        : { path: [...path, key], value: item, known: [...known] },
    );
  }
  return collectUnreadKeys(document.raw, []);
}
