import { isAbsolute, join, relative } from 'node:path';
import type { RunResult } from '@kennel/bruno-engine';

/** Rebases each absolute `place.file` in `run` onto `newRoot`, because CI runners can have different checkout paths. */
export function relocateRun(run: RunResult, newRoot: string): void {
  const { root } = run.collection;
  if (root === newRoot) return;
  const resultOwners = run.groups
    .flatMap(({ results }) => results)
    .flatMap(({ error, checks, operationCalls = [] }) => [
      error,
      ...checks,
      ...operationCalls.flatMap(({ violations }) => violations),
    ]);
  for (const owner of [...resultOwners, ...[...run.groups, ...run.parseFailures].map(({ error }) => error)]) {
    const place = owner?.place;
    if (place && isAbsolute(place.file)) place.file = join(newRoot, relative(root, place.file));
  }
}
