import type { RunResult } from '@kennel/bruno-engine';

export const EXIT_CODES = { passed: 0, failed: 1, tooManyJumps: 3, interrupted: 130 };

/** Ignores `summary.ok`: as in `bru`, an HTTP error status fails the run only if a test or assertion fails. */
export function getExitCode({ summary, groups, parseFailures, cancelled, contract }: RunResult): number {
  if (cancelled) return EXIT_CODES.interrupted;
  if (groups.some(({ error }) => error?.code === 'TOO_MANY_JUMPS')) return EXIT_CODES.tooManyJumps;
  const incomplete =
    summary.blockedByPrompts ||
    parseFailures.length > 0 ||
    groups.some(({ missingRequests }) => missingRequests.length > 0);
  return summary.failed > 0 || incomplete || contract?.ok === false ? EXIT_CODES.failed : EXIT_CODES.passed;
}
