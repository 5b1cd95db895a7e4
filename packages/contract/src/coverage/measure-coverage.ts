import type { Coverage, CoverageState, OperationCoverage, RequestResult } from '@kennel/bruno-engine';

type CoveredDocument = { operations: { key: string; tags: string[]; responses: { status: string }[] }[] };
type CoveredResult = Pick<RequestResult, 'outcome' | 'uncheckedError' | 'operationCalls'>;

/** Lists each operation and documented status of `document` as passed, failed or not exercised by `results`. */
export function measureCoverage(document: CoveredDocument, results: CoveredResult[], minPercent?: number): Coverage {
  const calls = results.flatMap(({ outcome, uncheckedError, operationCalls = [] }) =>
    operationCalls.map((call) => ({
      ...call,
      hasFailed: outcome === 'failed' || uncheckedError !== undefined || call.violations.some(({ known }) => !known),
    })),
  );
  const callsByOperation = Map.groupBy(calls, ({ operation }) => operation);
  const operations = document.operations.map(({ key, tags, responses }): OperationCoverage => {
    const ownCalls = callsByOperation.get(key) ?? [];
    return {
      operation: key,
      ...(tags.length > 0 && { tags }),
      state: getState(ownCalls),
      succeeded: ownCalls.some(({ status }) => status >= 200 && status < 300),
      statuses: responses.map(({ status }) => ({
        status,
        state: getState(ownCalls.filter(({ documentedStatus }) => documentedStatus === status)),
      })),
    };
  });
  const succeeded = operations.filter((operation) => operation.succeeded).length;
  return {
    percent: operations.length > 0 ? Math.floor((succeeded * 1000) / operations.length) / 10 : 0,
    ...(minPercent !== undefined && { minPercent }),
    operationCounts: { ...countStates(operations), succeeded },
    statusCounts: countStates(operations.flatMap(({ statuses }) => statuses)),
    operations,
  };
}

/** Compares the rounded `percent` with `minPercent`, so that the result agrees with the reported value. */
export function meetsMinimum({ percent, minPercent = 0 }: Coverage): boolean {
  return percent >= minPercent;
}

function getState(calls: { hasFailed: boolean }[]): CoverageState {
  if (calls.length === 0) return 'not-exercised';
  return calls.some(({ hasFailed }) => hasFailed) ? 'failed' : 'passed';
}

function countStates(items: { state: CoverageState }[]): Coverage['statusCounts'] {
  const counts = { total: items.length, passed: 0, failed: 0, 'not-exercised': 0 };
  for (const { state } of items) counts[state]++;
  return counts;
}
