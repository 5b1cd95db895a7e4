import type { Span } from '../bru/syntax/tree.ts';

export type LineEnd = '\n' | '\r\n';

export function detectLineEnd(text: string): LineEnd {
  return text[text.indexOf('\n') - 1] === '\r' ? '\r\n' : '\n';
}

export function findLineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** Returns the end offset of the line that contains `offset`, excluding the line terminator. */
export function findLineEnd(text: string, offset: number): number {
  const index = text.indexOf('\n', offset);
  if (index === -1) return text.length;
  return text[index - 1] === '\r' ? index - 1 : index;
}

/** Collects replacements by their offsets in the original `text`. Insertions at one offset keep their order. */
export class Splicer {
  readonly text: string;
  readonly eol: LineEnd;
  readonly #changes: (Span & { text: string })[] = [];

  constructor(text: string) {
    this.text = text;
    this.eol = detectLineEnd(text);
  }

  replaceSpan({ start, end }: Span, text: string): void {
    this.#changes.push({ start, end, text });
  }

  insertText(offset: number, text: string): void {
    this.replaceSpan({ start: offset, end: offset }, text);
  }

  /** Removes the lines that overlap the span, and the preceding line end. */
  removeLines({ start, end }: Span): void {
    const first = findLineStart(this.text, start);
    const stop = findLineEnd(this.text, end);
    if (first > 0) this.replaceSpan({ start: findLineEnd(this.text, first - 1), end: stop }, '');
    else this.replaceSpan({ start: 0, end: stop + this.eol.length }, '');
  }

  toString(): string {
    let [result, offset] = ['', 0];
    for (const { start, end, text } of this.#changes.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      result += this.text.slice(offset, start) + text;
      offset = Math.max(offset, end);
    }
    return result + this.text.slice(offset);
  }
}
