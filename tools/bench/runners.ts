// A collection run: as a task of Kennel, and as a measurement of `bru`, the bare loop and k6.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RunnerOptions, RunOptions } from '@kennel/bruno-engine';
import { findProgram, runNode, runProgram } from './processes.ts';
import { assertCount, type Task } from './tasks.ts';
import { limitMultiple, type Measurement, type Reference, type Sampler, type WorkloadContext } from './workload.ts';

export const BRU_BIN = join(import.meta.dirname, 'node_modules/@usebruno/cli/bin/bru.js');
export const DEVELOPER_MODE = ['--sandbox', 'developer'];
/** Disables k6's usage report and its REST server, so that it only connects to the benchmark's API. */
const K6_ARGUMENTS = [
  'run',
  '--quiet',
  '--no-usage-report',
  '--address',
  '',
  join(import.meta.dirname, 'floors/k6-loop.js'),
];

export interface RunSpec {
  root: string;
  checkCount: number;
  /** Options for both the `bru` and Kennel CLIs. */
  flags?: string[];
  bruFlags?: string[];
  serverFlags?: string[];
  /** Arguments for the `run_collection` tool. */
  toolArguments?: object;
  /** The equivalent of `flags` for `runCollection`. A spec with `flags` and without these has no library row. */
  libraryOptions?: RunnerOptions & RunOptions;
}

export function createRunTask({ root, checkCount, flags, serverFlags, toolArguments, libraryOptions }: RunSpec): Task {
  return {
    root,
    expectedCount: checkCount,
    command: { args: ['run', ...(flags ?? [])], countPattern: /checks: (\d+) passed/ },
    tool: { call: ['run_collection', toolArguments], serverFlags, countPath: 'summary.tests.passed' },
    library: flags && !libraryOptions ? undefined : ['runCollection', libraryOptions ?? {}],
  };
}

export function measureBru({ root, checkCount, flags = [], bruFlags = [] }: RunSpec, name = 'bru'): Measurement {
  const sample: Sampler = async ({ nodeFlags }) => {
    const { durationMs, stdout } = await runNode([...nodeFlags, BRU_BIN, 'run', ...bruFlags, ...flags], { cwd: root });
    // The last two counts in the summary table are those of the tests and the assertions.
    const counts = Array.from(stdout.matchAll(/(\d+)\/\d+ +│/g), ([, count]) => Number(count));
    assertCount(
      counts.slice(-2).reduce((sum, count) => sum + count, 0),
      checkCount,
    );
    return durationMs;
  };
  return { name, sample };
}

/** Returns the bare loop with the target `maxMultiple`, and k6 if it is on PATH. */
export function createLoopReferences(context: WorkloadContext, requestCount: number, maxMultiple: number): Reference[] {
  const { bareLoopScript, httpUrl } = context;
  const samplesPerRound = 5;
  const sampleBareLoop = async () => (await runNode([bareLoopScript, httpUrl, String(requestCount)])).durationMs;
  const bareLoop = limitMultiple({ name: 'the bare loop', sample: sampleBareLoop, samplesPerRound }, maxMultiple);
  const k6 = findProgram('k6');
  if (!k6) return [bareLoop];
  const env = { ORIGIN: httpUrl, REQUEST_COUNT: String(requestCount) };
  const sampleK6 = async () => (await runProgram(k6, K6_ARGUMENTS, { env })).durationMs;
  return [bareLoop, limitMultiple({ name: 'k6', sample: sampleK6, samplesPerRound })];
}

/**
 * `sampleTime` runs `sample` with `memoryProbe` preloaded. `getPeakMb` returns the peak resident megabytes of its latest
 * run, so that one run of a slow program serves two rows. `samplePeakMb` calls both.
 */
export function addMemoryProbe(sample: Sampler, { memoryProbe }: WorkloadContext) {
  let peakMb = Number.NaN;
  const sampleTime: Sampler = async (build) => {
    const durationMs = await sample({ ...build, nodeFlags: ['--require', memoryProbe] });
    peakMb = Number(readFileSync(`${memoryProbe}.txt`, 'utf8'));
    return durationMs;
  };
  const getPeakMb = async () => peakMb;
  const samplePeakMb: Sampler = (build) => sampleTime(build).then(getPeakMb);
  return { sampleTime, getPeakMb, samplePeakMb };
}
