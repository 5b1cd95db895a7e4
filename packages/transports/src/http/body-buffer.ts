const MAX_CHUNKED_BYTES = 16 * 2 ** 20;
const GROWTH_FACTOR = 16;

/**
 * Accumulates a response body. Concatenating the chunks of a large body would double its memory, so above
 * `MAX_CHUNKED_BYTES` each chunk is copied into an oversized buffer, whose untouched pages use no physical memory.
 */
export class BodyBuffer {
  readonly #maxBytes: number;
  readonly #chunks: Buffer[] = [];
  #contiguous: Buffer | undefined;
  #length = 0;

  /** The caller must not append more than `maxBytes` in total. */
  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  appendChunk(chunk: Buffer): void {
    const length = this.#length + chunk.length;
    if (length > (this.#contiguous?.length ?? MAX_CHUNKED_BYTES)) {
      const grown = Buffer.alloc(Math.min(GROWTH_FACTOR * length, this.#maxBytes));
      this.takeBytes().copy(grown);
      this.#contiguous = grown;
    }
    if (this.#contiguous) chunk.copy(this.#contiguous, this.#length);
    else this.#chunks.push(chunk);
    this.#length = length;
  }

  /** Returns the bytes appended so far, and releases the chunks. */
  takeBytes(): Buffer {
    return this.#contiguous?.subarray(0, this.#length) ?? Buffer.concat(this.#chunks.splice(0));
  }
}
