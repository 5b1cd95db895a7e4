import type { Check, GroupResult, RequestResult } from '@kennel/bruno-engine';
import { describeBlocker, formatCheckDetails, formatContextLines } from '../common/failures.ts';
import { formatErrorLines, formatLocation } from '../common/messages.ts';

export interface TestCase {
  name: string;
  /** `details` is the element's text. It repeats `message`, because GitLab displays only the text. */
  outcome?: { type: 'failure' | 'error' | 'skipped'; message: string; details?: string };
  /** The reason for each failed attempt of a flaky request. */
  retryReasons?: string[];
}

const STAGE_ORDER: Check['stage'][] = ['assertion', 'pre-request', 'tests', 'post-response', 'contract'];
const UNCHECKED_CASE: TestCase = {
  name: 'Request verifies something',
  outcome: { type: 'skipped', message: 'The request ran, but has no test or assertion' },
};

export function listRequestCases(result: RequestResult, group: GroupResult, root: string): TestCase[] {
  const { outcome, error, checks, flaky, retryReasons } = result;
  const formatDetails = (lines: (string | undefined)[]): string =>
    [describeBlocker(result), ...lines, ...formatContextLines(result, group)].filter(Boolean).join('\n');
  if (error && outcome !== 'skipped') {
    const lines = formatErrorLines(error, root);
    return [createErrorCase(lines, formatDetails(lines))];
  }
  const cases = STAGE_ORDER.flatMap((stage) => checks.filter((check) => check.stage === stage)).map(
    (check): TestCase => {
      const { assertion, description, status, place } = check;
      const name = assertion ? `${assertion.expression} ${assertion.text}` : description;
      if (status === 'pass') return { name };
      const details = formatDetails([...formatCheckDetails(check), place && `at ${formatLocation(place, root)}`]);
      return { name, outcome: { type: 'failure', message: check.error ?? '', details } };
    },
  );
  if (outcome === 'skipped') return cases;
  const [first = UNCHECKED_CASE, ...others] = cases;
  return [flaky ? { ...first, retryReasons } : first, ...others];
}

export function createErrorCase(lines: string[], details = lines.join('\n')): TestCase {
  return { name: 'Test suite has no errors', outcome: { type: 'error', message: lines[0] ?? '', details } };
}
