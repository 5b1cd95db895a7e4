import type { RequestResult } from '../results.ts';

/** Whether `outcome` fails the run under `bru` too. */
export function hasFailedOutcome({ outcome }: Pick<RequestResult, 'outcome'>): boolean {
  return outcome === 'failed' || outcome === 'error';
}

/** Whether `result` makes `summary.ok` false. */
export function isUnsuccessful(result: Pick<RequestResult, 'outcome' | 'uncheckedError'>): boolean {
  return hasFailedOutcome(result) || (result.outcome === 'passed' && result.uncheckedError !== undefined);
}
