import { toErrorData } from '@kennel/bruno-core';
import type { RequestFile } from '@kennel/bruno-format';
import type { RunOptions } from '../options.ts';
import type { RunResult } from '../results.ts';
import { maskWarnings } from '../secrets/mask-result.ts';
import { Session } from '../session/session.ts';
import type { LoadedEnvironment } from '../variables/environment.ts';
import { GroupVariables } from '../variables/group-variables.ts';
import type { RunContext } from './context.ts';
import { loadRunEnvironment } from './environment.ts';
import { EventDispatcher } from './events.ts';
import { GroupRun } from './group-run.ts';
import { planRun } from './plan.ts';
import type { PlannedGroup } from './planned-group.ts';
import { runPreflight } from './preflight.ts';
import { buildRunResult, type CompletedGroup } from './run-result.ts';
import { RunScheduler } from './scheduler.ts';
import { StartBarrier } from './start-barrier.ts';
import type { Step } from './steps.ts';

export async function runGroups(run: RunContext, options: RunOptions): Promise<RunResult> {
  const startedAt = new Date().toISOString();
  const environments = new Map<string | undefined, Promise<LoadedEnvironment>>();
  const getEnvironment = (name = options.environment): Promise<LoadedEnvironment> =>
    environments.getOrInsertComputed(name, () => loadRunEnvironment(run, { ...options, environment: name }));
  // An invalid environment in `options` rejects the call, and one in a group's options fails only that group.
  await getEnvironment();

  const session = options.session ?? new Session();
  const sharesSession = ({ label }: PlannedGroup): boolean =>
    !options.groups && (options.shareRowState ? !options.parallel : label.iterationIndex === undefined);
  const createVariables = async (plan: PlannedGroup): Promise<GroupVariables> =>
    new GroupVariables(run.variableSettings, {
      session: sharesSession(plan) ? session : session.copy(),
      environment: await getEnvironment(plan.options.environment),
      variables: { ...options.variables, ...plan.options.variables },
      row: plan.row,
      iteration: { index: plan.label.iterationIndex ?? 0, total: plan.rowCount },
    });

  const { groups: plans, emptySelection, shard } = await planRun(run, options, createVariables);
  const barrier = new StartBarrier(plans, options.parallel ?? false);
  const events = options.onEvent && new EventDispatcher(options.onEvent, run.masker);
  const scheduler = new RunScheduler(run, options, barrier, events);

  async function runGroup(plan: PlannedGroup): Promise<CompletedGroup> {
    const startTime = performance.now();
    const group: CompletedGroup = { plan, results: [], durationMs: 0 };
    try {
      if (plan.selection.error) throw plan.selection.error;
      group.variables = await createVariables(plan);
      await barrier
        .waitUntilReleased(plan)
        .catch((error: unknown) => (scheduler.haltReason ? undefined : Promise.reject(error)));
      await new GroupRun({ run, options, scheduler }, plan, group.variables, group.results).runSteps();
    } catch (error) {
      group.error = toErrorData(error);
    }
    barrier.recordGroupEnd(plan);
    return { ...group, durationMs: performance.now() - startTime };
  }

  if (options.approve || options.requestLogin) {
    // A group whose environment fails to load sends nothing, and `runGroup` reports its error.
    const requestsBySteps = new Map<Step[], RequestFile[]>();
    const batches = await Promise.allSettled(
      plans.map(async (plan) => ({
        variables: await createVariables(plan),
        // Rows share their `steps`, and the preflight analyzes each distinct array once.
        requests: requestsBySteps.getOrInsertComputed(plan.steps, (steps) => steps.map(({ request }) => request)),
      })),
    );
    // An error without a code, such as an exception from `approve`, rejects the call.
    for (const batch of batches)
      if (batch.status === 'rejected' && toErrorData(batch.reason).code === 'UNEXPECTED') throw batch.reason;
    await runPreflight(
      run,
      batches.flatMap((batch) => (batch.status === 'fulfilled' ? [batch.value] : [])),
    );
  }
  if (plans[0] && hasScripts(plans[0])) run.sandbox.warmUp();
  const total = plans.reduce((sum, { steps }) => sum + steps.length, 0);
  void events?.emitEvent({ type: 'run-start', groups: plans.length, total });

  const completed = options.parallel ? await Promise.all(plans.map(runGroup)) : await Array.fromAsync(plans, runGroup);
  const result = {
    startedAt,
    ...buildRunResult(run, options, completed, scheduler),
    ...(shard && { shard }),
    ...(emptySelection && { emptySelection }),
  };
  if (options.persistVariables) {
    const { persistVariables } = await import('./persist.ts');
    const groupVariables = completed.flatMap(({ variables }) => variables ?? []);
    const { warnings, warningDetails } = maskWarnings(run.masker, await persistVariables(run, groupVariables));
    result.warnings.push(...warnings);
    result.warningDetails.push(...warningDetails);
  }
  await events?.emitRunEnd(result);
  return result;
}

function hasScripts({ steps }: PlannedGroup): boolean {
  return steps.some(
    ({
      request: {
        model: { request },
      },
    }) => request.tests || request.script.req || request.script.res,
  );
}
