import { type JsonObject, visitNodes } from './json.ts';

const indexes = new WeakMap<JsonObject, Map<object, string>>();

/** Returns the JSON pointer of `node` in `content`, or the empty pointer. The first call indexes `content`. */
export function findPointer(content: JsonObject, node: object): string {
  const index = indexes.getOrInsertComputed(content, () => {
    const pointers = new Map<object, string>();
    visitNodes(content, (visited, pointer) => pointers.getOrInsert(visited, pointer));
    return pointers;
  });
  return index.get(node) ?? '';
}
