import { randomBytes } from 'node:crypto';
import { escapeTemplates, unescapeTemplates } from '../templates/escapes.ts';
import { mapStrings } from '../templates/expand.ts';
import type { Interpolator } from '../variables/request-variables.ts';
import type { Encode } from './encode.ts';

/** Substitutes alphanumeric tokens for arguments, because such tokens are invariant under URL and body encoding. */
export class ArgumentTokens {
  readonly #delimiter = `x${randomBytes(8).toString('hex')}x`;
  readonly #values: string[] = [];
  readonly #variables: Interpolator;
  readonly #boundValues: Map<string, string>;

  constructor(variables: Interpolator, boundValues: Map<string, string>) {
    this.#variables = variables;
    this.#boundValues = boundValues;
  }

  createToken(value: string): string {
    return `${this.#delimiter}${this.#values.push(value) - 1}${this.#delimiter}`;
  }

  /** A variable whose value differs from `boundValues` was changed by a script, and expands without a token. */
  expandTemplate(template: string, escapeJson = false): string {
    return this.#variables.interpolate(template, {
      escapeJson,
      onValue: (name, value) => {
        const given = this.#boundValues.get(name);
        return given !== undefined && unescapeTemplates(value) === unescapeTemplates(given)
          ? this.createToken(given)
          : value;
      },
    });
  }

  /** Expands the templates in `value`, with each argument encoded by `encode`. The result does not expand again. */
  substituteArguments<Value>(value: Value, encode: Encode, escapeJson = false): Value {
    return mapStrings(value, (text) =>
      escapeTemplates(this.replaceTokens(this.expandTemplate(text, escapeJson), encode)),
    );
  }

  replaceTokens(text: string, encode: Encode): string {
    return text
      .split(this.#delimiter)
      .reduce(
        (prefix, piece, index) => prefix + (index % 2 ? encode(this.#values[Number(piece)] ?? '', prefix) : piece),
      );
  }
}
