import { diffArrays } from 'diff';
import { createNameMatcher } from '../fields/rows.ts';

/**
 * The inputs of a three-way merge. `base` and `next` are Bruno's serializations of the stored and the changed model, so
 * they differ only by the edit. That difference is applied to `file`, the text on disk.
 */
export interface MergeVersions<Item> {
  file: Item;
  base: Item;
  next: Item;
}

/** A unit of the merge: a row, a pair or a block. */
export interface MergeNode {
  /** A key that matches the node across the three versions, regardless of formatting. */
  identity: string;
  /** Equal in `base` and `next` unless the edit changed the node. */
  content: string;
}

export type ChangedVersions<Item> = Omit<MergeVersions<Item>, 'base'> & { base: Item | undefined };

export interface MergeHandlers<Item> {
  changeNode(nodes: ChangedVersions<Item>): void;
  removeNode(file: Item, base: Item): void;
  /** Inserts `next` after the file node `after`, or at the start if `after` is undefined. */
  addNode(next: Item, after: Item | undefined): void;
}

const MAX_DIFFERENCES = 2000;

/**
 * Calls `handlers` for each node that the edit changed, removed or added. Unchanged nodes and nodes unknown to Bruno
 * are skipped.
 */
export function mergeNodes<Item extends MergeNode>(
  { file, base, next }: MergeVersions<Item[]>,
  handlers: MergeHandlers<Item>,
): void {
  const takeByIdentity = createNameMatcher(file, ({ identity }) => identity);
  const inFile = new Map(base.map((node) => [node, takeByIdentity(node.identity)]));
  let after: Item | undefined;

  for (const [baseNode, nextNode] of alignNodes(base, next)) {
    // The file may contain a node that Bruno's serializer omits, such as an empty list.
    const fileNode = baseNode ? inFile.get(baseNode) : takeByIdentity(nextNode?.identity);
    if (!nextNode) {
      if (fileNode && baseNode) handlers.removeNode(fileNode, baseNode);
      continue;
    }
    if (baseNode?.content !== nextNode.content) {
      if (fileNode) handlers.changeNode({ file: fileNode, base: baseNode, next: nextNode });
      else handlers.addNode(nextNode, after);
    }
    after = fileNode ?? after;
  }
}

/** Matches by `content` before `identity`, to remove the correct node when several nodes share an `identity`. */
function alignNodes<Item extends MergeNode>(base: Item[], next: Item[]): [Item | undefined, Item | undefined][] {
  return matchNodesByKey(base, next, 'content', (unmatchedBase, unmatchedNext) =>
    matchNodesByKey(unmatchedBase, unmatchedNext, 'identity', (removed, added) => [
      ...removed.map((node): [Item, undefined] => [node, undefined]),
      ...added.map((node): [undefined, Item] => [undefined, node]),
    ]),
  );
}

function matchNodesByKey<Item extends MergeNode>(
  base: Item[],
  next: Item[],
  key: keyof MergeNode,
  matchRest: (base: Item[], next: Item[]) => [Item | undefined, Item | undefined][],
): [Item | undefined, Item | undefined][] {
  const getKeys = (nodes: Item[]): string[] => nodes.map((node) => node[key]);
  const runs = diffArrays(getKeys(base), getKeys(next), { maxEditLength: MAX_DIFFERENCES }) ?? [];
  const pairs: [Item | undefined, Item | undefined][][] = [];
  let [baseStart, nextStart, baseIndex, nextIndex] = [0, 0, 0, 0];
  for (const { added, removed, count } of runs) {
    if (!added && !removed) {
      pairs.push(matchRest(base.slice(baseStart, baseIndex), next.slice(nextStart, nextIndex)));
      pairs.push(Array.from({ length: count }, (_, index) => [base[baseIndex + index], next[nextIndex + index]]));
      [baseStart, nextStart] = [baseIndex + count, nextIndex + count];
    }
    if (!added) baseIndex += count;
    if (!removed) nextIndex += count;
  }
  return [...pairs.flat(), ...matchRest(base.slice(baseStart), next.slice(nextStart))];
}
