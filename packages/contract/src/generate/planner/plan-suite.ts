import { EndpointCatalog } from '../analysis/catalog.ts';
import type { Endpoint } from '../analysis/endpoint.ts';
import { RESTRICTION_NOUNS } from '../analysis/vocabulary.ts';
import type { UserValues } from '../inputs/user-values.ts';
import { ResourcePool } from '../resources/pool.ts';
import type { Resource } from '../resources/resource.ts';
import type { Executor } from '../steps/executor.ts';
import { STAGES, type Stage, type Step } from '../steps/step.ts';
import { createDeletionTargets, deleteResources, isDeleted } from './cleanup.ts';
import type { Finding, PlanContext } from './context.ts';
import { planEndpoints } from './exercise.ts';
import { addNegativeCases } from './negative-cases.ts';
import { explainUnreachedEndpoint, type Unreached } from './unreached.ts';
import { addUnsafeSteps } from './unsafe-steps.ts';

export interface PlanOptions {
  executor: Executor;
  userValues: UserValues;
  seed: number;
  /** Maximum number of requests, excluding cleanup. */
  maxRequestCount: number;
}

export interface Plan {
  /** In execution order. */
  steps: Step[];
  /** Every resource that was created, including by a request that is not in `steps`. */
  resources: Resource[];
  /** The step that permanently deleted each resource. */
  deletions: Map<Resource, Step>;
  unreached: Map<Endpoint, Unreached>;
  findings: Finding[];
  /** The error that interrupted planning. If set, the plan is incomplete, but cleanup has run. */
  interruption?: { error: unknown };
}

/** Plans the requests to `endpoints` in dependency order: create, read and update, then delete. */
export async function planSuite(endpoints: Endpoint[], { maxRequestCount, ...options }: PlanOptions): Promise<Plan> {
  const context: PlanContext = {
    ...options,
    catalog: new EndpointCatalog(endpoints),
    pool: new ResourcePool(),
    isLive: options.executor.isLive,
    stage: 'create',
    steps: [],
    successes: new Map(),
    failures: new Map(),
    missingTypes: new Map(),
    failedRequests: new Map(),
    survivors: new Set(),
    deletions: new Map(),
    findings: new Map(),
    remainingRequestCount: maxRequestCount,
  };
  let interruption: Plan['interruption'];
  const recordInterruption = (error: unknown) => {
    interruption ??= { error };
  };
  await planStages(context).catch(recordInterruption);
  enterStage(context, 'cleanup');
  await deleteResources(context, !interruption).catch(recordInterruption);

  const unreachedEndpoints = endpoints.filter((endpoint) => !context.successes.has(endpoint));
  const unreached = new Map(
    unreachedEndpoints.map((endpoint) => [endpoint, explainUnreachedEndpoint(context, endpoint)]),
  );
  enterStage(context, 'unsafe');
  addUnsafeSteps(
    context,
    unreachedEndpoints.filter((endpoint) => unreached.get(endpoint)?.cause === 'unsafe'),
  );
  const { deletions, survivors, findings, pool } = context;
  for (const resource of survivors) deletions.delete(resource);
  return {
    steps: assignStepStages(context),
    resources: pool.owned,
    deletions,
    unreached,
    findings: [...findings.values()],
    interruption,
  };
}

/** Lists the resources that remain after a run of `plan` in which the steps that satisfy `hasSucceeded` succeeded. */
export function listUndeletedResources({ resources, deletions }: Plan, hasSucceeded = (_: Step) => true): Resource[] {
  const hasDeletion = (resource: Resource) => deletions.has(resource) && hasSucceeded(deletions.get(resource) as Step);
  return resources.filter((resource) => hasSucceeded(resource.origin) && !isDeleted(resource, hasDeletion));
}

async function planStages(context: PlanContext): Promise<void> {
  const [creates, reads, updates, actions] = (['create', 'read', 'update', 'action'] as const).map((role) =>
    context.catalog.listEndpointsByRole(role),
  ) as [Endpoint[], Endpoint[], Endpoint[], Endpoint[]];
  // These reads discover the resources that exist before the first create request.
  await planEndpoints(
    context,
    reads.filter(
      ({ keyGroups, parameters, body }) =>
        keyGroups.length === 0 &&
        !body?.shape.keywords.required.length &&
        !parameters.some(({ isRequired }) => isRequired),
    ),
    true,
  );
  // A restricting resource would cause other requests to fail, so it is created last.
  const permissive = creates.filter(({ noun, isItem }) => !(isItem && RESTRICTION_NOUNS.has(noun)));
  do {
    await planEndpoints(context, permissive, true);
    await planEndpoints(context, permissive);
  } while (await planEndpoints(context, reads));
  await createDeletionTargets(context);

  enterStage(context, 'update');
  await planEndpoints(context, updates.toReversed());
  enterStage(context, 'negative');
  for (const endpoint of context.catalog.endpoints) await addNegativeCases(context, endpoint);
  // An action may close or archive its resource, so actions run late, on child resources before parents.
  enterStage(context, 'action');
  await planEndpoints(
    context,
    actions.toSorted((left, right) => right.keyGroups.length - left.keyGroups.length),
  );
  await planEndpoints(context, [...creates, ...reads, ...updates, ...actions]);
}

function enterStage(context: PlanContext, stage: Stage): void {
  context.stage = stage;
  context.failedRequests.clear();
}

/** Moves the reads that no step depends on to their own stage, and removes the negative cases of unreached endpoints. */
function assignStepStages({ steps, successes }: PlanContext): Step[] {
  for (const step of steps) {
    const isIndependentRead = step.endpoint.role === 'read' && !step.title && step.captures.length === 0;
    if (step.stage === 'create' && isIndependentRead) step.stage = 'read';
  }
  return steps
    .filter(({ stage, endpoint }) => stage !== 'negative' || successes.has(endpoint))
    .sort((left, right) => STAGES.indexOf(left.stage) - STAGES.indexOf(right.stage));
}
