import { expect } from 'vitest';
import type { CaseObservation } from './outcome.ts';
import { countProbes } from './probes.ts';
import type { Case } from './scenario.ts';

function classifyOutcome({ wire, results, checks }: CaseObservation): string {
  const [firstResult] = results;
  if (!firstResult) return 'not run';
  if (firstResult.status !== 'pass') return firstResult.status;
  if (checks.some((check) => check.description?.endsWith('Script Error'))) return 'script error';
  return wire.length > 0 ? 'sent' : 'sent to no server';
}

/** Asserts that `bru` produced the case's declared outcome, because two empty results would also compare equal. */
export function expectDeclaredOutcome(
  observation: CaseObservation,
  { outcome, expectedRequest, pre, post, tests, raw, assert = [] }: Case,
): void {
  const diagnostics = JSON.stringify([observation.results[0]?.error, observation.checks.at(-1)]);
  expect(classifyOutcome(observation), `under bru: ${diagnostics}`).toBe(
    outcome?.replace('pre-request ', '') ?? 'sent',
  );
  if (expectedRequest) expect(observation.wire.at(-1), 'under bru').toMatchObject(expectedRequest);
  if (outcome || raw) return;
  const probeChecks = observation.checks.filter((check) => check.description?.includes(' => '));
  const assertionChecks = observation.checks.filter((check) => check.lhsExpr !== undefined);
  const executionCount = observation.results.filter((result) => result.status === 'pass').length;
  expect(probeChecks, 'probes under bru').toHaveLength(executionCount * countProbes([pre, post, tests].join()));
  expect(assertionChecks, 'assertions under bru').toHaveLength(
    executionCount * assert.filter((line) => !line.startsWith('~')).length,
  );
}
