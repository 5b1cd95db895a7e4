import type { ContractReport, RequestResult } from '@kennel/bruno-engine';
import { measureCoverage, meetsMinimum } from '../coverage/measure-coverage.ts';
import { compareBaseline, groupViolations } from './report.ts';

/**
 * Recomputes the contract report of a run from the `reports` and the `results` of all its shards, without the
 * document. An entry is stale only if a shard reports it as stale and no other shard observes it.
 */
export function mergeContractReports(
  reports: readonly [ContractReport, ...ContractReport[]],
  results: RequestResult[],
  minCoverage = reports[0].coverage.minPercent,
): ContractReport {
  const [{ document, coverage: shardCoverage }] = reports;
  const operations = shardCoverage.operations.map(({ operation, tags = [], statuses }) => ({
    key: operation,
    tags,
    responses: statuses,
  }));
  const coverage = measureCoverage({ operations }, results, minCoverage);
  const violations = groupViolations(results);
  const staleInShards = reports.flatMap(({ baseline }) => baseline.stale);
  const { observed, stale } = compareBaseline(staleInShards, results, false);
  return {
    ok: violations.length === 0 && meetsMinimum(coverage),
    document,
    violations,
    baseline: { knownCount: observed.length, stale },
    coverage,
  };
}
