import { truncateText } from '@kennel/bruno-core';
import { describeFailure, type FailureCause, type GroupedResult } from '@kennel/bruno-reporters';
import { takeWithinBudget } from './size-limit.ts';
import type { ToolResult } from './view.ts';

const MAX_MESSAGE_CHARS = 200;
const MAX_VARIABLES = 5;

/** Returns undefined if each cause has one result, since `causes` would then repeat the results. */
export function formatCauses(causes: FailureCause[], maxChars: number): ToolResult[] | undefined {
  const countResults = ({ failures, blocked }: FailureCause): number => failures.length + blocked.length;
  if (causes.every((cause) => countResults(cause) === 1)) return undefined;
  const largestFirst = causes.toSorted((left, right) => countResults(right) - countResults(left));
  return takeWithinBudget(largestFirst.map(formatCause), maxChars);
}

function formatCause({ failures, blocked }: FailureCause): ToolResult {
  const [{ result }] = failures;
  const variables = listUnsetVariables(blocked);
  return {
    path: result.path,
    error: truncateText(describeFailure(result).summary, MAX_MESSAGE_CHARS),
    failures: failures.length,
    blocked: blocked.length || undefined,
    unsetVariables: variables.length ? variables.slice(0, MAX_VARIABLES) : undefined,
  };
}

function listUnsetVariables(blocked: GroupedResult[]): string[] {
  return [...new Set(blocked.flatMap(({ result }) => result.blockedBy?.variable ?? []))];
}
