/**
 * Inserts an entry, and evicts and returns the least recently used value when the size of `map` exceeds `maxSize`.
 * The command loads this module at startup, where `lru-cache` would add about 2 ms.
 */
export function setLruEntry<Value>(
  map: Map<string, Value>,
  key: string,
  value: Value,
  maxSize: number,
): Value | undefined {
  map.delete(key);
  map.set(key, value);
  const [oldest] = map;
  if (!oldest || map.size <= maxSize) return undefined;
  map.delete(oldest[0]);
  return oldest[1];
}
