import type { ContractReport, OperationCoverage } from '@kennel/bruno-engine';
import { describeCoverage, describeEntry, describeLowCoverage, describeViolationCounts } from '../common/contract.ts';

/** Reports coverage as one test case that lists the operations as text, to avoid duplicating request failures. */
export function createCoverageSuite(report: ContractReport) {
  const { coverage, baseline } = report;
  const message = describeLowCoverage(coverage);
  const output = [
    describeViolationCounts(report),
    ...baseline.stale.map((entry) => `stale: ${describeEntry(entry)}`),
    ...describeCoverage(coverage),
    ...coverage.operations.map(formatOperation),
  ].join('\n');
  const outcome = message ? { type: 'failure' as const, message } : undefined;
  return {
    name: 'OpenAPI coverage',
    classname: 'OpenAPI coverage',
    cases: [{ name: 'Operations with a 2xx', outcome }],
    output,
  };
}

function formatOperation({ operation, state, statuses }: OperationCoverage): string {
  return `${operation}: ${state} (${statuses.map(({ status, state }) => `${status} ${state}`).join(', ')})`;
}
