import type { GroupResult, RequestResult, Summary } from '../results.ts';

type SummaryInput = Pick<GroupResult, 'results' | 'error' | 'missingRequests'>;

export function buildSummary(groups: SummaryInput[], durationMs: number): Summary {
  const results = groups.flatMap((group) => group.results);
  const countOutcome = (outcome: RequestResult['outcome']): number =>
    results.filter((result) => result.outcome === outcome).length;
  const checks = results.flatMap((result) => (result.outcome === 'skipped' ? [] : result.checks));
  const passedChecks = checks.filter(({ status }) => status === 'pass').length;
  const erroredGroupCount = groups.filter(({ error }) => error).length;
  const [passed, failed] = [countOutcome('passed'), countOutcome('failed') + countOutcome('error') + erroredGroupCount];
  const uncheckedErrors = results.filter(
    ({ outcome, uncheckedError }) => outcome === 'passed' && uncheckedError,
  ).length;
  const flaky = results.filter((result) => result.flaky).length;
  const selectedResults = results.filter(({ phase }) => phase === undefined);
  const blockedByPrompts =
    selectedResults.every(({ outcome }) => outcome === 'skipped') &&
    selectedResults.some(({ skipReason }) => skipReason === 'prompt');
  return {
    ok:
      passed > 0 &&
      !blockedByPrompts &&
      failed === 0 &&
      uncheckedErrors === 0 &&
      groups.every(({ missingRequests }) => missingRequests.length === 0),
    total: results.length + erroredGroupCount,
    passed,
    failed,
    skipped: countOutcome('skipped'),
    durationMs: Math.round(durationMs),
    tests: { total: checks.length, passed: passedChecks, failed: checks.length - passedChecks },
    requestsWithoutTests: results.filter(({ outcome, checks }) => outcome === 'passed' && checks.length === 0).length,
    uncheckedErrors,
    ...(flaky > 0 && { flaky }),
    ...(blockedByPrompts && { blockedByPrompts }),
  };
}
