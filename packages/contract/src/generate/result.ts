import type { Endpoint } from './analysis/endpoint.ts';
import type { Finding } from './planner/context.ts';
import { UNREACHED_CAUSES, type Unreached, type UnreachedCause } from './planner/unreached.ts';

interface UnreachedOperation {
  /** The HTTP method and path of the operation. */
  operation: string;
  /** The server's response, or a description of the missing prerequisite. */
  message?: string;
  /** The number of operations that this operation blocks, directly or transitively. */
  blockedCount: number;
}

export interface UnreachedGroup {
  cause: UnreachedCause;
  /** Sorted by descending `blockedCount`. */
  operations: UnreachedOperation[];
}

export interface GenerationResult {
  root: string;
  requestCount: number;
  negativeCount: number;
  /** The number of selected operations. */
  operationCount: number;
  /** The number of operations that returned 2xx or, without probing, that have a request which expects 2xx. */
  reachedCount: number;
  unreached: UnreachedGroup[];
  /** The credential variables that each run must supply. */
  credentialVariables: string[];
  /** The user-edited files that were not modified, although their generated content changed or is obsolete. */
  conflicts: string[];
  /** The resources that the probe failed to delete. Without probing, the operations whose resources have no cleanup. */
  leftovers: string[];
  probe?: {
    requestCount: number;
    findings: Finding[];
  };
}

export function groupUnreachedOperations(
  selected: Endpoint[],
  unreached: ReadonlyMap<Endpoint, Unreached>,
): UnreachedGroup[] {
  const blockedCounts = new Map<Endpoint, number>();
  for (const endpoint of unreached.keys()) {
    const chain = new Set([endpoint]);
    for (const member of chain) chain.add(unreached.get(member)?.blocker ?? member);
    for (const blocker of chain.values().drop(1)) blockedCounts.set(blocker, (blockedCounts.get(blocker) ?? 0) + 1);
  }
  const listed = new Set([...selected, ...blockedCounts.keys()]);
  const groups = Map.groupBy(
    unreached.entries().filter(([endpoint]) => listed.has(endpoint)),
    ([, { cause }]) => cause,
  );
  return (Object.keys(UNREACHED_CAUSES) as UnreachedCause[])
    .filter((cause) => groups.has(cause))
    .map((cause) => ({
      cause,
      operations: (groups.get(cause) ?? [])
        .map(([endpoint, { message, blocker }]) => ({
          operation: endpoint.operation.key,
          message: blocker ? `Needs ${blocker.operation.key}` : message,
          blockedCount: blockedCounts.get(endpoint) ?? 0,
        }))
        .sort((left, right) => right.blockedCount - left.blockedCount),
    }));
}
