export const MIN_PATTERN_LENGTH = 4;
const BUCKET_COUNT = 1 << 16;

export interface Match {
  start: number;
  end: number;
}

/**
 * Finds any number of patterns in one pass over a text. Adding a pattern needs no rebuild,
 * because each login of a run adds some.
 */
export class MultiPatternMatcher {
  readonly #patterns = new Set<string>();
  /** By the hash of the first four characters: the lengths of the patterns, in descending order. */
  readonly #lengths = new Map<number, number[]>();
  #starts: Uint8Array | undefined;

  addPattern(pattern: string): void {
    if (pattern.length < MIN_PATTERN_LENGTH) return;
    this.#patterns.add(pattern);
    const hash = hashPrefix(pattern);
    const lengths = this.#lengths.get(hash) ?? [];
    if (!lengths.includes(pattern.length))
      this.#lengths.set(
        hash,
        [...lengths, pattern.length].sort((a, b) => b - a),
      );
    this.#starts ??= new Uint8Array(BUCKET_COUNT);
    this.#starts[hash] = 1;
  }

  /** Returns whether a pattern starts with `text`. */
  hasPrefix(text: string): boolean {
    if (!this.#lengths.has(hashPrefix(text))) return false;
    for (const pattern of this.#patterns) if (pattern.startsWith(text)) return true;
    return false;
  }

  /** Returns the matches for which `accept` returns true, in order, with overlapping ones merged. */
  findMatches(text: string, accept: (match: Match) => boolean): Match[] {
    const matches: Match[] = [];
    const starts = this.#starts;
    if (!starts) return matches;
    for (let index = 0, hash = 0; index < text.length; index++) {
      hash = updateRollingHash(hash, text.charCodeAt(index));
      if (!starts[hash] || index < MIN_PATTERN_LENGTH - 1) continue;
      const start = index - MIN_PATTERN_LENGTH + 1;
      for (const length of this.#lengths.get(hash) ?? []) {
        const match = { start, end: start + length };
        if (match.end > text.length || !this.#patterns.has(text.slice(start, match.end)) || !accept(match)) continue;
        const last = matches.at(-1);
        if (last && start < last.end) last.end = Math.max(last.end, match.end);
        else matches.push(match);
        break;
      }
    }
    return matches;
  }
}

function hashPrefix(text: string): number {
  let hash = 0;
  for (let index = 0; index < MIN_PATTERN_LENGTH; index++) hash = updateRollingHash(hash, text.charCodeAt(index));
  return hash;
}

// A 16-bit hash shifted by 4 bits for each character, so it depends on the last four characters only.
function updateRollingHash(hash: number, code: number): number {
  return ((hash << 4) ^ code ^ (code >> 3)) & (BUCKET_COUNT - 1);
}
