import type { EndpointCatalog } from '../analysis/catalog.ts';
import type { Endpoint } from '../analysis/endpoint.ts';
import type { Binding, GroupBinding } from '../inputs/bindings.ts';
import { listKeyNouns } from '../resources/nouns.ts';

/** The safety rule: whether a request to `endpoint` with `binding` mutates only resources that the suite created. */
export function isSafeBinding(endpoint: Endpoint, binding: Binding, catalog: EndpointCatalog): boolean {
  if (endpoint.role === 'read') return true;
  if (endpoint.role === 'create') return isSafeCreation(endpoint, binding, catalog);
  const target = binding.at(-1);
  if (endpoint.role === 'unsafe' || endpoint.role === 'unsupported' || !target) return false;
  const parents = binding.slice(0, -1);
  if (target.source === 'literal') return parents.length > 0 && parents.every(isOwnedBinding);
  return isOwnedBinding(target) && parents.every((parent) => isOwnedBinding(parent) || isParentBinding(parent, target));
}

function isSafeCreation(endpoint: Endpoint, binding: Binding, catalog: EndpointCatalog): boolean {
  const parents = endpoint.isItem ? binding.slice(0, -1) : binding;
  const key = endpoint.isItem ? binding.at(-1) : undefined;
  const hasOwnedParent = parents.some(isOwnedBinding);
  // A PUT with a key that was not generated could overwrite an existing resource.
  const addsToOwnedParent = hasOwnedParent && (endpoint.operation.method === 'POST' || key?.source === 'literal');
  if (key && key.source !== 'new-name' && !isOwnedBinding(key) && !addsToOwnedParent) return false;

  // A pre-existing parent is allowed only if the suite cannot create a parent and the creation is reversible.
  const isReversible =
    hasOwnedParent || catalog.listCollectionEndpoints(endpoint.collectionPath, 'delete').some(({ isItem }) => isItem);
  const isConstantBinding = ({ group, source }: GroupBinding) =>
    source === 'literal' || !catalog.findCreator(group, listKeyNouns(group));
  return parents.every(
    (parent) =>
      isOwnedBinding(parent) ||
      (isReversible && isConstantBinding(parent) && !parent.resource?.isOwned) ||
      isAncestor(parent, parents),
  );
}

function isOwnedBinding(bound: GroupBinding): boolean {
  return bound.source === 'resource' && bound.resource.isOwned && bound.isCertain;
}

/** Whether the binding is the parent of `child`. A `literal` parent is a user-supplied key used to create `child`. */
function isParentBinding({ resource, source }: GroupBinding, child: GroupBinding): boolean {
  return resource ? child.resource?.parents.includes(resource) === true : source === 'literal';
}

function isAncestor(parent: GroupBinding, binding: Binding): boolean {
  return binding
    .slice(binding.indexOf(parent) + 1)
    .some((child) => isOwnedBinding(child) && isParentBinding(parent, child));
}
