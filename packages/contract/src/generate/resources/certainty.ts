import type { EndpointCatalog } from '../analysis/catalog.ts';
import type { KeyGroup } from '../analysis/endpoint.ts';
import { hasCommonNoun, isSameNoun, normalizeName } from '../analysis/names.ts';
import type { Match } from './matching.ts';
import { listReferencedNouns } from './nouns.ts';
import type { Field, Resource } from './resource.ts';

interface KeyMatch extends Match {
  /** The field for the last key. */
  field: Field;
  /** Whether this field is the highest-ranked key candidate of the resource. */
  isBestField: boolean;
}

/**
 * Whether the key can identify only this resource in the collection of `group`. A sequential id from one
 * collection usually also exists in other collections, so writes require this check.
 */
export function isCertainMatch(match: KeyMatch, group: KeyGroup, catalog: EndpointCatalog): boolean {
  const { resource, evidence, field, isBestField } = match;
  if (evidence === 'link') return isBestField;
  const keyName = group.keys.at(-1)?.name ?? '';
  const keyNouns = listReferencedNouns(keyName);
  // In `/sessions/{userId}`, the key is not the id of a session, and other sessions may have the same value.
  const namesOtherType = !hasCommonNoun(keyNouns, [...resource.nouns, group.noun]) && catalog.hasType(keyNouns);
  if (namesOtherType && field.name !== normalizeName(keyName)) return false;
  if (field.isUnique) return true;
  if (!isBestField || evidence === 'hint') return false;
  if (evidence === 'collection') return !namesOtherType || resource.isAssociation;

  const creators = catalog.listCollectionEndpoints(group.collectionPath, 'create');
  if (creators.some(({ isItem, addsByReference }) => !isItem && !addsByReference)) return false;
  if (evidence === 'key-noun') return isSameNoun(resource.producer.noun, keyNouns[0] ?? '');
  return sharesIds(resource, group, catalog);
}

/** Whether a collection with the same noun as `resource` also shares its id space. */
function sharesIds({ producer }: Resource, { collectionPath }: KeyGroup, catalog: EndpointCatalog): boolean {
  const reader = catalog.listCollectionEndpoints(collectionPath, 'read').find(({ isItem }) => isItem);
  const [readName, producedName] = [reader, producer].map((endpoint) => endpoint?.responseShape?.name);
  if (readName && readName === producedName) return true;
  const isDeletable = (path: string) => catalog.listCollectionEndpoints(path, 'delete').some(({ isItem }) => isItem);
  if (!collectionPath.includes('{}') && isDeletable(collectionPath) && isDeletable(producer.collectionPath))
    return false;
  // `/comments` may be the flat view of `/tasks/{}/comments`, but `/auth/accounts` and `/billing/accounts` differ.
  const segments = new Set(collectionPath.split('/'));
  const producerSegments = new Set(producer.collectionPath.split('/'));
  const isNested = (outer: Set<string>, inner: Set<string>) => outer.has('{}') && inner.isSubsetOf(outer);
  return isNested(producerSegments, segments) || isNested(segments, producerSegments);
}
