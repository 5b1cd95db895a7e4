import { KennelError } from '@kennel/bruno-core';
import type { RunResult } from '@kennel/bruno-engine';

export interface ShardReport {
  file: string;
  run: RunResult;
}

type Shard = NonNullable<RunResult['shard']>;

const MAX_LISTED_COUNT = 20;

/** A run without `shard` counts as shard 1/1. */
export function getShard({ run }: ShardReport): Shard {
  return run.shard ?? { index: 1, count: 1, planHash: '' };
}

/** Throws `SHARD_MISMATCH` unless `reports` has each shard of one run exactly once. */
export function assertCompleteShards(reports: [ShardReport, ...ShardReport[]]): void {
  const [first] = reports;
  const { count } = getShard(first);
  const filesByIndex = new Map<number, string>();
  for (const report of reports) {
    if (!report.run.shard && reports.length > 1)
      throw createShardError(`${report.file} is the report of a run without --shard`);
    const difference = describeDifference(first, report);
    if (difference) throw createShardError(`${first.file} and ${report.file} have different ${difference}`);
    const { index } = getShard(report);
    const earlierFile = filesByIndex.get(index);
    if (earlierFile)
      throw createShardError(`Shard ${index}/${count} is given twice: ${earlierFile} and ${report.file}`);
    filesByIndex.set(index, report.file);
  }

  const missing: string[] = [];
  for (let index = 1; index <= count && missing.length < MAX_LISTED_COUNT; index++)
    if (!filesByIndex.has(index)) missing.push(`${index}/${count}`);
  const suffix = count - reports.length > missing.length ? ' and more' : '';
  if (missing.length === 1) throw createShardError(`Shard ${missing[0]} is missing`);
  if (missing.length > 1) throw createShardError(`Shards ${missing.join(', ')}${suffix} are missing`);
}

function describeDifference(left: ShardReport, right: ShardReport): string | undefined {
  const selectors: Record<string, (report: ShardReport) => unknown> = {
    collections: ({ run }) => run.collection.name,
    'shard counts': (report) => getShard(report).count,
    'selections of requests or rows': (report) => getShard(report).planHash,
    'contract checks': ({ run }) => run.contract?.coverage.operations.map(({ operation }) => operation).join('\n'),
  };
  return Object.entries(selectors).find(([, selectValue]) => selectValue(left) !== selectValue(right))?.[0];
}

function createShardError(message: string): KennelError {
  return new KennelError('SHARD_MISMATCH', message, { remedy: 'Give the JSON report of each shard of one run once.' });
}
