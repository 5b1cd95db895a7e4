import type { Operation } from '@kennel/bruno-openapi';
import { listBreakingChanges } from '../diff/breaking-changes.ts';
import type { DefinitionComparer } from '../diff/definition-comparer.ts';
import type { BreakingChange } from '../result.ts';
import type { MatchedRequest } from './match-requests.ts';

/** Groups the breaking changes by description, since one schema or security scheme may serve many operations. */
export function reportBreakingChanges(
  comparer: DefinitionComparer,
  successors: Map<Operation, Operation>,
  matches: MatchedRequest[],
): BreakingChange[] {
  const requests = Map.groupBy(matches, ({ before }) => before);
  const groups = new Map<string, BreakingChange>();
  for (const before of comparer.documents.before.operations) {
    const after = successors.get(before);
    if (comparer.isSame(before, after)) continue;
    for (const change of after ? listBreakingChanges(comparer, { before, after }) : ['operation was removed']) {
      const group = groups.getOrInsert(change, { change, operations: [], requests: [] });
      group.operations.push((after ?? before).key);
      group.requests.push(...(requests.get(before) ?? []).map(({ file }) => file.path));
    }
  }
  const rankGroup = ({ requests: paths }: BreakingChange) => Number(paths.length === 0);
  return [...groups.values()].sort((left, right) => rankGroup(left) - rankGroup(right));
}
