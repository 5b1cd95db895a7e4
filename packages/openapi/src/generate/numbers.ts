import type { FlatSchema } from '../schema/merge.ts';

/** Returns the permitted number that is nearest to `1 + variation`, wrapping around in a bounded range. */
export function generateNumber(schema: FlatSchema, isInteger: boolean, variation: number): number {
  const exclusiveMinimum = Number(schema.exclusiveMinimum ?? Number.NEGATIVE_INFINITY);
  const exclusiveMaximum = Number(schema.exclusiveMaximum ?? Number.POSITIVE_INFINITY);
  const lower = Math.max(schema.minimum ?? exclusiveMinimum, exclusiveMinimum);
  const upper = Math.min(schema.maximum ?? exclusiveMaximum, exclusiveMaximum);
  const { multipleOf } = schema;

  // A whole number is a multiple of most decimal steps, and exact in binary arithmetic.
  const wholeStep = multipleOf ? findWholeMultiple(multipleOf) : 1;
  for (const step of isInteger ? [wholeStep] : [wholeStep, multipleOf ?? (upper - lower) / 16]) {
    const firstIndex = lower === exclusiveMinimum ? Math.floor(lower / step) + 1 : Math.ceil(lower / step);
    const lastIndex = upper === exclusiveMaximum ? Math.ceil(upper / step) - 1 : Math.floor(upper / step);
    if (!(firstIndex <= lastIndex)) continue;
    const startIndex = Math.min(Math.max(1, firstIndex), lastIndex);
    const offset = variation % (lastIndex - firstIndex + 1);
    const index = startIndex + offset <= lastIndex ? startIndex + offset : lastIndex - offset;
    // Adding 0 normalizes -0 to 0.
    return (Number.isInteger(step) ? index * step : Number((index * step).toPrecision(15))) + 0;
  }
  return lower;
}

function findWholeMultiple(step: number): number {
  for (let factor = 1; factor <= 1000; factor++) {
    const multiple = Number((step * factor).toPrecision(15));
    if (Number.isInteger(multiple)) return multiple;
  }
  return Math.ceil(step);
}
