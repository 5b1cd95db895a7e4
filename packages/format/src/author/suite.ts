import { findNearestNames, KennelError } from '@kennel/bruno-core';
import type { FileWriteResult } from '../edit/change-set.ts';
import { editCollection, type WriteOptions } from '../edit/transaction.ts';
import { createInvalidFieldError } from '../fields/values.ts';
import type { Collection } from '../model/collection.ts';
import { type NewRequest, planRequests } from './requests.ts';

export interface Suite {
  folder: string;
  /** Creates a missing `folder` even if its name is similar to an existing folder name. */
  create?: boolean;
  requests: NewRequest[];
  /** Pairs of request names: `from` runs before `to`. */
  dependencies?: { from: string; to: string }[];
}

/**
 * Writes the requests of `suite` to one folder in one transaction, in the given order as constrained by `dependencies`.
 */
export function createSuite(
  collection: Collection,
  suite: Suite,
  options: WriteOptions = {},
): Promise<FileWriteResult[]> {
  return editCollection(collection, options, (changeSet, locked) =>
    planRequests(changeSet, locked, sortSuiteRequests(suite), suite),
  );
}

function sortSuiteRequests({ requests, dependencies = [] }: Suite): NewRequest[] {
  const byName = new Map(requests.map((request) => [request.name, request]));
  const repeated = requests.find((request) => byName.get(request.name) !== request);
  if (repeated) throw createInvalidFieldError(`Two requests are named "${repeated.name}".`);
  const unknown = dependencies.flatMap(({ from, to }) => [from, to]).find((name) => !byName.has(name));
  if (unknown !== undefined) {
    throw new KennelError('REQUEST_NOT_FOUND', `A dependency names "${unknown}", which is not in the suite.`, {
      candidates: findNearestNames(unknown, byName.keys()),
    });
  }

  const ordered = new Set<string>();
  function visitRequest(name: string, dependents: string[]): void {
    if (ordered.has(name)) return;
    if (dependents.includes(name)) {
      const cycle = [name, ...dependents.slice(0, dependents.indexOf(name) + 1)].join(' -> ');
      throw new KennelError('DEPENDENCY_CYCLE', `The dependencies form a cycle: ${cycle}.`, {
        remedy: 'Remove one of them.',
      });
    }
    for (const { from, to } of dependencies) if (to === name) visitRequest(from, [name, ...dependents]);
    ordered.add(name);
  }
  // `sequence` only determines the traversal order, so it cannot override a dependency.
  const last = Number.MAX_SAFE_INTEGER;
  for (const { name } of requests.toSorted((a, b) => (a.sequence ?? last) - (b.sequence ?? last)))
    visitRequest(name, []);
  return [...ordered].map((name) => ({ ...(byName.get(name) as NewRequest), sequence: undefined }));
}
