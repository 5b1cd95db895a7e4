// Usage: bench.ts [--seed N] [--rounds N] [--baseline CHECKOUT] [--document FILE] [--without NAME] [SUITE | WORKLOAD]...
// docs/performance.md describes the options.
import { mkdtempDisposableSync, realpathSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createWordGenerator } from './random-data.ts';
import { createFixtures, installBuild, REPOSITORY_ROOT } from './setup.ts';
import { createPairedTable, createReferenceTable } from './tables.ts';
import type { Workload } from './workload.ts';
import { AUTHORING_WORKLOADS } from './workloads/authoring.ts';
import { AUTHORING_TARGETS } from './workloads/authoring-targets.ts';
import { FEATURE_WORKLOADS } from './workloads/features.ts';
import { OPENAPI_TARGETS } from './workloads/openapi-targets.ts';
import { REFACTORING_TARGETS } from './workloads/refactoring.ts';
import { RUN_TARGETS } from './workloads/run-targets.ts';
import { RUN_WORKLOADS } from './workloads/runs.ts';

const SUITES: Record<string, Record<string, Workload>> = {
  targets: { ...RUN_TARGETS, ...AUTHORING_TARGETS, ...OPENAPI_TARGETS, ...REFACTORING_TARGETS },
  wide: { ...RUN_WORKLOADS, ...AUTHORING_WORKLOADS },
  features: FEATURE_WORKLOADS,
};
const WORKLOADS = { ...SUITES.targets, ...SUITES.wide, ...SUITES.features };

function resolveWorkloads(name: string): Workload[] {
  if (SUITES[name]) return Object.values(SUITES[name]);
  if (WORKLOADS[name]) return [WORKLOADS[name]];
  throw new Error(
    `Unknown workload "${name}". Expected one of: ${Object.keys({ ...SUITES, ...WORKLOADS }).join(', ')}`,
  );
}

function printTableRow(cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: String(Date.now() % 100_000) },
    rounds: { type: 'string', default: '3' },
    baseline: { type: 'string' },
    document: { type: 'string' },
    without: { type: 'string', multiple: true, default: [] },
  },
});
const workloads = (positionals.length > 0 ? positionals : Object.keys(SUITES)).flatMap(resolveWorkloads);
const roundCount = Number(options.rounds);
const documentFile = options.document && resolve(options.document);

using directory = mkdtempDisposableSync(join(realpathSync(tmpdir()), 'kennel-bench-'));
using fixtures = await createFixtures(directory.path);
const build = await installBuild(REPOSITORY_ROOT, directory.path);
const table = options.baseline
  ? createPairedTable(build, await installBuild(options.baseline, directory.path), roundCount)
  : createReferenceTable(build, roundCount, options.without);

console.log(
  `Seed ${options.seed}, Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`,
);
printTableRow(table.columns);
printTableRow(table.columns.map(() => '---'));
for (const workload of workloads) {
  const context = { ...fixtures, build, documentFile, nextWord: createWordGenerator(Number(options.seed)) };
  for await (const rows of workload(context)) for await (const cells of table.measureRows(rows)) printTableRow(cells);
}
