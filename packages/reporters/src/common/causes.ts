import type { GroupResult, RequestResult } from '@kennel/bruno-engine';

type ResultGroup = Pick<GroupResult, 'results'>;

export interface GroupedResult<Group extends ResultGroup = GroupResult> {
  group: Group;
  result: RequestResult;
}

export interface FailureCause<Group extends ResultGroup = GroupResult> {
  /** The results that have the same error or first failed check, in run order. */
  failures: [GroupedResult<Group>, ...GroupedResult<Group>[]];
  /** The failed and skipped results whose `blockedBy` names one of `failures`, in run order. */
  blocked: GroupedResult<Group>[];
}

export function isFailure({ outcome, uncheckedError }: RequestResult): boolean {
  return outcome === 'failed' || outcome === 'error' || uncheckedError !== undefined;
}

/** Assigns each failed or blocked result of `groups` to one cause. Causes are in order of first occurrence. */
export function groupFailuresByCause<Group extends ResultGroup>(groups: readonly Group[]): FailureCause<Group>[] {
  const causes = new Map<string, FailureCause<Group>>();
  for (const group of groups) {
    const causesByPath = new Map<string, FailureCause<Group>>();
    for (const result of group.results) {
      const entry = { group, result };
      const blockingCause = result.blockedBy && causesByPath.get(result.blockedBy.path);
      if (blockingCause) blockingCause.blocked.push(entry);
      else if (isFailure(result)) {
        const key = getCauseKey(result);
        causes.get(key)?.failures.push(entry);
        causesByPath.set(result.path, causes.getOrInsert(key, { failures: [entry], blocked: [] }));
      }
    }
  }
  return [...causes.values()];
}

/** Equal checks in different files have different keys, because two endpoints can fail for different reasons. */
function getCauseKey({ path, error, checks, response }: RequestResult): string {
  if (error) return JSON.stringify([error.code, error.message, error.place]);
  const check = checks.find(({ status }) => status === 'fail');
  return check?.cause ?? JSON.stringify([check?.place ?? path, check?.description, response?.status]);
}
