import type { ErrorData, KennelWarning } from '@kennel/bruno-core';
import type { RunOptions } from '../options.ts';
import type { GroupResult, RunResult } from '../results.ts';
import { maskValue } from '../secrets/credentials.ts';
import { maskError, maskResult, maskWarnings } from '../secrets/mask-result.ts';
import type { UnmaskedResult } from '../shared/unmasked-result.ts';
import { unescapeTemplates } from '../templates/escapes.ts';
import { mapStrings } from '../templates/expand.ts';
import type { GroupVariables } from '../variables/group-variables.ts';
import type { RunContext } from './context.ts';
import type { PlannedGroup } from './planned-group.ts';
import type { RunScheduler } from './scheduler.ts';
import { buildSummary } from './summary.ts';

/** A group that has ended, before masking. */
export interface CompletedGroup {
  plan: PlannedGroup;
  variables?: GroupVariables;
  results: UnmaskedResult[];
  error?: ErrorData;
  durationMs: number;
}

/** Builds the `RunResult` and masks all results, after every secret of the run is registered. */
export function buildRunResult(
  run: RunContext,
  options: RunOptions,
  completed: CompletedGroup[],
  { bail, haltReason: halted }: RunScheduler,
): Omit<RunResult, 'startedAt'> {
  const { collection, masker } = run;
  const groups = completed.map((group) => buildGroupResult(run, group, options));
  const failures = new Map(
    completed.flatMap(({ plan }) => plan.selection.parseFailures.map(({ path, error }) => [path, error] as const)),
  );
  const summary = buildSummary(groups, performance.now() - run.startTime);
  const cancelled = halted === 'cancelled';

  const skipped = groups.flatMap(({ results }) => results).filter(({ skipReason }) => skipReason === 'bail').length;
  const contract = options.validators
    ?.find((validator) => validator.createReport)
    ?.createReport?.(groups.flatMap(({ results }) => results));
  return {
    collection: { name: collection.name, root: collection.root },
    summary: { ...summary, ok: summary.ok && failures.size === 0 && !cancelled && contract?.ok !== false },
    groups,
    ...(contract && { contract }),
    parseFailures: Array.from(failures, ([path, error]) => ({ path, error: maskError(masker, error) })),
    ...(bail && { bail: { ...bail, skipped } }),
    ...(cancelled && { cancelled }),
    ...maskWarnings(masker, listRunWarnings(run, options, completed, summary.total, bail !== undefined)),
  };
}

function listRunWarnings(
  { collection }: RunContext,
  options: RunOptions,
  completed: CompletedGroup[],
  requestCount: number,
  hasBailed: boolean,
): KennelWarning[] {
  const warnings: KennelWarning[] = [
    ...collection.warnings,
    ...completed.flatMap(({ variables }) => variables?.environment.warnings ?? []),
  ];
  for (const name of options.captureVariables ?? []) {
    if (!completed.some(({ variables }) => variables?.captured.has(name)))
      warnings.push({ code: 'VARIABLE_NOT_SET', message: `captureVariables: no script set "${name}".` });
  }
  if (requestCount === 0) {
    const message = options.rerunFailed ? 'The previous run has no failure to run again.' : 'No request was selected.';
    warnings.push({ code: 'NO_REQUEST_SELECTED', message });
  }
  if (hasBailed && completed.some(({ plan }) => options.parallel || plan.options.parallel)) {
    warnings.push({
      code: 'BAIL_IN_PARALLEL',
      message: 'bail skipped only the requests that had not started; those under way finished.',
    });
  }
  return [...new Map(warnings.map((warning) => [warning.message, warning])).values()];
}

function buildGroupResult(
  run: RunContext,
  { plan, variables, results, error, durationMs }: CompletedGroup,
  { captureVariables = [], shard, rerunFailed }: RunOptions,
): GroupResult {
  const captured = variables?.captured ?? new Map<string, unknown>();
  const group = {
    ...plan.label,
    ...((shard || rerunFailed) && { planIndex: plan.planIndex }),
    ...(plan.row && Object.keys(plan.row).length > 0 && { row: maskValue(run.masker, plan.row) }),
    environment: variables?.environment.name,
    results: results.map((result) => maskResult(run.masker, result)),
    error: error && maskError(run.masker, error),
    missingRequests: plan.selection.missing,
    capturedVariableNames: [...captured.keys()].map((name) => run.masker.maskString(name)),
    capturedVariables: Object.fromEntries(
      captureVariables
        .filter((name) => captured.has(name))
        .map((name) => [name, run.operatorSecrets.maskValue(mapStrings(captured.get(name), unescapeTemplates))]),
    ),
  };
  return { ...group, summary: buildSummary([group], durationMs) };
}
