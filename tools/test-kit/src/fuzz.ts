import * as fc from 'fast-check';

/** Returns fast-check's options. `npm run fuzz` overrides `numRuns` and `seed` through these variables. */
export function getFuzzOptions(numRuns: number, seed = 1): { numRuns: number; seed: number } {
  const { KENNEL_FUZZ_RUNS = numRuns, KENNEL_FUZZ_SEED = seed } = process.env;
  return { numRuns: Number(KENNEL_FUZZ_RUNS), seed: Number(KENNEL_FUZZ_SEED) };
}

/** Generates concatenations of `tokens`, which reach more of a parser than random characters do. */
export function generateTokenText(tokens: string[]): fc.Arbitrary<string> {
  return fc.string({ unit: fc.constantFrom(...tokens), size: 'medium', maxLength: 24 });
}

const REPLACEMENTS = [undefined, null, true, -1, 1e21, '', ' ', '__proto__', '{{', '%', [], [null], [[]], {}];

/** Generates JSON texts of `document` in which up to three values are replaced or removed. */
export function generateMutatedJson(document: unknown): fc.Arbitrary<string> {
  let valueCount = 0;
  JSON.stringify(document, (_, value) => {
    valueCount++;
    return value;
  });
  const mutation = fc.tuple(fc.integer({ min: 1, max: valueCount - 1 }), fc.constantFrom(...REPLACEMENTS));
  return fc.array(fc.noBias(mutation), { minLength: 1, maxLength: 3 }).map((mutations) => {
    const replacements = new Map<number, unknown>(mutations);
    let index = -1;
    return JSON.stringify(document, (_, value) => (replacements.has(++index) ? replacements.get(index) : value));
  });
}
