import { stemmer } from 'stemmer';

const STOP_WORDS = new Set(
  'a an and are as at be by can do does for from how i in into is it its of on or please that the their this to we what which with http https www'.split(
    ' ',
  ),
);

// Writing systems without word separators are tokenized by character.
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|\p{Lu}{2,}s?(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lu}|\p{N}+|\p{L}+/gu;

const VERBS: [verbs: string, methods: string[]][] = [
  ['create add new make insert submit register upload post', ['POST']],
  ['update edit change modify rename replace set put patch', ['PUT', 'PATCH']],
  ['delete remove destroy drop erase revoke', ['DELETE']],
  ['get list fetch read show find retrieve view download', ['GET']],
];

/** Maps a stem to the synonym or abbreviation that names, URLs and queries use interchangeably with it. */
const CANONICAL_TERMS = new Map(
  Object.entries({
    application: 'app',
    configuration: 'config',
    database: 'db',
    edit: 'update',
    environment: 'env',
    modify: 'update',
    organisation: 'org',
    organization: 'org',
    repository: 'repo',
    variable: 'var',
    webhook: 'hook',
  }).map(([word, synonym]) => [stemmer(word), stemmer(synonym)]),
);

/** Splits `text` at punctuation and camelCase boundaries, and removes diacritics. */
export function splitWords(text: string): string[] {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').match(WORD) ?? [];
}

/** Returns the stem of `word`, so that "refunds" matches "refund", or null for a stop word. */
export function toTerm(word: string): string | null {
  const lower = word.toLowerCase();
  if (STOP_WORDS.has(lower)) return null;
  const stem = stemmer(lower);
  return CANONICAL_TERMS.get(stem) ?? stem;
}

/** Returns the HTTP methods that correspond to the first known verb in `terms`. */
export function inferMethods(terms: string[]): string[] {
  const getMethods = (term: string): string[] | undefined =>
    VERBS.find(([verbs]) => verbs.split(' ').map(toTerm).includes(term))?.[1];
  return terms.map(getMethods).find(Boolean) ?? [];
}
