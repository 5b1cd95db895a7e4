import { type Endpoint, isPlainRead, type KeyGroup } from '../analysis/endpoint.ts';
import type { Binding } from '../inputs/bindings.ts';
import { EVIDENCE, findEvidence } from '../resources/matching.ts';
import type { Resource } from '../resources/resource.ts';
import type { PlanContext } from './context.ts';
import { generateSafeBindings } from './execution.ts';

export interface ItemRequest {
  endpoint: Endpoint;
  binding: Binding;
}

/** Yields the requests that read or delete `resource` itself, in descending order of confidence. */
export function* findItemRequests(
  context: PlanContext,
  resource: Resource,
  role: 'read' | 'delete',
): Generator<ItemRequest> {
  const candidates = context.catalog.listEndpointsByRole(role).flatMap((endpoint) => {
    const isApplicable = endpoint.isItem && (role === 'delete' || isPlainRead(endpoint));
    const evidence = isApplicable && findEvidence(resource, endpoint.keyGroups.at(-1) as KeyGroup);
    return evidence ? [{ endpoint, rank: EVIDENCE.indexOf(evidence) }] : [];
  });
  for (const { endpoint } of candidates.sort((left, right) => left.rank - right.rank)) {
    const bindings = generateSafeBindings(context, { endpoint, scope: endpoint.operation.key, target: resource });
    yield* bindings.filter((binding) => addressesResource(endpoint, binding)).map((binding) => ({ endpoint, binding }));
  }
}

/** Whether the request addresses the last resource in `binding` rather than an association of that resource. */
export function addressesResource({ isItem }: Endpoint, binding: Binding): boolean {
  const last = binding.at(-1);
  if (!isItem || last?.source !== 'resource' || !last.isCertain) return false;
  if (last.evidence === 'key-noun' || last.evidence === 'hint') return false;
  return binding.slice(0, -1).every(({ resource }) => !resource || last.resource.parents.includes(resource));
}
