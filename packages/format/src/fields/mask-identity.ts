import { normalizeSource, parseOutline, type TextNode } from './text-outline.ts';

export interface MaskIdentity {
  /** The index of the corresponding mask in the original masked text. Undefined if the match is ambiguous. */
  index?: number;
  /** The nearest key before a mask that has no `index`, for the error message. */
  key?: string;
}

/**
 * Matches each mask in `edited` to one in `masked`, by the keys on its path. Among siblings with the same label, such
 * as array elements, an element matches only if it is unchanged and unique.
 */
export function identifyMasks(masked: string, edited: string): MaskIdentity[] {
  const identities: MaskIdentity[] = [];

  function matchNode(node: TextNode, original: TextNode | undefined, outerKey?: string): void {
    const key = node.label.match(/[\w.-]+/g)?.at(-1) ?? outerKey;
    if (original && (node.isMask || isEquivalent(node, original))) {
      for (let index = original.firstMask; index < original.endMask; index++) identities.push({ index });
    } else if (node.isMask) {
      identities.push({ key });
    } else {
      const [originals, { children }] = [original?.children ?? [], node];
      const findByName = createUniqueMatcher(originals, children, getName);
      const findBySignature = createUniqueMatcher(originals, children, getSignature);
      for (const child of children.filter(({ firstMask, endMask }) => endMask > firstMask))
        matchNode(child, findByName(child) ?? findBySignature(child), key);
    }
  }

  matchNode(parseOutline(edited), parseOutline(masked));
  return identities;
}

/**
 * Returns a function that finds the node in `masked` with the same key, provided that the key is unique in both lists.
 */
function createUniqueMatcher(
  masked: TextNode[],
  edited: TextNode[],
  getKey: (node: TextNode) => string,
): (node: TextNode) => TextNode | undefined {
  const [before, after] = [Map.groupBy(masked, getKey), Map.groupBy(edited, getKey)];
  return (node) => {
    const key = getKey(node);
    const [original, duplicate] = before.get(key) ?? [];
    return !duplicate && after.get(key)?.length === 1 ? original : undefined;
  };
}

function getName({ label, isMask }: TextNode): string {
  return `${isMask ? 'mask' : 'group'} ${label}`;
}

function getSignature(node: TextNode): string {
  return `${getName(node)} ${normalizeSource(node.source)}`;
}

function isEquivalent(a: TextNode, b: TextNode): boolean {
  return a.endMask - a.firstMask === b.endMask - b.firstMask && normalizeSource(a.source) === normalizeSource(b.source);
}
