import type { Block, Pair } from '../../bru/syntax/tree.ts';
import { type ChangedVersions, type MergeNode, mergeNodes } from '../align.ts';
import { findLineEnd, findLineStart, type Splicer } from '../splice.ts';

/** One block, or all blocks of one name if Bruno merges them. */
export interface Section extends MergeNode {
  text: string;
  blocks: [Block, ...Block[]];
}

interface Line extends MergeNode {
  pair: Pair;
  /** The offset of the first annotation, or of the key if there is none. */
  start: number;
  /** The source text of the annotations and the key. */
  head: string;
  value: string;
}

const INDENT = '  ';

export function mergePairs(splicer: Splicer, { file, base, next }: ChangedVersions<Section>): void {
  const stored = parseLines(file);
  const [first] = stored;
  const linePrefix = first ? splicer.text.slice(findLineStart(splicer.text, first.start), first.start) : INDENT;
  const indent = linePrefix.trim() ? INDENT : linePrefix;
  const openingLineEnd = findLineEnd(splicer.text, file.blocks[0].content.start);

  mergeNodes(
    { file: stored, base: base ? parseLines(base) : [], next: parseLines(next) },
    {
      changeNode({ file: { pair, start }, base: baseLine, next: nextLine }) {
        if (baseLine?.head !== nextLine.head) return splicer.replaceSpan({ start, end: pair.end }, nextLine.content);
        const gap = splicer.text[pair.valueStart - 1] === ':' && nextLine.value ? ' ' : '';
        splicer.replaceSpan({ start: pair.valueStart, end: pair.end }, gap + nextLine.value);
      },
      removeNode({ start, pair }) {
        if (start < openingLineEnd) splicer.replaceSpan({ start, end: pair.end }, '');
        else splicer.removeLines({ start, end: pair.end });
      },
      addNode: ({ content }, after) =>
        splicer.insertText(
          after ? findLineEnd(splicer.text, after.pair.end) : openingLineEnd,
          splicer.eol + indent + content,
        ),
    },
  );
}

function parseLines({ blocks, text }: Section): Line[] {
  return blocks
    .flatMap(({ pairs }) => pairs)
    .map((pair) => {
      const start = pair.annotations[0]?.start ?? pair.start;
      const [head, value] = [text.slice(start, pair.valueStart), text.slice(pair.valueStart, pair.end)];
      return { identity: pair.key, content: head + value, pair, start, head, value };
    });
}
