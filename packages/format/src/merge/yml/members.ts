import { isRecord } from '@kennel/bruno-core';
import { type Document, isMap, isNode, isPair, isScalar, isSeq } from 'yaml';
import { toText } from '../../fields/values.ts';
import type { MergeNode } from '../align.ts';
import { findLineStart } from '../splice.ts';

/** A mapping entry or a sequence element. */
export interface Member extends MergeNode {
  text: string;
  document: Document;
  /** The YAML node of the value. */
  node: unknown;
  isItem?: boolean;
  /** The offset of the key or the dash. */
  start: number;
  /** The offset after the colon or the dash. */
  head: number;
  /** The end offset of the value, excluding any comment or line end. */
  end: number;
}

export function getColumn({ text, start }: Member): number {
  return start - findLineStart(text, start);
}

export function listMembers({ text, document, node: parent }: Member): Member[] {
  const createMember = (identity: string, node: unknown, start: number, head: number): Member => {
    const end = findNodeEnd(node, text, head);
    return { identity, content: text.slice(start, end), text, document, node, start, head, end };
  };
  if (isMap(parent)) {
    return parent.items.map(({ key, value }) => {
      const [start = 0, keyEnd = 0] = (isNode(key) && key.range) || [];
      return createMember(String(key), value, start, text.indexOf(':', keyEnd) + 1);
    });
  }
  if (!isSeq(parent)) return [];
  let searchStart = parent.range?.[0] ?? 0;
  return parent.items.map((item) => {
    const dash = /(?<=^[ \t-]*)-(?=\s|$)/gm;
    dash.lastIndex = searchStart;
    const start = parent.flow ? searchStart : (dash.exec(text)?.index ?? searchStart);
    const member = createMember(getIdentity(isNode(item) ? item.toJS(document) : item), item, start, start + 1);
    searchStart = member.end;
    return { ...member, isItem: true };
  });
}

/** Identifies a row by its name, and a script, which has no name, by its `type`. */
function getIdentity(item: unknown): string {
  if (!isRecord(item)) return toText(item);
  const variable = isRecord(item.variable) ? item.variable.name : undefined;
  const name = toText(item.name ?? item.expression ?? variable ?? item.filePath ?? item.title ?? item.type);
  return item.type === 'path' ? `:${name}` : name;
}

export function findNodeEnd(node: unknown, text: string, fallback: number): number {
  if ((isMap(node) || isSeq(node)) && !node.flow) {
    const last = node.items.at(-1);
    if (!isPair(last)) return findNodeEnd(last, text, fallback);
    return findNodeEnd(last.value, text, text.indexOf(':', findNodeEnd(last.key, text, fallback)) + 1);
  }
  const [start = 0, end = 0] = (isNode(node) && node.range) || [];
  if (start === end) return fallback;
  // The range of a block scalar includes its final line end.
  return isScalar(node) && text[end - 1] === '\n' ? end - (text[end - 2] === '\r' ? 2 : 1) : end;
}
