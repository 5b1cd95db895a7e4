import type { RequestResult } from '@kennel/bruno-engine';
import type { ToolResult } from './view.ts';

/** Formats the fields that describe how the run scheduled and repeated `result`. */
export function formatOrchestration(result: RequestResult): ToolResult {
  const { phase, blockedBy, attempts, retryReasons, flaky, pollAttempts } = result;
  return { phase, blockedBy, attempts, retryReasons, flaky, pollAttempts };
}
