import { isRecord } from '@kennel/bruno-core';
import { isMap, isNode, isScalar, isSeq, type Node, parseDocument, stringify } from 'yaml';
import { type ChangedVersions, type MergeVersions, mergeNodes } from '../align.ts';
import { findLineEnd, findLineStart, Splicer } from '../splice.ts';
import { findNodeEnd, getColumn, listMembers, type Member } from './members.ts';

/** Merges `texts`, preserving comments, key order, quoting, indentation and keys unknown to Bruno. */
export function mergeYml(texts: MergeVersions<string>): string {
  const splicer = new Splicer(texts.file);
  const parseRootMember = (text: string): Member => {
    const document = parseDocument(text);
    return { identity: '', content: '', text, document, node: document.contents, start: 0, head: 0, end: text.length };
  };
  mergeMember(splicer, {
    file: parseRootMember(texts.file),
    base: parseRootMember(texts.base),
    next: parseRootMember(texts.next),
  });
  return splicer.toString();
}

function mergeMember(splicer: Splicer, members: ChangedVersions<Member>): void {
  const { file, base, next } = members;
  const isSameNodeType = (isMap(file.node) && isMap(next.node)) || (isSeq(file.node) && isSeq(next.node));
  const stored = isSameNodeType ? listMembers(file) : [];
  const [first] = stored;
  if (!first || listMembers(next).length === 0) replaceValue(splicer, members);
  else if (isFlow(file.node)) replaceFlow(splicer, members);
  else mergeMembers(splicer, { file: stored, base: base ? listMembers(base) : [], next: listMembers(next) }, first);
}

function mergeMembers(splicer: Splicer, members: MergeVersions<Member[]>, first: Member): void {
  const column = getColumn(first);
  const linePrefix = splicer.eol + ' '.repeat(column);
  // The first key of a sequence element is on the same line as the dash.
  const isOnDashLine = (member: Member): boolean =>
    member === first && splicer.text.slice(findLineStart(splicer.text, first.start), first.start).trim() !== '';
  const isSpaced = column === 0 && /\n\r?\n\w/.test(splicer.text);

  mergeNodes(members, {
    changeNode: (changed) => mergeMember(splicer, changed),
    removeNode(file, base) {
      const [inner, known] = [isFlow(file.node) ? [] : listMembers(file), listMembers(base)];
      const hasUnknownKeys =
        !file.isItem && inner.some(({ identity }) => !known.some((member) => member.identity === identity));
      if (inner[0] && hasUnknownKeys && CONTAINERS.includes(file.identity))
        mergeMembers(splicer, { file: inner, base: known, next: [] }, inner[0]);
      else if (isOnDashLine(file))
        splicer.replaceSpan({ start: file.start, end: findLineEnd(splicer.text, file.end) }, '');
      else splicer.removeLines({ start: column === 0 ? findPrecedingBlankLine(file) : file.start, end: file.end });
    },
    addNode(next, after) {
      const text = shiftIndent(next.text.slice(next.start, next.end), column - getColumn(next));
      const gap = isSpaced && findPrecedingBlankLine(next) < next.start ? splicer.eol : '';
      if (after) splicer.insertText(findLineEnd(splicer.text, after.end), gap + linePrefix + text);
      else if (isOnDashLine(first) || findLineStart(splicer.text, first.start) === 0)
        splicer.insertText(first.start, text + linePrefix);
      else
        splicer.insertText(findLineEnd(splicer.text, findLineStart(splicer.text, first.start) - 1), linePrefix + text);
    },
  });
}

/** When the edit removes one of these keys, its members that are unknown to Bruno are preserved. */
const CONTAINERS = ['runtime', 'request', 'scripts', 'actions'];

function findPrecedingBlankLine({ text, start }: Member): number {
  const previous = findLineStart(text, Math.max(start - 1, 0));
  return start > 0 && text.slice(previous, start).trim() === '' ? previous : start;
}

