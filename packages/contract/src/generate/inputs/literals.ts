import { IMAGE_WORDS, includesAnyWord, PRIVILEGE_WORDS } from '../analysis/vocabulary.ts';
import { getPathValue } from '../steps/json-path.ts';
import { getItemShape, type Input } from './input.ts';

const MAX_PERMITTED_VALUES = 6;
/** A 1×1 transparent image, the sample for image inputs. */
const PNG_PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';
const DATES: [RegExp, string][] = [
  [/^(birth|birthday|birthdate|born|dob)$/, '1990-01-01'],
  [/^(start|starts|begin|begins|from|since|after|in)$/, '2030-01-01'],
  [/^(end|ends|to|until|before|out|expires|expiry|expiration|due)$/, '2030-02-01'],
];
const QUOTED_WORD = /["'`“‘]([\w+-]{1,40})["'`”’]/g;
const ENUMERATION = /\b(?:one of|either|values?(?: are)?:)\s*:?\s*((?:[\w+-]+(?:,? or |, ?|\|))+[\w+-]+)/i;

/** Extracts the quoted or enumerated values from `text`, a schema description or an error message. */
export function listMentionedValues(text: string): string[] {
  const quoted = Array.from(text.matchAll(QUOTED_WORD), ([, word]) => word as string);
  return [...new Set([...(ENUMERATION.exec(text)?.[1]?.split(/,? or |, ?|\|/) ?? []), ...quoted])].slice(
    0,
    MAX_PERMITTED_VALUES,
  );
}

export function isBase64({ words, description, shape }: Input): boolean {
  return shape.keywords.format === 'byte' || words.includes('base64') || /\bbase-?64\b/i.test(description);
}

/** Whether the schema or description of `input` specifies example or permitted values. */
export function hasDocumentedValues(input: Input): boolean {
  const { keywords } = input.shape;
  const isEnumerated = ENUMERATION.test(input.description) || /\b(one of|either)\b/i.test(input.description);
  return isEnumerated || input.examples.length > 0 || Boolean(keywords.examples?.length || keywords.default);
}

/** Returns a date for the property named by `words`: start dates precede end dates, and birth dates are in the past. */
function findDate(words: string[], format: string | undefined): string | undefined {
  const date = DATES.find(([pattern]) => words.some((word) => pattern.test(word)))?.[1];
  return date && { date, 'date-time': `${date}T12:00:00Z` }[format ?? ''];
}

/** Returns the fixed value of the input, if any, which overrides the values that its schema permits. */
export function findFixedValue({ name, path, owner }: Input): unknown {
  if (path[0] === 'header' && name.toLowerCase() === 'if-match') return '*';
  return owner?.keywords.discriminator?.propertyName === name
    ? getPathValue(owner.generateValue({}), [name])
    : undefined;
}

/** Yields constant values for the input, or for its items. */
export function* generateLiterals(input: Input, seed: string): Generator<unknown> {
  const { name, words, description } = input;
  const shape = getItemShape(input);
  if (shape.permittedValues) return yield* shape.permittedValues.slice(0, MAX_PERMITTED_VALUES);
  if (shape.type === 'boolean') return yield* includesAnyWord(PRIVILEGE_WORDS, words) ? [false] : [true, false];
  if (isBase64(input) && includesAnyWord(IMAGE_WORDS, words)) yield PNG_PIXEL;
  if (isBase64(input)) yield* [btoa(`Sample ${seed}\n`), btoa('Sample\n')];
  const date = findDate(words, shape.keywords.format);
  if (date) yield date;
  const isText = shape.type === 'string';
  const mentioned = isText ? listMentionedValues(description).filter((value) => shape.isValid(value)) : [];
  const examples = [...input.examples, ...(input.shape.keywords.examples ?? [])].flatMap((example) =>
    input.shape.type === 'array' && Array.isArray(example) ? example : [example],
  );
  if (examples.length === 0 && shape.keywords.default === undefined) yield* mentioned;
  const sample = shape.generateValue({ name, examples, seed });
  yield sample;
  yield* mentioned;
  if (typeof sample === 'number') yield* [sample + 1, sample - 1].filter((value) => shape.isValid(value));
  else if (isText) yield shape.generateValue({ name, examples: false, seed: `${seed} 2` });
}
