import { EVENT_ID, getScalarValue, parseEvents } from 'js-yaml';
import { MAX_NESTING } from '../limits.ts';

interface PositionNode {
  offset: number;
  children?: Map<string, PositionNode>;
}

export type FindPosition = (keys: string[]) => { line: number; column: number };

/**
 * Indexes YAML or JSON `text`. A member maps to the position of its key; an unknown key maps to its parent's position.
 */
export function indexPositions(text: string): FindPosition {
  const root = parsePositions(text);
  const lineOffsets = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length)];
  return (keys) => {
    let node = root;
    for (const key of keys) {
      const child = node.children?.get(key);
      if (!child) break;
      node = child;
    }
    const lineIndex = lineOffsets.findLastIndex((offset) => offset <= node.offset);
    return { line: lineIndex + 1, column: node.offset - (lineOffsets[lineIndex] ?? 0) + 1 };
  };
}

function parsePositions(text: string): PositionNode {
  const events = parseEvents(text, { maxDepth: MAX_NESTING * 2 });
  let eventIndex = 1;

  function readNode(): PositionNode {
    const event = events[eventIndex++];
    if (event?.type === EVENT_ID.SCALAR) return { offset: Math.max(event.valueStart, 0) };
    if (event?.type === EVENT_ID.ALIAS) return { offset: event.anchorStart - 1 };
    if (event?.type !== EVENT_ID.MAPPING && event?.type !== EVENT_ID.SEQUENCE) return { offset: 0 };

    const children = new Map<string, PositionNode>();
    for (let next = events[eventIndex]; next && next.type !== EVENT_ID.POP; next = events[eventIndex]) {
      const node = readNode();
      if (event.type === EVENT_ID.SEQUENCE) children.set(String(children.size), node);
      else {
        const key = next.type === EVENT_ID.SCALAR ? getScalarValue(text, next) : '';
        children.set(key, { offset: node.offset, children: readNode().children });
      }
    }
    eventIndex++;
    return { offset: event.start, children };
  }
  return readNode();
}
