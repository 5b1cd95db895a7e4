import { parseRoute } from './responses.ts';
import type { IndexedCase } from './scenario.ts';
import type { Ports, ReceivedRequest } from './servers.ts';

export interface Check {
  status: string;
  error?: string;
  description?: string;
  lhsExpr?: string;
  rhsExpr?: string;
}

export const CHECK_LISTS = [
  'preRequestTestResults',
  'postResponseTestResults',
  'assertionResults',
  'testResults',
] as const;

/** The result of a single request in the JSON report. */
export interface Result extends Record<(typeof CHECK_LISTS)[number], Check[]> {
  test: { filename: string };
  status: string;
  error?: string | null;
  request: Record<string, unknown>;
  response: Record<string, unknown>;
  /** Kennel's extension, which `bru` does not write. */
  kennel?: unknown;
}

export interface RunOutcome {
  exit: number | null;
  output: string;
  report: { iterationIndex: number; results: Result[]; summary: Record<string, number>; kennel?: unknown }[];
  received: ReceivedRequest[];
  /** The collection's files that the run changed. */
  rewritten: string[];
  ports: Ports;
}

/** The traffic, results and checks of one case in one run. */
export interface CaseObservation {
  wire: ReceivedRequest[];
  results: Result[];
  checks: Check[];
}

export function observeCase(run: RunOutcome, { id, path }: IndexedCase): CaseObservation {
  const results = run.report
    .flatMap((iteration) => iteration.results)
    .filter(({ test }) => test.filename.replace(/\.\w+$/, '') === path);
  return {
    wire: run.received.filter((request) => parseRoute(request).id === id),
    results,
    checks: results.flatMap((result) => CHECK_LISTS.flatMap((list) => result[list] ?? [])),
  };
}
