import type { Operation } from '@kennel/bruno-openapi';

/** The method and the path, without the names of its parameters. */
export function formatRoute({ key }: Pick<Operation, 'key'>): string {
  return key.replace(/\{[^{}]*\}/g, '{}');
}

/** Maps each of `before` to its successor in `after`: by `operationId`, then by method and path. */
export function pairOperations(before: Operation[], after: Operation[]): Map<Operation, Operation> {
  const pairs = new Map<Operation, Operation>();
  const unpaired = new Set(after);
  for (const getIdentity of [({ operationId }: Operation) => operationId, ({ key }: Operation) => key, formatRoute]) {
    const successors = Map.groupBy(unpaired, getIdentity);
    const predecessors = before.filter((operation) => !pairs.has(operation));
    for (const [identity, [operation, ...others]] of Map.groupBy(predecessors, getIdentity)) {
      const [successor, ...otherSuccessors] = successors.get(identity) ?? [];
      if (!identity || !operation || !successor || others.length + otherSuccessors.length > 0) continue;
      pairs.set(operation, successor);
      unpaired.delete(successor);
    }
  }
  return pairs;
}
