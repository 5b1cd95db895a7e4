// The text of a contract report, shared by the reporters.
import type { BaselineEntry, ContractReport, Coverage, ViolationGroup } from '@kennel/bruno-engine';
import { formatQuantity } from './strings.ts';

export function describeCoverage({ percent, operationCounts, statusCounts }: Coverage): string[] {
  const formatStates = (counts: Coverage['statusCounts']) =>
    `${counts.passed} passed, ${counts.failed} failed, ${counts['not-exercised']} not exercised`;
  return [
    `${percent}%: ${operationCounts.succeeded} of ${formatQuantity(operationCounts.total, 'operation')} got a 2xx`,
    `operations: ${formatStates(operationCounts)}`,
    `statuses: ${formatStates(statusCounts)}`,
  ];
}

/** Returns undefined unless the coverage is below its minimum. */
export function describeLowCoverage({ percent, minPercent = 0 }: Coverage): string | undefined {
  return percent < minPercent ? `The coverage of ${percent}% is below the minimum of ${minPercent}%.` : undefined;
}

export function describeViolation({ pointer, message }: ViolationGroup): string {
  return pointer ? `${pointer}: ${message}` : message;
}

export function describeAffectedOperations({ operations, requests }: ViolationGroup): string {
  const others = operations.length > 1 ? ` and ${formatQuantity(operations.length - 1, 'other operation')}` : '';
  return `${operations[0]}${others}, ${formatQuantity(requests.length, 'request')}`;
}

export function describeEntry({ operation, status, pointer, rule }: BaselineEntry): string {
  return `${operation} ${status}: ${pointer ? `${pointer} ` : ''}${rule}`;
}

export function describeViolationCounts({
  violations,
  baseline: { knownCount, stale, update },
}: ContractReport): string {
  return [
    violations.length > 0 ? `new violations with ${formatQuantity(violations.length, 'cause')}` : 'no new violation',
    knownCount > 0 && `${knownCount} known`,
    stale.length > 0 && formatQuantity(stale.length, 'stale baseline entry', 'stale baseline entries'),
    update && `baseline: ${update.added} added, ${update.removed} removed`,
  ]
    .filter(Boolean)
    .join(' · ');
}
