import { type MemberNode, parse, type ValueNode } from '@humanwhocodes/momoa';

/** A string, a comment, or a value with a template outside a string, such as `{{id}}` or `-{{amount}}.5`. */
const TOKEN = /"(?:[^"\\\n]|\\.)*"|\/\/.*|\/\*[\s\S]*?\*\/|(?<![\w.-])[\w.-]*(?:\{\{[^{}"\n]+\}\}[\w.-]*)+/g;
const COMMENT_START = /^\/[/*]/;

/** The children of an object are its properties, and those of a property are its key and its value. */
export interface Node {
  type: 'object' | 'property' | 'array' | 'string' | 'number' | 'boolean' | 'null';
  offset: number;
  length: number;
  /** The decoded text of a string. */
  value?: string;
  parent?: Node;
  children?: Node[];
}

/** A node of a JSON body, with the text of the whole body. */
export interface JsonSource {
  text: string;
  node: Node;
}

/** Parses JSON that may have comments, trailing commas and unquoted templates. Returns undefined for any other text. */
export function parseJsonSource(text: string): JsonSource | undefined {
  // Replaces each unquoted template with a string of equal length, so that node offsets are valid in `text`.
  const quoted = text.replace(TOKEN, (token) => (/^["/]/.test(token) ? token : `"${'_'.repeat(token.length - 2)}"`));
  try {
    return { text, node: toNode(parse(quoted, { mode: 'jsonc', allowTrailingCommas: true }).body) };
  } catch {
    return undefined;
  }
}

function toNode(source: ValueNode | MemberNode, parent?: Node): Node {
  const { start, end } = source.loc;
  const type = source.type === 'Member' ? 'property' : (source.type.toLowerCase() as Node['type']);
  const node: Node = { type, offset: start.offset, length: end.offset - start.offset, parent };
  if (source.type === 'String') node.value = source.value;
  if (source.type === 'Object') node.children = source.members.map((member) => toNode(member, node));
  if (source.type === 'Array') node.children = source.elements.map(({ value }) => toNode(value, node));
  if (source.type === 'Member') node.children = [toNode(source.name as ValueNode, node), toNode(source.value, node)];
  return node;
}

export function getSourceText({ text, node }: JsonSource): string {
  return text.slice(node.offset, node.offset + node.length);
}

export function isUnquotedTemplate({ text, node }: JsonSource): boolean {
  return node.type === 'string' && text[node.offset] !== '"';
}

export function hasComment(source: JsonSource): boolean {
  return getSourceText(source)
    .matchAll(TOKEN)
    .some(([token]) => COMMENT_START.test(token));
}

export function listItems({ text, node }: JsonSource): JsonSource[] {
  return node.children?.map((child) => ({ text, node: child })) ?? [];
}

/** Returns the values of an object by key. The `parent` of each node is its property. */
export function listMembers(object: JsonSource): Map<string, JsonSource> {
  return new Map(
    listItems(object).map((property) => {
      const [key, value] = listItems(property) as [JsonSource, JsonSource];
      return [isUnquotedTemplate(key) ? getSourceText(key) : String(key.node.value), value];
    }),
  );
}

/** Compares values, without regard to formatting, comments or the order of keys. */
export function isSameJson(left: JsonSource, right: JsonSource | undefined): boolean {
  if (left.node.type !== right?.node.type || left.node.children?.length !== right.node.children?.length) return false;
  if (left.node.type === 'object') {
    const members = listMembers(right);
    return listMembers(left)
      .entries()
      .every(([key, value]) => isSameJson(value, members.get(key)));
  }
  if (left.node.type === 'array') {
    const items = listItems(right);
    return listItems(left).every((item, index) => isSameJson(item, items[index]));
  }
  const isQuoted = left.node.type === 'string' && !isUnquotedTemplate(left) && !isUnquotedTemplate(right);
  return isQuoted ? left.node.value === right.node.value : getSourceText(left) === getSourceText(right);
}
