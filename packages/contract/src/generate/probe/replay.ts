import { Session } from '@kennel/bruno-engine';
import type { Plan } from '../planner/plan-suite.ts';
import type { Outcome } from '../steps/executor.ts';
import { expectsSuccess, isExpectedStatus, isSuccessStatus, type Step } from '../steps/step.ts';
import type { ProbeClient } from './client.ts';

export interface Replay {
  /** The outcome of each step that was sent. */
  outcomes: Map<Step, Outcome>;
  interruption?: Plan['interruption'];
}

/** Replays the safe `steps` in a new session. After an error, only cleanup steps run. */
export async function replaySteps(steps: Step[], client: ProbeClient): Promise<Replay> {
  const replay: Replay = { outcomes: new Map() };
  const session = new Session();
  for (const step of steps) {
    const isDeletion = step.stage === 'cleanup' && step.endpoint.role === 'delete';
    if (step.stage === 'unsafe' || (replay.interruption && !isDeletion)) continue;
    try {
      const outcome = await client.send(step, session);
      if (outcome) replay.outcomes.set(step, outcome);
    } catch (error) {
      replay.interruption ??= { error };
      if (step.stage === 'cleanup') break;
    }
  }
  return replay;
}

/** Removes from `plan` the steps and assertions that failed in `replay`. Returns whether all passed. */
export function removeUnstableSteps(plan: Plan, { outcomes }: Replay): boolean {
  const removed = new Set<Step>();
  for (const step of plan.steps.filter(({ stage }) => stage !== 'unsafe')) {
    const outcome = outcomes.get(step);
    const isOtherSuccess = outcome && expectsSuccess(step) && isSuccessStatus(outcome.status);
    if (!outcome || !(isOtherSuccess || isExpectedStatus(step, outcome.status))) {
      removed.add(step);
      continue;
    }
    if (!isExpectedStatus(step, outcome.status)) step.expectedStatus = '2xx';
    step.assertions = step.assertions.filter((assertion) => !outcome.failedAssertions.includes(assertion));
  }
  plan.steps = plan.steps.filter((step) => !removed.has(step));

  const reached = new Set(plan.steps.filter(expectsSuccess).map(({ endpoint }) => endpoint));
  for (const step of removed) {
    const outcome = outcomes.get(step);
    const message = outcome ? `${outcome.status} ${outcome.message}`.trim() : 'A request that it depends on failed.';
    if (expectsSuccess(step) && !reached.has(step.endpoint))
      plan.unreached.set(step.endpoint, { cause: 'unstable', message });
  }
  // Removing a failed or read-only request does not affect other steps.
  return removed
    .values()
    .every((step) =>
      step.endpoint.role === 'read' ? step.captures.length === 0 : !isSuccessStatus(outcomes.get(step)?.status ?? 0),
    );
}
