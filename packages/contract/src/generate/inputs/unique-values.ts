import { splitWords } from '../analysis/names.ts';
import type { Shape } from '../analysis/shape.ts';
import { type Alphabet, createRandomVariable, fillRandomVariables, NumberTemplate } from '../steps/template.ts';

/** Prefix of generated values, which identifies test data that a suite did not delete. */
const PREFIX = 'kennel';
const RANDOM_LENGTH = 8;
const MAX_INT32 = 2 ** 31 - 1;

type Format = (word: string) => string;

const EMAIL: Format = (word) => `${word}@example.com`;
const URL: Format = (word) => `https://example.com/${word}`;
const HOSTNAME: Format = (word) => `${word}.example.com`;
const PASSWORD: Format = (word) => `Aa1!${word}`;

/** Matched against the schema format or the last word of the name. All hosts are reserved for examples (RFC 2606). */
const FORMATS: [RegExp, Format][] = [
  [/^(idn-)?e?mails?$/, EMAIL],
  [/^([ui]r[il]s?(-reference)?|website|homepage|link|endpoint|callback|webhook|addr|address|remote|mirror)$/, URL],
  [/^((idn-)?host(name)?s?|domains?|fqdn|servers?|nameservers?)$/, HOSTNAME],
  [/^(password|passwd|passphrase|secret|token)$/, PASSWORD],
];

const CHARACTER_CLASSES: [Alphabet, RegExp][] = [
  ['lower', /[a-z]+/g],
  ['upper', /[A-Z]+/g],
  ['digits', /\d+/g],
  ['lower', /[a-z\d]+/gi],
  ['upper', /[a-z\d]+/gi],
  ['hex', /[a-z\d]+/gi],
  ['digits', /[a-z\d]+/gi],
];

/** Returns the email, URL, hostname or password formatter that matches the `format` of `shape`, or else `name`. */
export function findStringFormat(name: string, shape: Shape): Format | undefined {
  const words = splitWords(name);
  const keyword = shape.keywords.format ?? (words.includes('email') ? 'email' : words.at(-1)) ?? '';
  return FORMATS.find(([pattern]) => pattern.test(keyword))?.[1];
}

/** Yields values valid for `shape` and unique per run. `scope` makes the values unique per input. */
export function* generateUniqueValues(name: string, shape: Shape, scope: string): Generator<string | NumberTemplate> {
  if (shape.isNumeric) {
    const { minimum = 0, maximum = MAX_INT32, multipleOf } = shape.keywords;
    const length = Math.min(String(MAX_INT32).length, String(maximum).length) - 1;
    if (length > 3 && minimum < 10 ** (length - 1) && !multipleOf)
      yield new NumberTemplate(createRandomVariable('digits', length, scope));
    return;
  }
  const { pattern, format, minLength, maxLength } = shape.keywords;
  const isConstrained = (pattern ?? format ?? minLength ?? maxLength) !== undefined;
  for (const text of generateUniqueStrings(name, shape, scope)) {
    if (!isConstrained || [0, -1].every((index) => shape.isValid(fillRandomVariables(text, index)))) yield text;
  }
}

function* generateUniqueStrings(name: string, shape: Shape, scope: string): Generator<string> {
  const { format, minLength = 0, maxLength = RANDOM_LENGTH, pattern } = shape.keywords;
  const word = PREFIX + createRandomVariable('lower', RANDOM_LENGTH, scope);
  const applyFormat = findStringFormat(name, shape);
  if (format === 'uuid' || splitWords(name).at(-1) === 'uuid') {
    yield `00000000-0000-4000-8000-${createRandomVariable('hex', 12, scope)}`;
    return;
  }
  if (applyFormat || !format)
    yield (applyFormat ?? String)(word + 'x'.repeat(Math.max(0, Math.min(minLength, 1000) - 14)));
  if (applyFormat && applyFormat !== PASSWORD) return;
  if (!format && maxLength > 0) yield createRandomVariable('lower', Math.min(maxLength, RANDOM_LENGTH), scope);
  if (pattern || shape.keywords.examples) yield* randomizeSample(shape.generateValue({ name }), scope);
  if (pattern) yield* randomizeSample(shape.generateValue({ name, examples: false }), scope);
}

/** Yields copies of `sample` with one character sequence randomized, longest sequence first. */
function* randomizeSample(sample: unknown, scope: string): Generator<string> {
  if (typeof sample !== 'string' || sample.includes('{{') || sample.includes('example.')) return;
  const runs = CHARACTER_CLASSES.flatMap(([alphabet, pattern]) =>
    Array.from(sample.matchAll(pattern), ({ 0: text, index }) => ({ alphabet, index, length: text.length })),
  );
  for (const { alphabet, index, length } of runs.sort((left, right) => right.length - left.length).slice(0, 12)) {
    // Try longer sequences first: they have more entropy, and the pattern may permit them.
    for (const randomLength of new Set([Math.max(length, RANDOM_LENGTH), Math.max(length, 5), length])) {
      yield sample.slice(0, index) + createRandomVariable(alphabet, randomLength, scope) + sample.slice(index + length);
    }
  }
}

/** Yields names in alternative formats, for a server that rejects an alphanumeric name. */
export function* generateAlternativeNames(scope: string): Generator<string> {
  const hostname = HOSTNAME(PREFIX + createRandomVariable('lower', RANDOM_LENGTH, scope));
  yield hostname;
  yield `${hostname}.`;
}