function replaceValue(splicer: Splicer, { file, next }: ChangedVersions<Member>): void {
  const [stored, nextNode] = [file.node, next.node];
  let shift = getColumn(file) - getColumn(next);
  let text = next.text.slice(next.head, next.end);
  if (isScalar(stored) && isScalar(nextNode) && stored.range) {
    if (isBlock(stored) && isBlock(nextNode) && !/^ *[|>][+-]?\d/.test(text))
      shift = getBlockIndent(file) - getBlockIndent(next);
    const isOneLine = typeof nextNode.value === 'string' && !text.includes('\n') && !text.includes('\\');
    if (isOneLine && stored.type === 'QUOTE_DOUBLE') text = ` ${JSON.stringify(nextNode.value)}`;
    if (isOneLine && stored.type === 'QUOTE_SINGLE') text = ` '${String(nextNode.value).replaceAll("'", "''")}'`;
  }
  // A trailing comment remains on the line of the key.
  const stop = findLineEnd(splicer.text, file.end);
  const comment = splicer.text.slice(file.end, stop);
  const [head = '', ...lines] = shiftIndent(text, shift).split(/(?=\r\n)|(?<!\r)(?=\n)/);
  const isQuoted = /^ *["']/.test(head);
  splicer.replaceSpan(
    { start: file.head, end: stop },
    isQuoted ? head + lines.join('') + comment : head + comment + lines.join(''),
  );
}

/** Replaces a flow collection, `[a, b]` or `{a: b}`, and preserves the flow style. */
function replaceFlow(splicer: Splicer, { file, base, next }: ChangedVersions<Member>): void {
  const toPlainValue = (member?: Member): unknown =>
    isNode(member?.node) ? member.node.toJS(member.document) : undefined;
  const span = { start: (file.node as Node).range?.[0] ?? file.head, end: findNodeEnd(file.node, file.text, file.end) };
  const text = stringify(mergeValues(toPlainValue(file), toPlainValue(base), toPlainValue(next)), {
    collectionStyle: 'flow',
    flowCollectionPadding: splicer.text[span.start + 1] === ' ',
    lineWidth: 0,
    doubleQuotedMinMultiLineLength: Number.POSITIVE_INFINITY,
    ...(/^.\s*"/.test(splicer.text.slice(span.start, span.end)) && { defaultStringType: 'QUOTE_DOUBLE' }),
  });
  splicer.replaceSpan(span, shiftIndent(text.trimEnd(), getColumn(file) + 2).replaceAll('\n', splicer.eol));
}

function mergeValues(file: unknown, base: unknown, next: unknown): unknown {
  if (JSON.stringify(base) === JSON.stringify(next)) return file;
  if (Array.isArray(file) && Array.isArray(base) && Array.isArray(next) && file.length === base.length) {
    const known = base.map((item) => JSON.stringify(item));
    return next.map((item) => file[known.indexOf(JSON.stringify(item))] ?? item);
  }
  if (!isRecord(file) || !isRecord(next)) return next;
  const previous = isRecord(base) ? base : {};
  const keys = Object.keys({ ...file, ...next });
  return Object.fromEntries(keys.map((key) => [key, mergeValues(file[key], previous[key], next[key])]));
}

function isFlow(node: unknown): boolean {
  return (isMap(node) || isSeq(node)) && node.flow === true;
}

function isBlock({ type }: { type?: string }): boolean {
  return type === 'BLOCK_LITERAL' || type === 'BLOCK_FOLDED';
}

function getBlockIndent({ text, head, end }: Member): number {
  return /\n( *)\S/.exec(text.slice(head, end))?.[1]?.length ?? 0;
}

/** Changes the indentation of every line of `text` except the first by `columnCount`. */
function shiftIndent(text: string, columnCount: number): string {
  return text.replace(
    /\n( *)(?=[^\r\n])/g,
    (_, indent: string) => `\n${' '.repeat(Math.max(indent.length + columnCount, 0))}`,
  );
}
