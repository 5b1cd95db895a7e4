import type { Collection } from '../model/collection.ts';
import { isCredentialName, isSecretEnvVariable, MASK } from '../rules/credentials.ts';
import { encodeQueryText } from './query.ts';

/** Maps a template to its secret value. Such a value must not be written to a file or appear in a result. */
export type Secrets = ReadonlyMap<string, string>;

const MIN_SECRET_LENGTH = 4;
const MIN_UNNAMED_SECRET_LENGTH = 6;
/** Keeps the pattern below the size limit of regular expressions. */
const MAX_PATTERN_LENGTH = 2000;
/** A shorter value matches only at word boundaries, because it may be a substring of an ordinary word. */
const MIN_SUBSTRING_LENGTH = 8;

/** Collects `variables` and the secrets in the `.env` of `collection`. Settings and short values are excluded. */
export function collectSecrets(collection: Collection | undefined, variables: Record<string, string> = {}): Secrets {
  const fromFile = Object.entries(collection?.dotEnv() ?? {})
    .filter(
      ([name, value]) =>
        isSecretEnvVariable(name, value) && (isCredentialName(name) || value.length >= MIN_UNNAMED_SECRET_LENGTH),
    )
    .map(([name, value]) => [`process.env.${name}`, value] as const);
  const secrets = [...fromFile, ...Object.entries(variables)].filter(
    ([, value]) => value.trim().length >= MIN_SECRET_LENGTH,
  );
  return new Map(secrets.map(([name, value]) => [`{{${name}}}`, value.trim()]));
}

/**
 * Returns a pattern that matches each of `values` in literal, quoted or percent-encoded form, and each line of a
 * multiline value.
 */
export function createValuePattern(values: Iterable<string>): RegExp {
  const encodings = [...values].flatMap((value) => [
    value,
    JSON.stringify(value).slice(1, -1),
    value.replaceAll("'", "''"),
    encodeURIComponent(value.toWellFormed()),
    encodeQueryText(value),
    ...value.split(/\s*\n\s*/).filter((line) => line.length >= MIN_SUBSTRING_LENGTH),
  ]);
  const sources = [...new Set(encodings)]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((encoding) => {
      const literal = RegExp.escape(encoding.slice(0, MAX_PATTERN_LENGTH));
      if (encoding.length > MAX_PATTERN_LENGTH) return `${literal}[^]{0,${encoding.length - MAX_PATTERN_LENGTH}}`;
      return encoding.length < MIN_SUBSTRING_LENGTH ? `(?<![A-Za-z\\d])${literal}(?![A-Za-z\\d])` : literal;
    });
  return new RegExp(sources.join('|') || '(?!)', 'g');
}

/** Masks `values` in every string of `value`, recursively. */
export function maskValues<Value>(value: Value, values: Iterable<string>): Value {
  const pattern = createValuePattern(values);
  return JSON.parse(JSON.stringify(value), (_, item) =>
    typeof item === 'string' ? item.replace(pattern, MASK) : item,
  );
}
