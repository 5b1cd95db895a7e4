import { KennelError } from '@kennel/bruno-core';
import type { DataOptions, Row, RunOptions } from '../options.ts';
import type { RunResult } from '../results.ts';
import type { GroupVariables } from '../variables/group-variables.ts';
import type { RunContext } from './context.ts';
import { readRows } from './data-file.ts';
import type { PlannedGroup } from './planned-group.ts';
import { listRerunEntries } from './rerun.ts';
import { selectRequests } from './select.ts';
import { createSteps, resolveFixtures } from './steps.ts';

const MAX_RETRIES = 10;

export interface RunPlan {
  groups: PlannedGroup[];
  /** Whether the paths and filters matched no request, before `shard` applies. */
  emptySelection: boolean;
  shard?: RunResult['shard'];
}

export function createOptionsError(message: string, remedy?: string): KennelError {
  return new KennelError('INVALID_OPTIONS', message, { remedy });
}

/** Resolves the groups, rows and requests of the run before any request is sent. */
export async function planRun(
  run: RunContext,
  options: RunOptions,
  createVariables: (group: PlannedGroup) => Promise<GroupVariables>,
): Promise<RunPlan> {
  const { retries = 0, shard } = options;
  if (!Number.isInteger(retries) || retries < 0 || retries > MAX_RETRIES)
    throw createOptionsError(`retries must be an integer from 0 to ${MAX_RETRIES}`);
  const groups = await planGroups(run, options);
  const addPrerequisites =
    (options.prerequisites ?? options.rerunFailed)
      ? await (await import('./prerequisites.ts')).createPrerequisiteResolver(run.collection, options, createVariables)
      : undefined;
  if (addPrerequisites) {
    for (const group of groups)
      group.steps = (await addPrerequisites(group)).map((step, planIndex) => ({ ...step, planIndex }));
  }
  const emptySelection = groups.every(({ steps }) => steps.length === 0);
  // A rerun of a shard's failures is not sharded again, because that could select no request.
  if (!shard || options.rerunFailed?.shard) return { groups, emptySelection };
  const { selectShard } = await import('./shard.ts');
  const selected = await selectShard(groups, shard, { collection: run.collection, createVariables, addPrerequisites });
  return { groups: selected.groups, emptySelection, shard: { ...shard, planHash: selected.planHash } };
}

async function planGroups(run: RunContext, options: RunOptions): Promise<PlannedGroup[]> {
  if (options.groups && options.requests) {
    throw createOptionsError(
      'Both requests and groups were given',
      'Put the requests inside the groups, or leave the groups out.',
    );
  }
  const runRows =
    (await loadRows(run, options)) ??
    (options.iterations ? Array.from({ length: options.iterations }, () => ({})) : undefined);
  const groups = options.groups ?? [{ requests: options.requests, parallel: options.parallel && !runRows }];
  const fixtures = resolveFixtures(run.collection, options);
  const rerunEntries = options.rerunFailed && listRerunEntries(options.rerunFailed);

  const planned: PlannedGroup[] = [];
  let groupCount = 0;
  for (const group of groups) {
    const rows = (await loadRows(run, group)) ?? runRows;
    const selectSteps = (entries: string[] | undefined): Pick<PlannedGroup, 'selection' | 'steps'> => {
      const selection = selectRequests(run.collection, entries, options);
      return { selection, steps: createSteps(selection.requests, fixtures) };
    };
    const complete = selectSteps(group.requests);
    for (const [index, row] of (rows ?? [undefined]).entries()) {
      const planIndex = groupCount++;
      const entries = rerunEntries ? rerunEntries.get(planIndex) : 'all';
      if (!entries) continue;
      const label = { name: group.name, index: planned.length, iterationIndex: rows && index };
      const selected = entries === 'all' ? complete : selectSteps(entries);
      planned.push({ label, planIndex, options: group, ...selected, row, rowCount: rows?.length ?? 1 });
    }
  }
  if (rerunEntries && rerunEntries.size > planned.length)
    throw createOptionsError(
      'rerunFailed has a failure in a group or row that this run lacks',
      'Give the same groups and data as in that run.',
    );
  return planned;
}

async function loadRows({ findFile, policy }: RunContext, { data, dataFile }: DataOptions): Promise<Row[] | undefined> {
  if (data && dataFile) throw createOptionsError('Both data and dataFile were given', 'Give one of them.');
  const rows = dataFile ? await readRows(findFile(dataFile).path) : data;
  if (rows?.length === 0) throw createOptionsError('The data has no rows', 'Give at least one row, or leave data out.');
  if (rows && policy.maxRows && rows.length > policy.maxRows) {
    throw new KennelError('LIMIT_EXCEEDED', `The data has ${rows.length} rows, and the limit is ${policy.maxRows}`, {
      remedy: 'Run it in parts, or with `kennel run`.',
    });
  }
  return rows;
}
