import { KennelError } from '@kennel/bruno-core';
import { isEndpoint } from '../../bru/request.ts';
import { removeIndent } from '../../bru/syntax/text.ts';
import type { Span } from '../../bru/syntax/tree.ts';
import { createNameMatcher } from '../../fields/rows.ts';
import type { FileKind } from '../../model/file-kinds.ts';
import { type ChangedVersions, type MergeVersions, mergeNodes } from '../align.ts';
import { Splicer } from '../splice.ts';
import { mergePairs, type Section } from './pairs.ts';
import { isTextBlock, scanFileBlocks } from './scan.ts';

const LEGACY_BLOCK_NAMES: Record<string, string> = { query: 'params:query', body: 'body:json' };
const REPEATABLE_BLOCKS = ['body:grpc', 'body:ws', 'example'];

export function mergeBru(kind: FileKind, texts: MergeVersions<string>): string {
  const splicer = new Splicer(texts.file);
  const [file, base, next] = [
    parseSections(kind, texts.file),
    parseSections(kind, texts.base),
    parseSections(kind, texts.next),
  ];
  if (kind === 'request') assertSingleRequest(file);
  const gap = splicer.eol.repeat(kind === 'environment' ? 1 : 2);

  mergeNodes(
    { file, base, next },
    {
      changeNode: (sections) => changeSection(splicer, kind, sections),
      removeNode({ blocks }) {
        for (const { start, end } of blocks) {
          const before = texts.file.slice(0, start).trimEnd().length;
          const after = texts.file.length - texts.file.slice(end).trimStart().length;
          splicer.replaceSpan(before > 0 ? { start: before, end } : { start, end: after }, '');
        }
      },
      addNode({ content }, after) {
        if (after) splicer.insertText((after.blocks.at(-1) ?? after.blocks[0]).end, gap + content);
        else splicer.insertText(0, content + gap);
      },
    },
  );
  return file.length === 0 ? splicer.toString().replace(/\s+$/, splicer.eol) : splicer.toString();
}

function parseSections(kind: FileKind, text: string): Section[] {
  const sections: Section[] = [];
  for (const block of scanFileBlocks(kind, text)) {
    const identity = isEndpoint(block) ? 'http' : (LEGACY_BLOCK_NAMES[block.name] ?? block.name);
    const previous = REPEATABLE_BLOCKS.includes(identity)
      ? undefined
      : sections.find((section) => section.identity === identity);
    if (previous) previous.blocks.push(block);
    else sections.push({ identity, content: text.slice(block.start, block.end), text, blocks: [block] });
  }
  return sections;
}

function assertSingleRequest(sections: Section[]): void {
  if (sections.flatMap(({ blocks }) => blocks).filter(isEndpoint).length < 2) return;
  throw new KennelError('SEVERAL_REQUESTS', 'The file holds several requests, which Bruno reads as one.', {
    remedy: 'Give each request a file of its own.',
  });
}

function changeSection(splicer: Splicer, kind: FileKind, sections: ChangedVersions<Section>): void {
  const { file, base, next } = sections;
  const [block, nextBlock] = [file.blocks.at(-1) ?? file.blocks[0], next.blocks[0]];
  if (isTextBlock(kind, block)) {
    mergeLines(splicer, block.content, next.text.slice(nextBlock.content.start, nextBlock.content.end));
  } else if (block.name === 'vars:secret' || (block.name === 'http' && base?.blocks[0].name !== 'http')) {
    mergeLines(splicer, block, next.content);
  } else {
    if (file.identity === 'http')
      splicer.replaceSpan({ start: block.start, end: block.start + block.name.length }, nextBlock.name);
    mergePairs(splicer, sections);
  }
}

/** Replaces `span` by `content`. An unchanged line keeps its original indentation. */
function mergeLines(splicer: Splicer, span: Span, content: string): void {
  const takeLine = createNameMatcher(splicer.text.slice(span.start, span.end).split(/\r?\n/), (line) =>
    removeIndent(line),
  );
  const lines = content.split(/\r?\n/).map((line, index) => {
    const stored = takeLine(removeIndent(line));
    // Bruno skips the empty lines at the start of a block.
    return stored === undefined || (index === 0 && stored === '') ? line : stored;
  });
  splicer.replaceSpan(span, lines.join(splicer.eol));
}
