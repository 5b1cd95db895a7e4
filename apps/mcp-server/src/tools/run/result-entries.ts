import { join } from 'node:path';
import { findNearestNames, KennelError } from '@kennel/bruno-core';
import type { RequestResult } from '@kennel/bruno-engine';
import { isFailure } from '@kennel/bruno-reporters';
import type { CachedRun } from '../../context/run-cache.ts';
import { formatError } from '../../results/error.ts';
import { takeWithinBudget } from '../../results/size-limit.ts';
import type { ToolResult } from '../../results/view.ts';

export const PAGE_SIZE = 100;
const MAX_PAGE_CHARS = 11_000;

interface ResultEntry {
  /** The result's index in the run: `#0`, `#1`, … */
  id: string;
  group: number;
  result: RequestResult;
}

/** Selects the results that match `group` and `request`, with failures first. */
export function selectEntries(
  { root, groups }: CachedRun,
  group: string | number | undefined,
  request: string | undefined,
): ResultEntry[] {
  const selectedGroups = groups.filter(
    ({ name, index }) => group === undefined || name === group || String(index) === String(group),
  );
  if (selectedGroups.length === 0) {
    throw new KennelError('GROUP_NOT_FOUND', `The run has no group "${group}"`, {
      candidates: findNearestNames(
        String(group),
        groups.map(({ name, index }) => name ?? String(index)),
      ),
    });
  }
  const indexes = new Set(selectedGroups.map(({ index }) => index));
  const allEntries = groups
    .flatMap(({ index, results }) => results.map((result) => ({ group: index, result })))
    .map((entry, index) => ({ id: `#${index}`, ...entry }))
    .filter((entry) => indexes.has(entry.group));
  const listAliases = ({ id, result: { name, path } }: ResultEntry): string[] => [
    id,
    name,
    path,
    path.replace(/\.\w+$/, ''),
    path.replace(/[^/]*$/, () => name),
    join(root, path),
  ];
  const matches =
    request === undefined ? allEntries : allEntries.filter((entry) => listAliases(entry).includes(request));
  if (request !== undefined && matches.length === 0) {
    throw new KennelError('REQUEST_NOT_FOUND', `The run has no request "${request}"`, {
      candidates: findNearestNames(
        request,
        allEntries.map(({ result }) => result.path),
      ),
    });
  }
  return matches.sort((a, b) => Number(isFailure(b.result)) - Number(isFailure(a.result)));
}

export function formatEntryPage({ root, groups }: CachedRun, entries: ResultEntry[], offset: number): ToolResult {
  const groupErrors = groups.flatMap(({ index, error }) =>
    error ? { group: index, ...formatError(error, { root, textChars: 200 }) } : [],
  );
  const lines = entries.slice(offset, offset + PAGE_SIZE).map(({ id, group, result }) => ({
    id,
    group,
    path: result.path,
    outcome: result.outcome,
    uncheckedError: result.uncheckedError,
    status: result.response?.status,
    blockedBy: result.blockedBy,
  }));
  // `offset` applies to both lists, so the page ends where the first of them reaches `MAX_PAGE_CHARS`.
  const getPageLength = (items: object[]): number => {
    const { length } = takeWithinBudget(items, MAX_PAGE_CHARS);
    return length < items.length ? length : PAGE_SIZE;
  };
  const pageLength = Math.min(getPageLength(lines), getPageLength(groupErrors.slice(offset, offset + PAGE_SIZE)));
  const end = offset + pageLength;
  return {
    total: entries.length,
    next_offset: end < Math.max(entries.length, groupErrors.length) ? end : undefined,
    results: lines.slice(0, pageLength),
    groupErrors: groupErrors.length ? groupErrors.slice(offset, end) : undefined,
  };
}
