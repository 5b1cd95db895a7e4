import { getSourceText, type JsonSource, type Node } from './json-source.ts';

const SPACE_AND_COMMENTS = /(?:\s+|\/\/.*|\/\*[\s\S]*?\*\/)*/y;

/** Accumulates offset-based edits to a JSON text. Inserted text uses the surrounding indentation and line endings. */
export class JsonEditor {
  readonly #text: string;
  readonly #eol: string;
  readonly #indentUnit: string;
  readonly #edits: { start: number; end: number; text: string }[] = [];

  constructor(text: string) {
    this.#text = text;
    this.#eol = text.includes('\r\n') ? '\r\n' : '\n';
    this.#indentUnit = /^[ \t]+(?=["{[])/m.exec(text)?.[0] ?? '  ';
  }

  replaceValue(node: Node, value: JsonSource): void {
    const container = node.parent?.type === 'property' ? node.parent.parent : node.parent;
    const indent = !container || this.#isMultiline(container) ? getIndent(this.#text, node.offset) : undefined;
    this.#addTextEdit(node.offset, getEnd(node), this.#formatValue(value, indent));
  }

  /** Replaces the key of the property that contains `node` with the source text of the key of `value`. */
  replaceKey(node: Node, value: JsonSource): void {
    const key = getKeyNode(node);
    this.#addTextEdit(key.offset, getEnd(key), getKeyText(value));
  }

  /** Removes the properties of `removed` from `object`, and appends the properties of `added`. Preserves comments. */
  updateMembers(object: Node, removed: Node[], added: JsonSource[]): void {
    if (removed.length + added.length === 0) return;
    const properties = object.children ?? [];
    const removedProperties = new Set(removed.map(({ parent }) => parent));
    for (const property of properties) if (removedProperties.has(property)) this.#removeProperty(property);

    const [first, last] = [properties[0], properties.at(-1)];
    const lastKept = properties.findLast((property) => !removedProperties.has(property));
    const comma = lastKept && this.#findComma(lastKept);
    if (lastKept && comma === undefined && added.length > 0) this.#addTextEdit(getEnd(lastKept), getEnd(lastKept), ',');
    if (comma !== undefined && added.length === 0 && lastKept !== last) this.#addTextEdit(comma, comma + 1, '');
    if (added.length === 0) return;

    const outerIndent = getIndent(this.#text, object.offset);
    const startsLine = first && this.#text.slice(object.offset, first.offset).includes('\n');
    const innerIndent = startsLine ? getIndent(this.#text, first.offset) : outerIndent + this.#indentUnit;
    const isMultiline = this.#isMultiline(object);
    const indent = isMultiline || !first ? innerIndent : undefined;
    const space = first && this.#text[getEnd(getKeyNode(first.children?.[1] ?? first)) + 1] !== ' ' ? '' : ' ';
    const separator = indent === undefined ? space : this.#eol + indent;
    const members = added.map(
      (value) => `${separator}${getKeyText(value)}:${space}${this.#formatValue(value, indent)}`,
    );
    const end = this.#skipSpaceBackward(getEnd(object) - 1);
    this.#addTextEdit(end, end, members.join(',') + (first || isMultiline ? '' : this.#eol + outerIndent));
  }

  toString(): string {
    let [result, offset] = ['', 0];
    for (const { start, end, text } of this.#edits.toSorted((a, b) => a.start - b.start)) {
      result += this.#text.slice(offset, start) + text;
      offset = Math.max(offset, end);
    }
    return result + this.#text.slice(offset);
  }

  #removeProperty(property: Node): void {
    const comma = this.#findComma(property);
    if (comma !== undefined) this.#addTextEdit(comma, comma + 1, '');
    const end = comma === getEnd(property) ? comma + 1 : getEnd(property);
    const start = this.#skipSpaceBackward(property.offset);
    const [, spaces = '', lineEnd] = /^([ \t]*)([\r\n])?/.exec(this.#text.slice(end, end + 200)) ?? [];
    // The preceding newline may terminate a line comment, so it is preserved unless another newline follows.
    const keepsLeadingSpace =
      lineEnd === undefined &&
      (this.#text.slice(start, property.offset).includes('\n') || property === property.parent?.children?.[0]);
    this.#addTextEdit(keepsLeadingSpace ? property.offset : start, end + (keepsLeadingSpace ? spaces.length : 0), '');
  }

  /** Returns the offset of the comma after `property`. */
  #findComma(property: Node): number | undefined {
    SPACE_AND_COMMENTS.lastIndex = getEnd(property);
    const offset = getEnd(property) + (SPACE_AND_COMMENTS.exec(this.#text)?.[0].length ?? 0);
    return this.#text[offset] === ',' ? offset : undefined;
  }

  /** `value` is indented by two spaces for each level. Without `indent`, the result is one line. */
  #formatValue(value: JsonSource, indent: string | undefined): string {
    const baseWidth = getIndent(value.text, value.node.offset).length;
    return getSourceText(value).replace(/(,?)\n( *)/g, (_, comma: string, spaces: string) =>
      indent === undefined
        ? comma && ', '
        : comma + this.#eol + indent + this.#indentUnit.repeat(Math.max(0, spaces.length - baseWidth) / 2),
    );
  }

  #isMultiline(node: Node): boolean {
    return this.#text.slice(node.offset, getEnd(node)).includes('\n');
  }

  #skipSpaceBackward(offset: number): number {
    while (/\s/.test(this.#text[offset - 1] ?? '')) offset--;
    return offset;
  }

  #addTextEdit(start: number, end: number, text: string): void {
    this.#edits.push({ start, end, text });
  }
}

function getEnd({ offset, length }: Node): number {
  return offset + length;
}

function getKeyNode(value: Node): Node {
  return value.parent?.children?.[0] ?? value;
}

function getKeyText({ text, node }: JsonSource): string {
  return getSourceText({ text, node: getKeyNode(node) });
}

function getIndent(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';
}
