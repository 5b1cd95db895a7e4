import pluralize from 'pluralize';

const MIN_ABBREVIATION_LENGTH = 3;
/** Suffixes that expand an abbreviation to the full word, such as `repo` to `repository`. */
const ABBREVIATED_ENDING = /^(sitory|anization|anisation|lication|uration|ironment|ument|iable)$/;

/** Splits camelCase, snake_case, kebab-case or prose into lower-case words. */
export function splitWords(name: string): string[] {
  return (name.match(/[A-Z]{2,}s?(?![a-z])\d*|[A-Z]?[a-z]+\d*|[A-Z]\d*|\d+/g) ?? []).map((word) => word.toLowerCase());
}

/** Removes letter case and separators, so that `userId` equals `user_id`. */
export function normalizeName(name: string): string {
  return name.toLowerCase().replaceAll(/[^\p{L}\d]/gu, '');
}

/** Returns the singular, normalized name of a resource type: `['pull', 'requests']` becomes `pullrequest`. */
export function toNoun(words: string[]): string {
  return words.slice(0, -1).join('') + pluralize.singular(words.at(-1) ?? '');
}

/** Returns the noun of each suffix of `words`, longest first: `parentflowrun`, `flowrun`, `run`. */
export function listSuffixNouns(words: string[]): string[] {
  return words.map((_, index) => toNoun(words.slice(index)));
}

export function isPlural(word: string): boolean {
  return pluralize.singular(word) !== word;
}

export function isSameNoun(left: string, right: string): boolean {
  if (left.length > right.length) return isSameNoun(right, left);
  if (left === right) return left !== '';
  const isPrefix = left.length >= MIN_ABBREVIATION_LENGTH && right.startsWith(left);
  return isPrefix && ABBREVIATED_ENDING.test(right.slice(left.length));
}

export function hasCommonNoun(left: readonly string[], right: readonly string[]): boolean {
  return left.some((noun) => right.some((other) => isSameNoun(noun, other)));
}
