import { MAX_GENERATED_STRING_LENGTH } from '../limits.ts';
import type { FlatSchema } from '../schema/merge.ts';
import { generateFromPattern } from './pattern-strings.ts';
import type { Random } from './random.ts';

const PATTERN_ATTEMPT_COUNT = 24;

/** `word` is lower-case and alphanumeric. Hosts and addresses are reserved for documentation (RFC 2606, 5737, 3849). */
const FORMATS: [RegExp, (word: string, random: Random) => string][] = [
  [/^date-time$/, (_, random) => `${generateDate(random)}T12:00:00Z`],
  [/^date$/, (_, random) => generateDate(random)],
  [/^time$/, (_, random) => `12:${random(10, 59)}:00Z`],
  [/^duration$/, (_, random) => `P${random(1, 30)}D`],
  [/^(idn-)?email$/, (word) => `${word}@example.com`],
  [/^(idn-)?hostname$/, (word) => `${word}.example.com`],
  [/^([ui]ri(-reference|-template)?|url)$/, (word) => `https://example.com/${word}`],
  [/^ipv4$/, (_, random) => `192.0.2.${random(1, 254)}`],
  [/^ipv6$/, (_, random) => `2001:db8::${random(1, 9999)}`],
  [/^[ug]uid$/, (_, random) => 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => random(0, 15).toString(16))],
  [/^(byte|base64)$/, (word) => btoa(word)],
  [/^json-pointer$/, (word) => `/${word}`],
  [/^relative-json-pointer$/, (word) => `0/${word}`],
  [/^(u?int\d*|decimal)$/, (_, random) => String(random(1, 999))],
];

/** The format that the last word of a property's name implies. */
const FORMATS_BY_NOUN = new Map(
  Object.entries({ email: 'email', url: 'uri', uri: 'uri', website: 'uri', uuid: 'uuid' }),
);

/** Yields candidates for a string property called `name`, the most readable first. */
export function* generateStrings(
  schema: FlatSchema,
  name: string,
  isVaried: boolean,
  random: Random,
): Generator<string> {
  const { minLength = 0, maxLength = Number.POSITIVE_INFINITY, pattern } = schema;
  const nouns = (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? ['string']).map((noun) => noun.toLowerCase());
  const suffix = isVaried ? random(36 ** 3, 36 ** 4 - 1).toString(36) : '';
  const word = nouns.join('').slice(0, 20) + suffix;
  const paddedLength = Math.min(minLength, MAX_GENERATED_STRING_LENGTH);
  const hasValidLength = (text: string) => text.length >= minLength && text.length <= maxLength;

  const encoding = schema.contentEncoding === 'base64' ? 'byte' : undefined;
  const format = schema.format ?? encoding ?? FORMATS_BY_NOUN.get(nouns.at(-1) ?? '') ?? '';
  const formatWord = FORMATS.find(([formatName]) => formatName.test(format))?.[1];
  if (formatWord) {
    const words = [word, word.slice(-1), word.padEnd(paddedLength, 'x')];
    yield* words.map((candidate) => formatWord(candidate, random)).filter(hasValidLength);
  }
  yield word.slice(Math.max(0, word.length - maxLength)).padEnd(paddedLength, 'x');

  for (let attempt = 0; pattern && attempt < PATTERN_ATTEMPT_COUNT; attempt++) {
    const extraLength = [8, 2, paddedLength + 8, paddedLength * 2][attempt % 4] as number;
    const text = generateFromPattern(pattern, extraLength, random);
    if (!text) continue;
    // An unanchored pattern permits padding.
    yield* [text.padEnd(paddedLength, 'x'), text.padStart(paddedLength, 'x')].filter(hasValidLength);
  }
  yield '';
}

function generateDate(random: Random): string {
  return `2030-01-${random(10, 28)}`;
}
