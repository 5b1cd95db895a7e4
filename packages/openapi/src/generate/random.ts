import { hash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Returns an integer from `min` to `max`, inclusive. */
export type Random = (min: number, max: number) => number;

/** Equal keys yield equal sequences. */
export function createRandom(key: string): Random {
  let generator: ReturnType<typeof xoroshiro128plus> | undefined;
  return (min, max) => {
    generator ??= xoroshiro128plus(hash('md5', key, 'buffer').readInt32LE());
    return uniformInt(generator, min, max);
  };
}
