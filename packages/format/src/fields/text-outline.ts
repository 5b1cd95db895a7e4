import { MAX_NESTING } from '../limits.ts';
import { MASK } from '../rules/credentials.ts';

/**
 * A mask, a bracketed group, a quoted string or an XML element. A strict parser would reject a body with templates or
 * comments.
 */
export interface TextNode {
  /** Identifies the node among its siblings: a key, a start tag, or `''` for an array element. */
  label: string;
  /** The source text of the node; for a mask, its whole line. */
  source: string;
  children: TextNode[];
  /** The masks in the node have the indexes from `firstMask` to `endMask`, exclusive. */
  firstMask: number;
  endMask: number;
  isMask?: boolean;
}

const MAX_LABEL_LENGTH = 200;
const MASK_TOKEN = `(?<mask>${RegExp.escape(MASK)})`;
const STRING_TOKEN = /(?<string>"[^"\\\n]*(?:\\.[^"\\\n]*)*")/.source;
/** A line break after `:` or `=` does not separate a key from its value. */
const SEPARATOR_TOKEN = /\\.|[:=]\s*|(?<separator>[,;&?#/\n])/.source;
const CODE_TOKENS = new RegExp(
  `${MASK_TOKEN}|${STRING_TOKEN}|(?<open>[[{(])|(?<close>[\\]})])|${SEPARATOR_TOKEN}`,
  'g',
);
const STRING_TOKENS = new RegExp(`${MASK_TOKEN}|${SEPARATOR_TOKEN}`, 'g');
const XML_TOKENS = new RegExp(`${MASK_TOKEN}|(?<open><(?=[\\w:]))|(?<close></[^<>]*>|/>)|(?<separator>[\\n>])`, 'g');
const WHITE_SPACE = new RegExp(`${STRING_TOKEN}|(\\\\.)|\\s+`, 'g');
const START_TAG = /^<[^>]*/;

/** Removes the whitespace outside strings from `source`, so that reformatted text compares equal. */
export function normalizeSource(source: string): string {
  return source.replace(WHITE_SPACE, '$1$2');
}

export function parseOutline(text: string): TextNode {
  return parseText(text, /^\s*</.test(text) ? XML_TOKENS : CODE_TOKENS, 0);
}

function parseText(text: string, tokens: RegExp, firstMask: number): TextNode {
  const root: TextNode = { label: '', source: text, children: [], firstMask, endMask: firstMask };
  const openNodes: { node: TextNode; start: number; labelStart: number }[] = [];
  let [maskCount, labelStart] = [firstMask, 0];

  for (const { 0: token, index, groups = {} } of text.matchAll(tokens)) {
    const end = index + token.length;
    if (groups.separator) labelStart = end;
    const closed = groups.close && openNodes.pop();
    if (closed) {
      Object.assign(closed.node, { source: text.slice(closed.start, end), endMask: maskCount });
      // The brackets in `user[password]=` are part of the next node's label.
      labelStart = tokens === XML_TOKENS ? end : closed.labelStart;
    }
    if (!groups.mask && !groups.string && !(groups.open && openNodes.length < MAX_NESTING)) continue;

    const isElement = groups.open === '<';
    const label = isElement
      ? (START_TAG.exec(text.slice(index, index + MAX_LABEL_LENGTH))?.[0] ?? '')
      : text.slice(Math.max(labelStart, index - MAX_LABEL_LENGTH), index);
    const node: TextNode = groups.string?.includes(MASK)
      ? parseText(token, STRING_TOKENS, maskCount)
      : { label, source: token, children: [], firstMask: maskCount, endMask: maskCount };
    node.label = normalizeSource(label);
    if (groups.mask) Object.assign(node, { isMask: true, source: getLine(text, index), endMask: maskCount + 1 });
    maskCount = node.endMask;
    (openNodes.at(-1)?.node ?? root).children.push(node);
    if (!groups.open) continue;
    openNodes.push({ node, start: index, labelStart });
    labelStart = end;
  }
  for (const { node, start } of openNodes) Object.assign(node, { source: text.slice(start), endMask: maskCount });
  return { ...root, endMask: maskCount };
}

/** The line around `index`, up to `MAX_LABEL_LENGTH` characters in each direction. */
function getLine(text: string, index: number): string {
  const before = text.slice(Math.max(0, index - MAX_LABEL_LENGTH), index);
  return before.slice(before.lastIndexOf('\n') + 1) + text.slice(index, index + MAX_LABEL_LENGTH).split('\n', 1)[0];
}
