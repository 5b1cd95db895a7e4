import type { GroupResult, RunResult } from '@kennel/bruno-engine';
import { getRunnerSummary } from '@usebruno/common/runner';
import type { Omissions } from '../common/omissions.ts';
import { createRunExtension } from './extension.ts';
import { type BruResult, toBruParseFailure, toBruResult } from './results.ts';

type BruSummary = ReturnType<typeof getRunnerSummary>;
type Iteration = Pick<GroupResult, 'name' | 'index' | 'iterationIndex' | 'results' | 'error' | 'missingRequests'>;

const EMPTY_GROUP: Iteration = { index: 0, results: [], missingRequests: [] };

/**
 * Renders the format of `bru run --reporter-json`: an array with one entry per iteration or group.
 * The concatenated chunks equal `JSON.stringify(iterations, null, 2)`.
 */
export function* renderJsonReport(run: RunResult, omissions: Omissions): Generator<string> {
  const groups = run.groups.filter(hasStarted);
  const extension = createRunExtension(run, new Set(groups));
  // A shard without a group still needs an entry, in which `mergeReports` finds its `shard`.
  const entries = groups.length === 0 && run.shard ? [EMPTY_GROUP] : groups;
  yield '[';
  for (const [index, group] of entries.entries()) {
    yield index === 0 ? '\n' : ',\n';
    yield* renderIteration(run, group, omissions);
    // The format has no run-level object, so the run's fields are stored in the first array entry.
    if (index === 0 && run.contract) yield `,\n    "contract": ${stringifyAtDepth(run.contract, 2)}`;
    if (index === 0) yield `,\n    "kennel": ${stringifyAtDepth(extension, 2)}`;
    yield '\n  }';
  }
  yield entries.length === 0 ? ']' : '\n]';
}

/** Omits the closing brace. */
function* renderIteration(run: RunResult, group: Iteration, omissions: Omissions): Generator<string> {
  const iterationIndex = group.iterationIndex ?? group.index;
  // An iterator, not an array, so that each result is converted, and its bodies are read, only when it is serialized.
  const results = Iterator.concat(
    group.results.values().map((result) => toBruResult(result, run.collection.root, iterationIndex, omissions)),
    run.parseFailures.map(toBruParseFailure),
    listGroupErrors(group),
  );
  const summary = getRunnerSummary([]);
  yield `  {\n    "iterationIndex": ${iterationIndex},\n    "results": [`;
  for (const result of results) {
    yield `${summary.totalRequests === 0 ? '' : ','}\n      ${stringifyAtDepth(result, 3)}`;
    addToSummary(summary, result);
  }
  yield `${summary.totalRequests === 0 ? '' : '\n    '}],\n    "summary": ${stringifyAtDepth(summary, 2)}`;
}

/** Serializes `value` with the indentation that it has when nested `depth` levels deep. */
function stringifyAtDepth(value: object, depth: number): string {
  return JSON.stringify(value, null, 2).replaceAll('\n', `\n${'  '.repeat(depth)}`);
}

function addToSummary(summary: BruSummary, result: BruResult): void {
  const counts = getRunnerSummary([result] as unknown as Parameters<typeof getRunnerSummary>[0]);
  for (const key of Object.keys(counts) as (keyof BruSummary)[]) summary[key] += counts[key];
}

// `bru` omits the iterations that follow a call to `stopExecution`.
function hasStarted({ results }: GroupResult): boolean {
  return results.length === 0 || results.some(({ skipReason }) => skipReason !== 'stopExecution');
}

/** Converts missing requests and the group `error` to `error` results, so that the summary counts them. */
function listGroupErrors({ name = '', error, missingRequests }: Iteration): BruResult[] {
  const errors = missingRequests.map(({ request }) => ({
    path: request,
    error: { code: 'NOT_FOUND' as const, message: 'No such request' },
  }));
  return [...errors, ...(error ? [{ path: name, error }] : [])].map((failure) => ({
    ...toBruParseFailure(failure),
    status: 'error',
    skipped: undefined,
  }));
}
