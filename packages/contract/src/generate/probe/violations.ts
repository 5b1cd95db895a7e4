import type { ContractViolation } from '@kennel/bruno-engine';
import type { Finding } from '../planner/context.ts';

/** Returns one finding per cause, sorted by descending operation count. */
export function summarizeViolations(violations: ContractViolation[]): Finding[] {
  return Array.from(Map.groupBy(violations, ({ cause }) => cause).values(), (group) => ({
    first: group[0] as ContractViolation,
    otherCount: new Set(group.map(({ operation }) => operation)).size - 1,
  }))
    .sort((left, right) => right.otherCount - left.otherCount)
    .map(({ first: { operation, pointer, message }, otherCount }) => ({
      kind: 'contract',
      operation,
      message: `${pointer} ${message}${otherCount > 0 ? ` (and ${otherCount} more operations)` : ''}`.trim(),
    }));
}
