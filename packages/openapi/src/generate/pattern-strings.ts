import RandExp from 'randexp';
import { MAX_GENERATED_STRING_LENGTH } from '../limits.ts';
import type { Random } from './random.ts';

/** ASCII members of the Unicode properties, which randexp does not parse, by the first letters of their names. */
const PROPERTY_RANGES: [RegExp, string][] = [
  [/^(Lu|Upper)/, 'A-Z'],
  [/^(N|Digit)/, '0-9'],
  [/^(Z|Space|White)/, ' '],
  [/^P(?!rint)/, '.'],
  [/^S(?!cript)/, '+'],
  [/^[CM]/, '\\x00'],
];

type Token = { min?: number; max?: number; value?: Token; stack?: Token[]; options?: Token[][] };

/**
 * Returns a candidate for `pattern` whose repetitions exceed their minimum by at most `extraLength`, or undefined if
 * randexp cannot parse the pattern or the result would be too long. Lookarounds are ignored.
 */
export function generateFromPattern(pattern: string, extraLength: number, random: Random): string | undefined {
  let generator: RandExp;
  try {
    generator = new RandExp(replaceUnicodeProperties(pattern));
  } catch {
    return undefined;
  }
  const { tokens } = generator as unknown as { tokens: Token };
  if (limitRepetitions(tokens, extraLength) > MAX_GENERATED_STRING_LENGTH) return undefined;
  generator.randInt = random;
  // Double braces would be interpolated as a Bruno variable.
  if (!pattern.includes('\\{')) generator.defaultRange.subtract(0x7b);
  return generator.gen();
}

function replaceUnicodeProperties(pattern: string): string {
  const getRange = (name: string) => PROPERTY_RANGES.find(([prefix]) => prefix.test(name))?.[1] ?? 'a-z';
  return pattern.replace(/\\p\{([^}]*)\}|\\.|\[(?:\\.|[^\]\\])*\]/gs, (token, name?: string) => {
    if (name !== undefined) return `[${getRange(name)}]`;
    return token.startsWith('[') ? token.replace(/\\p\{([^}]*)\}/g, (_, member) => getRange(member)) : token;
  });
}

/** Lowers the maximum of each repetition in `token`, and returns an upper bound of the generated length. */
function limitRepetitions(token: Token, extraLength: number): number {
  const { min, max, value, stack = [], options = [stack] } = token;
  if (min !== undefined && max !== undefined && value) {
    token.max = Math.min(max, min + extraLength);
    return token.max * limitRepetitions(value, Math.min(extraLength, 4));
  }
  const sumLengths = (sequence: Token[]) =>
    sequence.reduce((sum, item) => sum + limitRepetitions(item, extraLength), 0);
  return Math.max(1, ...options.map(sumLengths));
}
