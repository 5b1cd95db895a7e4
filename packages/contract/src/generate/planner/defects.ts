import type { Shape } from '../analysis/shape.ts';
import type { Input } from '../inputs/input.ts';

/** A value that violates exactly one keyword of an input's schema. An undefined `value` omits the input. */
export interface Defect {
  kind: 'required' | 'type' | 'minimum' | 'maximum' | 'minLength' | 'maxLength' | 'enum' | 'pattern';
  input: Input;
  value: unknown;
  description: string;
}

const MAX_TESTED_LENGTH = 5000;
const INVALID_TEXT = '<invalid>';
const PATTERN_VIOLATIONS = ['!', ' ', 'a', 'A', '0'];

/** Lists unambiguous schema violations for `input`, excluding values that a server could coerce, clamp or default. */
export function listDefects(input: Input): Defect[] {
  const { shape, name, path, isRequired, owner } = input;
  const isBody = path[0] === 'body';
  if (path.length === 1 || owner?.isUnion || !(isBody || path[0] === 'query')) return [];
  const defects: Defect[] = [];
  if (isRequired && shape.keywords.default === undefined && shape.keywords.const === undefined) {
    defects.push({ kind: 'required', input, value: undefined, description: `no ${name}` });
  }
  if (shape.isUnion || shape.isBinary) return defects;
  for (const [kind, value, description] of listInvalidValues(shape)) {
    if ((isBody || kind === 'enum') && !shape.isValid(value))
      defects.push({ kind, input, value, description: `${name} ${description}` });
  }
  return defects;
}

function* listInvalidValues(shape: Shape): Generator<[Defect['kind'], unknown, string]> {
  const { minLength, maxLength, pattern, minimum, maximum, exclusiveMinimum, exclusiveMaximum } = shape.keywords;
  // Use an object, because a server may coerce a number to a string.
  if (shape.type === 'string') yield ['type', { unexpected: true }, 'is an object'];
  if (shape.isNumeric || shape.type === 'boolean') yield ['type', INVALID_TEXT, 'is a string'];
  if (shape.permittedValues) {
    if (shape.type === 'string') yield ['enum', INVALID_TEXT, 'is not in its enum'];
    return;
  }
  if (shape.isNumeric) {
    const [lower, upper] = [minimum ?? exclusiveMinimum, maximum ?? exclusiveMaximum];
    // Avoid 0, which many servers treat as an absent value.
    if (Number.isSafeInteger(lower)) yield ['minimum', Number(lower) - 1 || -1, 'is too small'];
    if (Number.isSafeInteger(Number(upper) + 1)) yield ['maximum', Number(upper) + 1, 'is too large'];
  }
  if (shape.type !== 'string') return;
  if (minLength) yield ['minLength', 'x'.repeat(Math.min(minLength, MAX_TESTED_LENGTH) - 1), 'is too short'];
  if (maxLength !== undefined && maxLength < MAX_TESTED_LENGTH)
    yield ['maxLength', 'x'.repeat(maxLength + 1), 'is too long'];
  if (!pattern) return;
  const length = Math.min(Math.max(minLength ?? 0, 3), maxLength ?? MAX_TESTED_LENGTH, MAX_TESTED_LENGTH);
  const violation = PATTERN_VIOLATIONS.map((character) => character.repeat(length)).find(
    (text) => !shape.isValid(text),
  );
  if (violation) yield ['pattern', violation, 'breaks its pattern'];
}
