import type { Endpoint } from '../analysis/endpoint.ts';
import { listBoundResources } from '../inputs/bindings.ts';
import type { Resource } from '../resources/resource.ts';
import type { PlanContext } from './context.ts';
import { deleteResource } from './deletion.ts';
import { generateSafeBindings } from './execution.ts';
import { planEndpoint } from './exercise.ts';
import { addressesResource } from './item-requests.ts';
import { findSuccessfulRequest } from './search.ts';

/** Creates an additional resource for each additional DELETE endpoint of the same resource type. */
export async function createDeletionTargets(context: PlanContext): Promise<void> {
  const claimed = new Set<Resource>();
  for (const endpoint of context.catalog.listEndpointsByRole('delete')) {
    const scope = endpoint.operation.key;
    const targets = generateSafeBindings(context, { endpoint, scope })
      .filter((binding) => addressesResource(endpoint, binding))
      .map((binding) => binding.at(-1)?.resource as Resource)
      .toArray();
    const [first] = targets;
    if (!first || first.isAssociation) continue;
    const spareQuery = {
      endpoint: first.producer,
      scope: `${first.producer.operation.key} > for ${scope}`,
      preferred: first.parents,
    };
    claimed.add(targets.find((target) => !claimed.has(target)) ?? (await planEndpoint(context, spareQuery)) ?? first);
  }
}

/** Deletes owned resources in reverse creation order, each after its subresources and associations. */
export async function deleteResources(context: PlanContext, isExercising: boolean): Promise<void> {
  const resources = context.pool.owned.toReversed();
  const partDeletions = isExercising ? groupSubresourceDeletions(context) : undefined;
  for (const resource of resources) {
    for (const endpoint of partDeletions?.get(resource) ?? []) {
      if (!context.successes.has(endpoint))
        await findSuccessfulRequest(context, { endpoint, scope: endpoint.operation.key });
    }
    await deleteResource(context, resource, isExercising);
  }
  // Retry failed deletions: the cause may have been an uninferred reference from a resource that is now deleted.
  context.failedRequests.clear();
  for (const resource of resources) {
    if (context.isLive && !isDeleted(resource, (each) => context.deletions.has(each)))
      await deleteResource(context, resource, isExercising);
  }
}

/** A resource is assumed to be deleted with its parent. */
export function isDeleted(resource: Resource, hasDeletion: (resource: Resource) => boolean): boolean {
  return [resource, ...resource.parents].some(hasDeletion);
}

/** Groups the DELETE endpoints that do not target a created resource by the newest resource in their path. */
function groupSubresourceDeletions(context: PlanContext): Map<Resource | undefined, Endpoint[]> {
  const endpoints = context.catalog.listEndpointsByRole('delete').toReversed();
  return Map.groupBy(endpoints, (endpoint) => {
    const binding = generateSafeBindings(context, { endpoint, scope: endpoint.operation.key }).next().value;
    if (!binding || addressesResource(endpoint, binding)) return undefined;
    return context.pool.owned.findLast((resource) => listBoundResources(binding).includes(resource));
  });
}
