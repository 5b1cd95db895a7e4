import type { ErrorCode } from '@kennel/bruno-core';
import { isRecord } from '@kennel/bruno-core';
import { type ModelPath, TextParseError } from '../source/reader.ts';

type Origin = YamlNode | ((path: ModelPath) => number);

/** An unvalidated value of a YAML document, with its path for error locations. */
export class YamlNode {
  readonly raw: unknown;
  readonly #origin: Origin;
  readonly #key: string | number;

  constructor(raw: unknown, origin: Origin, key: string | number = '') {
    this.raw = raw;
    this.#origin = origin;
    this.#key = key;
  }

  get path(): ModelPath {
    return this.#origin instanceof YamlNode ? [...this.#origin.path, this.#key] : [];
  }

  get isMissing(): boolean {
    return this.raw === undefined || this.raw === null;
  }

  get isEnabled(): boolean {
    return this.get('disabled').raw !== true;
  }

  get(key: string): YamlNode {
    return new YamlNode(isRecord(this.raw) ? this.raw[key] : undefined, this, key);
  }

  has(key: string): boolean {
    return isRecord(this.raw) && key in this.raw;
  }

  toText(fallback = ''): string {
    if (isRecord(this.raw) && Object.hasOwn(this.raw, 'toString')) this.throwTypeError('text');
    return this.isMissing ? fallback : String(this.raw);
  }

  /** Returns the raw value without a type check, as in Bruno, or `fallback` if it is falsy. */
  getValueOrDefault<Type = string, Fallback = Type>(fallback: Fallback): Type | Fallback {
    return (this.raw as Type) || fallback;
  }

  getNumberOrDefault<Fallback>(fallback: Fallback): number | Fallback {
    return typeof this.raw === 'number' ? this.raw : fallback;
  }

  /** Returns the elements of a sequence, or an empty array for any other type. */
  listElements(): YamlNode[] {
    return Array.isArray(this.raw) ? this.raw.map((item, index) => new YamlNode(item, this, index)) : [];
  }

  /** Like `listElements`, but throws where Bruno does: for a string instead of a sequence, and for a null element. */
  listRows(): YamlNode[] {
    if (typeof this.raw === 'string' && this.raw) this.throwTypeError('a list');
    const rows = this.listElements();
    rows.find((row) => row.isMissing)?.throwTypeError('a mapping');
    return rows;
  }

  /** Like `listRows`, but throws for any non-null value that is not a sequence. */
  listRowsStrictly(): YamlNode[] {
    return this.isMissing || Array.isArray(this.raw) ? this.listRows() : this.throwTypeError('a list');
  }

  /** Throws if the value is a string, number or boolean. */
  requireMapping(): YamlNode {
    return typeof this.raw === 'object' ? this : this.throwTypeError('a mapping');
  }

  throwTypeError(expected: 'text' | 'a list' | 'a mapping'): never {
    const remedies = {
      text: 'Put it in quotes.',
      'a list': 'Start each item on its own line with "- ".',
      'a mapping': 'Write it as "key: value" lines, or remove it.',
    };
    throw this.createError(`"${this.path.join('.')}" must be ${expected}.`, remedies[expected]);
  }

  createError(message: string, remedy: string, code?: ErrorCode): TextParseError {
    let origin = this.#origin;
    while (origin instanceof YamlNode) origin = origin.#origin;
    return new TextParseError(origin(this.path), message, remedy, code);
  }
}
