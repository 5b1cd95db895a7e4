import { MAX_RESULT_CHARS, measureJson } from '../../results/size-limit.ts';
import { defineOptionalInteger } from '../../schema/fields.ts';

/** Reserved for the `omitted` field. */
const RESERVED_CHARS = 500;

export const maxResultChars = defineOptionalInteger(`Default ${MAX_RESULT_CHARS}`, 1_000);

export function getMaxResultChars(input: { maxResultChars?: number }): number {
  return input.maxResultChars ?? MAX_RESULT_CHARS;
}

/**
 * Omits the largest fields until `fields` fits `maxChars`. No field is truncated, because a caller that writes it back
 * would overwrite the full value.
 */
export function omitLargestFields<Fields extends object>(fields: Fields, maxChars: number): Fields {
  const totalChars = measureJson(fields);
  if (totalChars <= maxChars) return fields;
  const sizes = Object.entries(fields).map(([name, value]) => ({ name, chars: measureJson(value) }));
  const omittedNames: string[] = [];
  let remainingChars = totalChars;
  for (const { name, chars } of sizes.sort((a, b) => b.chars - a.chars)) {
    if (remainingChars <= maxChars - RESERVED_CHARS) break;
    omittedNames.push(name);
    remainingChars -= chars;
  }
  return {
    omitted: `${omittedNames.join(', ')}. maxResultChars: ${totalChars} returns everything.`,
    ...(Object.fromEntries(Object.entries(fields).filter(([name]) => !omittedNames.includes(name))) as Fields),
  };
}
