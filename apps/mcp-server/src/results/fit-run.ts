import type { RequestResult, RunResult } from '@kennel/bruno-engine';
import { groupFailuresByCause, isFailure } from '@kennel/bruno-reporters';
import { formatCauses } from './causes.ts';
import { formatFailuresOnly, READ_RESPONSE_HINT } from './fit-failures.ts';
import { formatRequestResult } from './request.ts';
import { formatGroup, formatResultLine, formatRun, isRootFailure } from './run.ts';
import { measureJson } from './size-limit.ts';
import type { ResultView, ToolResult } from './view.ts';

// Reserved for `omitted` and the fields that the caller adds.
const RESERVED_CHARS = 200;
/** A brief result omits passing results without warnings if their count exceeds this limit. */
const MAX_RESULT_LINES = 10;

export interface RunBudget {
  maxChars: number;
  /** Limits each result that is not a root failure to one line, even if `maxChars` allows more. */
  isBrief: boolean;
}

/** Formats one result, and describes the omitted fields. */
type Stage = [formatResult: (result: RequestResult) => ToolResult, omission?: string];

/**
 * Formats `run` in at most `maxChars` of JSON. Omits, in order: the bodies and headers of passing requests, their
 * tests, the passing and blocked results, and the detail of later failures. Counts are always complete.
 */
export function fitRun(run: RunResult, fullView: ResultView, { maxChars, isBrief }: RunBudget): ToolResult {
  const failureCauses = groupFailuresByCause(run.groups);
  const causes = formatCauses(failureCauses, maxChars / 5);
  const remainingChars = maxChars - RESERVED_CHARS - (causes ? measureJson({ causes }) : 0);
  for (const [formatResult, omission] of isBrief ? listBriefStages(run, fullView) : listDetailedStages(fullView)) {
    const formatted = formatAllResults(run, formatResult, remainingChars);
    if (formatted) return { causes, ...formatted, omitted: omission && `${omission} ${READ_RESPONSE_HINT}` };
  }
  return { causes, ...formatFailuresOnly(run, failureCauses, fullView, remainingChars - RESERVED_CHARS) };
}

function listBriefStages({ groups }: RunResult, fullView: ResultView): Stage[] {
  const lineCount = groups.flatMap(({ results }) => results).filter((result) => !isRootFailure(result)).length;
  if (lineCount > MAX_RESULT_LINES) return [];
  const formatResult = (result: RequestResult): ToolResult =>
    isRootFailure(result) ? formatRequestResult(result, fullView) : formatResultLine(result);
  return [[formatResult, lineCount ? 'The detail of passing, skipped and blocked requests.' : undefined]];
}

function listDetailedStages(fullView: ResultView): Stage[] {
  const minimalView: ResultView = { ...fullView, bodyBytes: undefined, headerBytes: undefined, detail: false };
  const createStage = (passingView: ResultView, omission?: string): Stage => [
    (result) => formatRequestResult(result, isFailure(result) ? fullView : passingView),
    omission,
  ];
  return [
    createStage(fullView),
    createStage(minimalView, 'The bodies, headers and logs of passing requests.'),
    createStage({ ...minimalView, tests: 'failed' }, 'The bodies, headers, logs and tests of passing requests.'),
  ];
}

/**
 * Returns undefined as soon as the size exceeds `maxChars`, so that a large run is not formatted only to be measured.
 */
function formatAllResults(
  run: RunResult,
  formatResult: (result: RequestResult) => ToolResult,
  maxChars: number,
): ToolResult | undefined {
  const formattedRun = { ...formatRun(run), groups: [] as ToolResult[] };
  let remainingChars = maxChars - measureJson(formattedRun);
  for (const group of run.groups) {
    const included = { ...formatGroup(group, run.collection.root), results: [] as ToolResult[] };
    remainingChars -= measureJson(included);
    for (const result of group.results) {
      if (remainingChars < 0) return undefined;
      included.results.push(formatResult(result));
      remainingChars -= measureJson(included.results.at(-1));
    }
    formattedRun.groups.push(included);
  }
  return remainingChars < 0 ? undefined : formattedRun;
}
