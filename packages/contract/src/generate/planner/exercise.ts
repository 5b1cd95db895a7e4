import type { Endpoint } from '../analysis/endpoint.ts';
import { listBoundResources } from '../inputs/bindings.ts';
import type { Resource } from '../resources/resource.ts';
import { isRecord } from '../steps/json-path.ts';
import { checkState, verifyListMembership } from './checks.ts';
import type { PlanContext } from './context.ts';
import { undoCreation } from './deletion.ts';
import { addressesResource } from './item-requests.ts';
import { findSuccessfulRequest, type SearchQuery, type SearchResult } from './search.ts';

/**
 * Plans a request for each of `endpoints` that has not succeeded, and iterates while any succeeds, because a response
 * may supply another endpoint's inputs. This orders the steps by dependency. Returns whether any endpoint succeeded.
 */
export async function planEndpoints(
  context: PlanContext,
  endpoints: Endpoint[],
  waitsForNames = false,
): Promise<boolean> {
  const initialCount = context.successes.size;
  for (let previousCount = -1; previousCount < context.successes.size;) {
    previousCount = context.successes.size;
    for (const endpoint of endpoints) {
      if (!context.successes.has(endpoint))
        await planEndpoint(context, { endpoint, scope: endpoint.operation.key, waitsForNames });
    }
  }
  return context.successes.size > initialCount;
}

/** Adds a successful request and its verification steps to the suite. Returns the created resource, if any. */
export async function planEndpoint(context: PlanContext, query: SearchQuery): Promise<Resource | undefined> {
  const result = await findSuccessfulRequest(context, {
    ...query,
    onFailure: (failure) => undoCreation(context, failure),
  });
  if (!result) return undefined;
  const { step, binding, outcome } = result;
  const { role } = step.endpoint;
  if (role === 'create') return recordCreation(context, result);
  if (role === 'update' && addressesResource(step.endpoint, binding)) await recordUpdate(context, result);
  if (role === 'read') {
    if (context.isLive) context.pool.recordListedIds(step.endpoint, outcome.body);
    context.pool.addExistingResource(step, outcome.body, listBoundResources(binding));
  }
  return undefined;
}

async function recordCreation(
  context: PlanContext,
  { step, binding, outcome }: SearchResult,
): Promise<Resource | undefined> {
  const resource = context.pool.addCreatedResource(step, outcome, listBoundResources(binding));
  if (!resource) return undefined;
  // Status 202 means asynchronous processing, so the effect cannot be verified yet.
  if (outcome.status === 202) return resource;
  await checkState(context, resource, step);
  await verifyListMembership(context, resource, step);
  return resource;
}

async function recordUpdate(context: PlanContext, { step, binding, outcome }: SearchResult): Promise<void> {
  const resource = binding.at(-1)?.resource as Resource;
  const { body } = step.values;
  const isMerged = step.endpoint.operation.method !== 'PUT' && isRecord(resource.state) && isRecord(body);
  resource.state = isMerged ? { ...(resource.state as object), ...body } : body;
  context.pool.refreshFields(resource, step, outcome.body);
  if (outcome.status !== 202) await checkState(context, resource, step);
}
