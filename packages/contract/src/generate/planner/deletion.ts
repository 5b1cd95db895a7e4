import type { Endpoint } from '../analysis/endpoint.ts';
import { listBoundResources } from '../inputs/bindings.ts';
import type { Resource } from '../resources/resource.ts';
import { isSuccessStatus } from '../steps/step.ts';
import { checkAbsence, verifyListMembership } from './checks.ts';
import type { PlanContext } from './context.ts';
import { findItemRequests } from './item-requests.ts';
import { findSuccessfulRequest, type SearchResult } from './search.ts';

/** Deletes `resource`, preferring an endpoint that has not succeeded yet. If `isChecked`, verifies the deletion. */
export async function deleteResource(context: PlanContext, resource: Resource, isChecked: boolean): Promise<void> {
  const endpoints = new Set(findItemRequests(context, resource, 'delete').map(({ endpoint }) => endpoint));
  const hasSucceeded = (endpoint: Endpoint) => Number(context.successes.has(endpoint));
  // If `resource.origin` is not a suite step, the deletion is not added to the suite either.
  const isInSuite = context.steps.includes(resource.origin);
  const searchContext: PlanContext = isInSuite
    ? context
    : { ...context, stage: 'cleanup', steps: [], successes: new Map(), failures: new Map() };
  for (const endpoint of [...endpoints].sort((left, right) => hasSucceeded(left) - hasSucceeded(right))) {
    const scope = `${endpoint.operation.key} > ${resource.origin.id}`;
    const result = await findSuccessfulRequest(searchContext, { endpoint, scope, target: resource });
    if (!result) continue;
    context.deletions.set(resource, result.step);
    if (!isInSuite || !isChecked || result.outcome.status === 202) return;
    await checkAbsence(context, resource, result.step);
    return verifyListMembership(context, resource, result.step);
  }
}

/**
 * Deletes the resource of a create request that is not in the suite: a request that was invalid but accepted, or failed
 * with a server error or a timeout, possibly after it had stored the resource under its random name.
 */
export async function undoCreation(context: PlanContext, { step, binding, outcome }: SearchResult): Promise<void> {
  const isAccepted = isSuccessStatus(outcome.status);
  if (step.endpoint.role !== 'create' || !(isAccepted || outcome.status === 0 || outcome.status >= 500)) return;
  const evidence = isAccepted ? outcome : { ...outcome, status: 201, body: undefined, location: undefined };
  const resource = context.pool.addCreatedResource(step, evidence, listBoundResources(binding));
  if (!resource) return;
  // An accepted association may be identical to an association that the suite already created.
  if (!resource.isAssociation) await deleteResource(context, resource, false);
  if (!isAccepted || resource.isAssociation || context.deletions.has(resource)) context.pool.removeResource(resource);
}
