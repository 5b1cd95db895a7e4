import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The in-memory limit on total value length. The first value that exceeds the limit is also retained. */
const MEMORY_BUDGET = 8 * 1024 * 1024;
/** A shorter value uses less memory than its containing result object. */
const MIN_SPOOLED_LENGTH = 1024;

const descriptors = new FinalizationRegistry<number>(closeSync);

/**
 * Moves the large values of one run to a temporary file, so that memory does not grow with the bytes received.
 * The file is unlinked on creation, and is closed when no value in it is reachable.
 */
export class Spool {
  #retainedLength = 0;
  #descriptor: number | undefined;
  #fileSize = 0;
  #hasFailed = false;

  /** Past the memory budget, replaces `owner[key]` with a getter that reads the file. A spread omits that getter. */
  offload<Owner extends object>(owner: Owner, key: keyof Owner): void {
    const value = owner[key];
    const isText = typeof value === 'string';
    const text = isText ? value : (JSON.stringify(value) ?? '');
    if (text.length < MIN_SPOOLED_LENGTH || this.#hasFailed) return;
    if (this.#retainedLength < MEMORY_BUDGET) {
      this.#retainedLength += text.length;
      return;
    }
    try {
      Object.defineProperty(owner, key, { enumerable: false, get: this.#appendText(text, isText) });
    } catch {
      // The disk is full or read-only, so this value and all later ones stay in memory.
      this.#hasFailed = true;
    }
  }

  #appendText(text: string, isText: boolean): () => unknown {
    // UTF-8 cannot represent a lone surrogate.
    const encoding = text.isWellFormed() ? 'utf8' : 'utf16le';
    const bytes = Buffer.from(text, encoding);
    const [position, length] = [this.#fileSize, bytes.length];
    this.#descriptor ??= this.#openFile();
    writeFileSync(this.#descriptor, bytes);
    this.#fileSize += length;
    return () => {
      const stored = this.#readBytes(position, length).toString(encoding);
      return isText ? stored : JSON.parse(stored);
    };
  }

  #readBytes(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(this.#descriptor as number, bytes, 0, length, position));
  }

  #openFile(): number {
    const path = join(tmpdir(), `kennel-${crypto.randomUUID()}`);
    const descriptor = openSync(path, 'wx+', 0o600);
    descriptors.register(this, descriptor);
    unlinkSync(path);
    return descriptor;
  }
}

export function isSpooled<Owner extends object>(owner: Owner, key: keyof Owner): boolean {
  return Object.getOwnPropertyDescriptor(owner, key)?.get !== undefined;
}
