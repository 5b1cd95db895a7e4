// Seeded data for the generated collections and the API's responses.
const WORDS = 'order invoice customer refund basket parcel coupon review account session stock supplier'.split(' ');

export type WordGenerator = () => string;

export function createWordGenerator(seed: number): WordGenerator {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return WORDS[(state >>> 16) % WORDS.length] as string;
  };
}

export function generateArray<Item>(length: number, createItem: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => createItem(index));
}

/** Each record serializes to about 130 bytes of JSON. */
export function generateRecords(count: number, nextWord = createWordGenerator(1)): object[] {
  return generateArray(count, (id) => ({
    id,
    name: `${nextWord()} ${nextWord()}`,
    email: `${nextWord()}${id}@example.com`,
    active: id % 3 > 0,
    price: (id % 1000) / 4,
    tags: [nextWord(), nextWord(), nextWord()],
  }));
}
