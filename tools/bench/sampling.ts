import type { Sampler } from './workload.ts';

export function computeMedian(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Calls `run` `count` times, one call at a time. */
export async function repeatSequentially<Result>(
  count: number,
  run: (index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let index = 0; index < count; index++) results.push(await run(index));
  return results;
}

/** Discards `warmUpCount` samples, and returns the median of the next `sampleCount`. */
export async function sampleAfterWarmUp(
  warmUpCount: number,
  sampleCount: number,
  sample: (index: number) => Promise<number>,
): Promise<number> {
  const samples = await repeatSequentially(warmUpCount + sampleCount, sample);
  return computeMedian(samples.slice(warmUpCount));
}

/** Calls `createSampler` before the first sample, so that the input of a row that is never sampled is not generated. */
export function deferSampler(createSampler: () => Sampler | Promise<Sampler>): Sampler {
  let sampler: ReturnType<typeof createSampler> | undefined;
  return async (build) => {
    sampler ??= createSampler();
    return (await sampler)(build);
  };
}
