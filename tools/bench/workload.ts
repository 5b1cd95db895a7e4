import type { WordGenerator } from './random-data.ts';

/** A built checkout of Kennel. */
export interface Build {
  bin: string;
  /** `scripts/call-library.ts`, bundled beside the checkout's libraries in their published layout. */
  libraryScript: string;
  /** Node's flags for each measured process. */
  nodeFlags: string[];
}

/** The context shared by all workloads of one benchmark process. */
export interface Fixtures {
  /** A temporary directory for the collections. */
  directory: string;
  httpUrl: string;
  httpsUrl: string;
  http2Url: string;
  caFile: string;
  bareLoopScript: string;
  lstatScript: string;
  oneToolServerScript: string;
  filestoreScript: string;
  memoryProbe: string;
}

export interface WorkloadContext extends Fixtures {
  /** This checkout's build, for inputs that only Kennel can create. */
  build: Build;
  /** The path that `--document` specifies. */
  documentFile?: string;
  nextWord: WordGenerator;
}

/** Measures one sample, in the row's unit. Rows that reference the same sampler share its samples. */
export type Sampler = (build: Build) => Promise<number>;

export interface Measurement {
  name: string;
  sample: Sampler;
  /** The number of samples per round. Defaults to 1; short measurements require more for a stable median. */
  samplesPerRound?: number;
}

export interface Reference extends Measurement {
  /**
   * A `speedup` is reference / Kennel, and must be at least `target`. A `multiple` is Kennel / reference, and must be at
   * most `target`.
   */
  ratio: 'speedup' | 'multiple';
  target?: number;
}

export interface Row extends Measurement {
  /** The unit of a sample. Defaults to `ms`. */
  unit?: 'ms' | 'MB';
  references?: Reference[];
  /** Measures ten times the input. */
  sampleTenfold?: Sampler;
}

/** Generates its input and yields groups of rows. Each group is measured before the generator resumes. */
export type Workload = (context: WorkloadContext) => Iterable<Row[]> | AsyncIterable<Row[]>;

export function requireSpeedup(measurement: Measurement, target?: number): Reference {
  return { ...measurement, ratio: 'speedup', target };
}

export function limitMultiple(measurement: Measurement, target?: number): Reference {
  return { ...measurement, ratio: 'multiple', target };
}

export function createConstant(name: string, value: number): Measurement {
  return { name, sample: async () => value };
}
