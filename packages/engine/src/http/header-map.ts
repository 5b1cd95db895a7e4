import { type HeaderList, sanitizeHeaderValue } from '@kennel/bruno-transports';

interface Field {
  name: string;
  values: string[];
}

/** An ordered, case-insensitive header map. A name keeps the position and letter case of its first insertion. */
export class HeaderMap {
  readonly #fields = new Map<string, Field>();

  constructor(headers: Iterable<readonly [string, string | string[]]> = []) {
    for (const [name, value] of headers) this.set(name, value);
  }

  get(name: string): string | undefined {
    return this.#fields.get(name.toLowerCase())?.values.at(-1);
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  /** An array `value` repeats the header. An empty array reserves its position without sending it. */
  set(name: string, value: string | string[]): void {
    const key = name.trim().toLowerCase();
    const values = (typeof value === 'string' ? [value] : value).map(sanitizeHeaderValue);
    this.#fields.set(key, { name: this.#fields.get(key)?.name ?? name.trim(), values });
  }

  delete(name: string): void {
    this.#fields.delete(name.toLowerCase());
  }

  copy(): HeaderMap {
    const copy = new HeaderMap();
    for (const [key, field] of this.#fields) copy.#fields.set(key, field);
    return copy;
  }

  toList(): HeaderList {
    const toList: HeaderList = [];
    for (const { name, values } of this.#fields.values()) for (const value of values) toList.push([name, value]);
    return toList;
  }

  /** The values of a repeated header are joined with commas. */
  toObject(): Record<string, string> {
    const object: Record<string, string> = {};
    for (const { name, values } of this.#fields.values()) if (values.length) object[name] = values.join(', ');
    return object;
  }
}
