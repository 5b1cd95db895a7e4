import { mergeContractReports } from '@kennel/bruno-contract';
import { KennelError } from '@kennel/bruno-core';
import { mergeShards, type RunResult, Spool } from '@kennel/bruno-engine';
import { readReport } from './read-report.ts';
import { relocateRun } from './relocate-run.ts';
import { assertCompleteShards, getShard } from './validate-shards.ts';

export interface MergeOptions {
  /** The minimum coverage of all shards together, as a percentage. Defaults to that of the first shard. */
  minCoverage?: number;
}

/**
 * Joins the JSON reports of all shards of a run into the result of the unsharded run. Bodies are spooled to disk.
 *
 * @example
 * const run = await mergeReports(['shard-1.json', 'shard-2.json']);
 * await writeFile('junit.xml', await renderReport('junit', run));
 */
export async function mergeReports(files: string[], { minCoverage }: MergeOptions = {}): Promise<RunResult> {
  const spool = new Spool();
  const reports = await Array.fromAsync(files, async (file) => ({ file, run: await readReport(file, spool) }));
  const [first, ...others] = reports.sort((left, right) => getShard(left).index - getShard(right).index);
  if (!first) throw new KennelError('INVALID_OPTIONS', '`files` must contain at least one report');
  assertCompleteShards([first, ...others]);
  for (const report of others) relocateRun(report.run, first.run.collection.root);

  const run = mergeShards([first.run, ...others.map((report) => report.run)]);
  if (minCoverage !== undefined && !(first.run.contract && minCoverage >= 0 && minCoverage <= 100)) {
    const message = 'The minimum coverage must be a percentage from 0 to 100, and requires shards with contract checks';
    throw new KennelError('INVALID_OPTIONS', message);
  }
  if (!first.run.contract) return run;
  const contract = mergeContractReports(
    [first.run.contract, ...others.flatMap((report) => report.run.contract ?? [])],
    reports.flatMap((report) => report.run.groups.flatMap(({ results }) => results)),
    minCoverage,
  );
  return { ...run, contract, summary: { ...run.summary, ok: run.summary.ok && contract.ok } };
}
