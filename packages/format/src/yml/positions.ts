import { EVENT_ID, getScalarValue, SCALAR_STYLE, type ScalarEvent } from 'js-yaml';
import type { Locator } from '../source/reader.ts';
import { readEvents } from './events.ts';

interface Node {
  start: number;
  children?: Map<string | number, Node>;
}

/** Returns a function that maps a path in the YAML document `text` to the offset of its value. */
export function createYamlLocator(text: string): Locator {
  const { events, source, toFileOffset } = readEvents(text);
  let eventIndex = 1;

  function readNode(): Node {
    const event = events[eventIndex++];
    if (event?.type === EVENT_ID.SCALAR) return { start: getScalarStart(event) };
    if (event?.type === EVENT_ID.ALIAS) return { start: event.anchorStart - 1 };
    if (event?.type !== EVENT_ID.MAPPING && event?.type !== EVENT_ID.SEQUENCE) return { start: 0 };

    const children = new Map<string | number, Node>();
    for (let first = events[eventIndex]; first && first.type !== EVENT_ID.POP; first = events[eventIndex]) {
      if (event.type === EVENT_ID.SEQUENCE) {
        children.set(children.size, readNode());
        continue;
      }
      const [key, value] = [readNode(), readNode()];
      if (first.type === EVENT_ID.SCALAR) children.set(getScalarValue(source, first), value.start < 0 ? key : value);
    }
    eventIndex++;
    return { start: event.start, children };
  }

  const root = readNode();
  return (path) => {
    const node = path.reduce<Node | undefined>((parent, segment) => parent?.children?.get(segment), root);
    return node && toFileOffset(Math.max(node.start, 0));
  };
}

/** Returns a negative offset for an omitted value. */
function getScalarStart({ valueStart, style, indent }: ScalarEvent): number {
  const isBlock = style === SCALAR_STYLE.LITERAL_BLOCK || style === SCALAR_STYLE.FOLDED_BLOCK;
  return isBlock ? valueStart + Math.max(indent, 0) : valueStart;
}
