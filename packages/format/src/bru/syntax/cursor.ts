const [TAB, SPACE] = [0x09, 0x20];

/** An offset into `text`, with the primitive operations of the scanner. */
export class Cursor {
  readonly text: string;
  offset = 0;

  constructor(text: string) {
    this.text = text;
  }

  get isAtEnd(): boolean {
    return this.offset >= this.text.length;
  }

  startsWith(literal: string): boolean {
    return this.text.startsWith(literal, this.offset);
  }

  consume(literal: string): boolean {
    if (!this.startsWith(literal)) return false;
    this.offset += literal.length;
    return true;
  }

  /** Advances past a match of `pattern`, which must have the sticky flag. */
  skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.text)) return false;
    this.offset = pattern.lastIndex;
    return true;
  }

  match(pattern: RegExp): string {
    const start = this.offset;
    this.skip(pattern);
    return this.text.slice(start, this.offset);
  }

  skipSpaces(): void {
    let code = this.text.charCodeAt(this.offset);
    while (code === SPACE || code === TAB) code = this.text.charCodeAt(++this.offset);
  }

  /** Whether the current character is a space, a line end or a control character. */
  isAtBlank(): boolean {
    return !this.isAtEnd && this.text.charCodeAt(this.offset) <= SPACE;
  }

  skipBlanks(): void {
    while (this.isAtBlank()) this.offset++;
  }

  skipSpacesAndLines(): void {
    do this.skipSpaces();
    while (this.consumeLineEnd());
  }

  consumeLineEnd(): boolean {
    return this.consume('\n') || this.consume('\r\n');
  }

  skipLineEnds(): boolean {
    const start = this.offset;
    while (this.consumeLineEnd());
    return this.offset > start;
  }

  /** A block ends at the first `}` that starts a line. */
  isAtBlockEnd(): boolean {
    return this.startsWith('\n}') || this.startsWith('\r\n}');
  }

  /** Advances to the line end (`\n` or `\r\n`) at the start of the next occurrence of `searchText`. */
  seekLineEnd(searchText: string): boolean {
    const index = this.text.indexOf(searchText, this.offset);
    if (index === -1) return false;
    this.offset = index > this.offset && this.text[index - 1] === '\r' ? index - 1 : index;
    return true;
  }

  readRestOfLine(): string {
    const start = this.offset;
    if (!this.seekLineEnd('\n')) this.offset = this.text.length;
    return this.text.slice(start, this.offset);
  }

  /** Reads the text between two occurrences of `fence`. It may span lines. */
  readFencedText(fence: string): string | undefined {
    if (!this.startsWith(fence)) return undefined;
    const start = this.offset + fence.length;
    const end = this.text.indexOf(fence, start);
    if (end === -1) return undefined;
    this.offset = end + fence.length;
    return this.text.slice(start, end);
  }

  /** Runs `scan`, and restores the offset if it returns undefined. */
  tryScan<Result>(scan: (cursor: Cursor) => Result | undefined): Result | undefined {
    const start = this.offset;
    const result = scan(this);
    if (result === undefined) this.offset = start;
    return result;
  }

  #parenthesis = { from: 0, offset: -1, endsLine: false };

  /**
   * Returns the offset of the next `)`, or `Infinity`, and whether only spaces follow it on its line. The result is
   * cached, because a search from every line would take quadratic time.
   */
  findNextParenthesis(): { offset: number; endsLine: boolean } {
    if (this.offset < this.#parenthesis.from || this.offset > this.#parenthesis.offset) {
      const index = this.text.indexOf(')', this.offset);
      const rest = new Cursor(this.text);
      rest.offset = index + 1;
      rest.skipSpaces();
      const endsLine = index !== -1 && rest.consumeLineEnd();
      this.#parenthesis = { from: this.offset, offset: index === -1 ? Number.POSITIVE_INFINITY : index, endsLine };
    }
    return this.#parenthesis;
  }
}
