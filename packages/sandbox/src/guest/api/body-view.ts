/** A lazy copy of a large JSON body. Each part is fetched from the host on first access. */
import type { BodyPath } from '../../protocol/calls.ts';
import { callHost } from '../runtime/bridge.ts';
import { defineLazyProperties, markAsView } from '../runtime/values.ts';

const SLICE_LENGTH = 512;

export function createBodyView(path: BodyPath = []): unknown {
  const part = callHost('getBodyPart', path);
  switch (part.kind) {
    case 'whole':
      return JSON.parse(part.json);
    case 'object':
      return defineLazyMembers({}, path, part.keys);
    case 'short-array':
      return defineLazyMembers([], path, [...Array(part.length).keys()]);
    case 'long-array':
      return markAsView(createLazyArray(path, part.length));
  }
}

function defineLazyMembers(target: object, path: BodyPath, keys: BodyPath): object {
  defineLazyProperties(target, Object.fromEntries(keys.map((key) => [key, () => createBodyView([...path, key])])));
  return markAsView(target);
}

function createLazyArray(path: BodyPath, length: number): unknown[] {
  const items: unknown[] = new Array(length);
  const unloadedSlices = new Set(Array.from({ length: Math.ceil(length / SLICE_LENGTH) }, (_, slice) => slice));
  const traps: ProxyHandler<unknown[]> = {};

  function loadSlice(slice: number): void {
    if (!unloadedSlices.has(slice)) return;
    let index = slice * SLICE_LENGTH;
    for (const item of JSON.parse(callHost('getBodySlice', path, index, index + SLICE_LENGTH))) items[index++] = item;
    unloadedSlices.delete(slice);
    // All slices are loaded, so removing the traps makes the proxy transparent.
    if (unloadedSlices.size === 0) for (const name of Object.keys(traps)) Reflect.deleteProperty(traps, name);
  }

  for (const name of ['get', 'has', 'getOwnPropertyDescriptor'] as const) {
    traps[name] = (target: unknown[], key: string | symbol) => {
      if (typeof key === 'string') loadSlice(Math.floor(Number(key) / SLICE_LENGTH));
      return Reflect[name](target, key);
    };
  }
  for (const name of ['ownKeys', 'defineProperty', 'deleteProperty', 'preventExtensions', 'set'] as const) {
    traps[name] = (...args: unknown[]) => {
      for (const slice of unloadedSlices) loadSlice(slice);
      return Reflect.apply(Reflect[name], undefined, args);
    };
  }
  return new Proxy(items, traps);
}
