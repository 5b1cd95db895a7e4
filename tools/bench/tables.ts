// The benchmark's two modes. Each measures a group of rows and yields the cells of a Markdown table.
import { computeMedian, repeatSequentially } from './sampling.ts';
import { type Build, limitMultiple, type Reference, type Row, type Sampler } from './workload.ts';

const MAX_TENFOLD_MULTIPLE = 11;
/** The minimum total duration of a paired row. Extra rounds are added because short samples have high variance. */
const MIN_PAIRED_ROW_MS = 1000;

export interface Table {
  columns: string[];
  measureRows(rows: Row[]): AsyncIterable<string[]>;
}

function formatNumber(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

function formatValue(value: number, unit: string): string {
  return Number.isNaN(value) ? 'FAILED' : `${formatNumber(value)} ${unit}`;
}

/** Returns NaN if `sample` throws, and sets the exit code, so that one failure does not discard the other rows. */
function takeSample(sample: Sampler, build: Build): Promise<number> {
  return sample(build).catch((error) => {
    console.error(error);
    process.exitCode = 1;
    return Number.NaN;
  });
}

function formatComparison(value: number, unit: string, reference: Reference, referenceValue: number): string[] {
  const { name, target } = reference;
  const referenceCell = `${name}: ${formatValue(referenceValue, unit)}`;
  if (Number.isNaN(value + referenceValue)) return [referenceCell, '', ''];
  const isSpeedup = reference.ratio === 'speedup';
  const ratio = isSpeedup ? referenceValue / value : value / referenceValue;
  const relation = isSpeedup ? `${unit === 'ms' ? 'faster' : 'less'} than ` : '';
  const isMet = target && (isSpeedup ? ratio >= target : ratio <= target);
  const targetCell = target ? `${isSpeedup ? 'at least' : 'at most'} ${target}×, ${isMet ? 'met' : 'MISSED'}` : '';
  return [referenceCell, `${formatNumber(ratio)}× ${relation}${name}`, targetCell];
}

/** Adds a row for each `sampleTenfold`, and removes the references whose name starts with one of `skippedNames`. */
function expandRows(rows: Row[], skippedNames: string[]): Row[] {
  return rows.flatMap((row) => {
    const references = row.references?.filter(({ name }) => !skippedNames.some((prefix) => name.startsWith(prefix)));
    if (!row.sampleTenfold) return { ...row, references };
    const usualSize = limitMultiple({ ...row, name: 'the usual size' }, MAX_TENFOLD_MULTIPLE);
    return [
      { ...row, references },
      { name: '    ten times the input', unit: row.unit, sample: row.sampleTenfold, references: [usualSize] },
    ];
  });
}

/** Compares `build` with each row's references. The samplers are interleaved, so that machine drift affects all equally. */
export function createReferenceTable(build: Build, roundCount: number, skippedNames: string[]): Table {
  return {
    columns: ['Work', 'Kennel', 'Against', 'Ratio', 'Target'],
    async *measureRows(group) {
      const rows = expandRows(group, skippedNames);
      const countsPerRound = new Map<Sampler, number>();
      for (const { sample, samplesPerRound = 1 } of rows.flatMap((row) => [row, ...(row.references ?? [])]))
        countsPerRound.getOrInsert(sample, samplesPerRound);
      const samples = new Map<Sampler, number[]>();
      for (let round = 0; round < roundCount; round++)
        for (const [sample, count] of countsPerRound)
          samples.getOrInsert(sample, []).push(...(await repeatSequentially(count, () => takeSample(sample, build))));
      const getMedian = (sample: Sampler) => computeMedian(samples.get(sample) ?? []);

      for (const { name, unit = 'ms', sample, references = [] } of rows) {
        const value = getMedian(sample);
        const [first = ['', '', ''], ...others] = references.map((reference) =>
          formatComparison(value, unit, reference, getMedian(reference.sample)),
        );
        yield [name, formatValue(value, unit), ...first];
        for (const comparison of others) yield ['', '', ...comparison];
      }
    },
  };
}

/** Compares `build` with `baseline`, alternating which runs first. A ratio above 1 is a regression. */
export function createPairedTable(build: Build, baseline: Build, roundCount: number): Table {
  async function measurePairs({ sample, unit = 'ms' }: Row): Promise<string[]> {
    const [currentValues, baselineValues]: [number[], number[]] = [[], []];
    const sampleCurrent = async () => currentValues.push(await takeSample(sample, build));
    const sampleBaseline = async () => baselineValues.push(await sample(baseline));
    const endTime = performance.now() + MIN_PAIRED_ROW_MS;
    try {
      while (currentValues.length < roundCount || (unit === 'ms' && performance.now() < endTime))
        for (const addSample of currentValues.length % 2
          ? [sampleCurrent, sampleBaseline]
          : [sampleBaseline, sampleCurrent])
          await addSample();
    } catch {
      return ['', 'skipped: the baseline cannot run it', '', '', ''];
    }
    const [currentMedian, baselineMedian] = [computeMedian(currentValues), computeMedian(baselineValues)];
    const ratios = currentValues.map((value, index) => value / (baselineValues[index] as number));
    return [
      formatValue(currentMedian, unit),
      formatValue(baselineMedian, unit),
      `${(currentMedian / baselineMedian).toFixed(2)}×`,
      `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`,
      String(ratios.length),
    ];
  }

  return {
    columns: ['Work', 'This build', 'Baseline', 'Ratio', 'Range of pairs', 'Pairs'],
    async *measureRows(rows) {
      for (const row of rows) yield [row.name, ...(await measurePairs(row))];
    },
  };
}
