import { findUrlCredentials, isCredentialName, isPlainUrl, MASK } from '@kennel/bruno-format';
import { listEncodedForms } from './encodings.ts';
import { isJson, replaceJsonScalars } from './fields/json.ts';
import { type Match, MIN_PATTERN_LENGTH, MultiPatternMatcher } from './multi-pattern-matcher.ts';

/** A shorter secret may be an ordinary word, so it is masked only as a whole word, and not in a JSON key. */
const MIN_UNAMBIGUOUS_LENGTH = 8;
const MIN_INFERRED_LENGTH = 6;
const MIN_MASKED_LENGTH = { key: MIN_UNAMBIGUOUS_LENGTH, number: MIN_PATTERN_LENGTH, string: 0 };
const NO_SECRET = /^(true|false|null|undefined|)$/i;
const WORD_CHARACTER = /[\p{L}\d]/u;
const TRUNCATED_VALUE = /[^'…\n]{4,200}(?=…)/g;

/** Stores the secrets of a run, and replaces them and their encoded forms with `MASK`. */
export class Masker {
  readonly #values = new Set<string>();
  readonly #shortValues: string[] = [];
  readonly #matcher = new MultiPatternMatcher();

  /** The number of secrets. If it has changed, previously masked text must be masked again. */
  get size(): number {
    return this.#values.size;
  }

  addSecret(secret: unknown): void {
    if (typeof secret === 'object' && secret !== null) {
      this.addSecret(JSON.stringify(secret));
      for (const [name, value] of Object.entries(secret)) this.addIfCredential(name, value);
      return;
    }
    const text = String(secret ?? '').trim();
    if (this.#values.has(text) || NO_SECRET.test(text)) return;
    const value = this.#storeValue(text);
    if (value.length < MIN_PATTERN_LENGTH) this.#shortValues.push(value);
    for (const form of listEncodedForms(value)) this.#matcher.addPattern(form);
  }

  /** Adds `value` if `name` is a credential's name, and otherwise the credentials of a URL in `value`. */
  addIfCredential(name: string, value: unknown): void {
    if (typeof value === 'object' && value !== null) {
      for (const [key, item] of Object.entries(value)) this.addIfCredential(Array.isArray(value) ? name : key, item);
    } else if (String(value).length >= MIN_INFERRED_LENGTH && isCredentialName(name)) {
      this.addProbableSecret(String(value));
    } else if (typeof value === 'string' && value.includes('://')) {
      for (const credential of findUrlCredentials(value)) this.addProbableSecret(credential.value);
    }
  }

  /** Adds `value` unless it is shorter than `MIN_INFERRED_LENGTH`, a template or a plain URL. */
  addProbableSecret(value: string): void {
    const credential = value.replace(/^(Bearer|Basic|Token)(\s+|$)/i, '');
    if (credential.length >= MIN_INFERRED_LENGTH && !credential.includes('{{') && !isPlainUrl(credential))
      this.addSecret(credential);
  }

  /** Adds `value` without its encoded forms, which are expensive to compute. */
  addVerbatimSecret(value: string): void {
    if (value.length >= MIN_INFERRED_LENGTH && !this.#values.has(value))
      this.#matcher.addPattern(this.#storeValue(value));
  }

  /** Returns the substrings of `text` that `maskString` would replace. */
  findSecrets(text: string): string[] {
    return this.#findMatches(text).map(({ start, end }) => text.slice(start, end));
  }

  /** Unlike `containsSecret`, also matches a short secret inside a word, and one under 4 characters as a word. */
  mayContainSecret(text: string): boolean {
    if (this.#matcher.findMatches(text, () => true).length > 0) return true;
    return [text, ...text.split(/[\s=:;,"]+/)].some((word) => this.#values.has(word));
  }

  containsSecret(text: string): boolean {
    return this.#findMatches(text).length > 0;
  }

  maskString(text: string): string {
    if (this.size === 0) return text;
    if (this.#values.has(text)) return MASK;
    let masked = '';
    let position = 0;
    for (const { start, end } of this.#findMatches(text)) {
      masked += text.slice(position, start) + MASK;
      position = end;
    }
    return masked + text.slice(position);
  }

  /** Like `maskString`, but keeps JSON valid, and finds a secret in any JSON escaping. */
  maskBody(text: string): string {
    if (this.#values.has(text) && !isJson(text)) return MASK;
    const mayNeedMasking =
      this.size > 0 && (text.includes('\\u') || this.containsSecret(text) || this.#containsShortValue(text));
    if (!mayNeedMasking) return text;
    if (!isJson(text)) return this.maskString(text);
    const masked = replaceJsonScalars(text, (value, kind) =>
      value.length < MIN_MASKED_LENGTH[kind] ? value : this.maskString(value),
    );
    // A secret that is itself JSON spans several tokens.
    const spanning = this.#findMatches(masked).filter(({ start }) => '{['.includes(masked[start] ?? ''));
    return spanning.reduceRight((json, { start, end }) => `${json.slice(0, start)}"${MASK}"${json.slice(end)}`, masked);
  }

  /** Like `maskString`, but also masks the prefix of a secret that chai truncated with `…`. */
  maskMessage(text: string): string {
    return this.maskString(text).replace(TRUNCATED_VALUE, (truncated) => {
      for (let start = 0; start < truncated.length - MIN_PATTERN_LENGTH + 1; start++) {
        if (this.#matcher.hasPrefix(truncated.slice(start))) return truncated.slice(0, start) + MASK;
      }
      return truncated;
    });
  }

  maskValue<Value>(value: Value): Value {
    if (this.size === 0) return value;
    const json = JSON.stringify(value);
    const masked = json === undefined ? json : this.maskBody(json);
    return masked === json ? value : JSON.parse(masked);
  }

  /** Stores a copy of `text`, because a substring retains its whole source string in memory. */
  #storeValue(text: string): string {
    const value = structuredClone(text);
    this.#values.add(value);
    return value;
  }

  #findMatches(text: string): Match[] {
    return this.#matcher.findMatches(
      text,
      ({ start, end }) => end - start >= MIN_UNAMBIGUOUS_LENGTH || isWholeWord(text, start, end),
    );
  }

  #containsShortValue(text: string): boolean {
    return this.#shortValues.some((value) => text.includes(`"${value}"`));
  }
}

function isWholeWord(text: string, start: number, end: number): boolean {
  const afterEscape = /(%[\da-f]{2}|\\[nrt])$/i.test(text.slice(Math.max(0, start - 3), start));
  return (afterEscape || !WORD_CHARACTER.test(text[start - 1] ?? '')) && !WORD_CHARACTER.test(text[end] ?? '');
}
