import type { EndpointCatalog } from '../analysis/catalog.ts';
import type { KeyGroup } from '../analysis/endpoint.ts';
import { hasCommonNoun } from '../analysis/names.ts';
import { isCertainMatch } from './certainty.ts';
import { EVIDENCE, listKeyFields, type Match } from './matching.ts';
import type { Field, Resource } from './resource.ts';

/** A resource and the fields that supply the key values of a group. */
export interface ResourceKey extends Match {
  fields: Field[];
  isCertain: boolean;
}

export interface KeyQuery {
  group: KeyGroup;
  /** The resources of the preceding groups. */
  parents: Resource[];
  preferred: Resource[];
  /** Whether to include heuristic matches, which only a live server can verify. */
  includesGuesses: boolean;
}

/** Yields the keys of the resources in `matches` that fit the query, the most likely first. */
export function* rankResourceKeys(
  matches: readonly Match[],
  query: KeyQuery,
  catalog: EndpointCatalog,
): Generator<ResourceKey> {
  const { group, parents, preferred, includesGuesses } = query;
  const ancestors = parents.flatMap((parent) => [parent, ...parent.parents]);
  const ranked = matches.flatMap((match) => {
    const { resource, evidence } = match;
    const isRelated =
      resource.parents.length === 0 ||
      parents.length === 0 ||
      ancestors.some((ancestor) => resource.parents.includes(ancestor));
    const isGuess = evidence === 'hint' || (!isRelated && evidence !== 'key-noun');
    if ((isGuess && !includesGuesses) || hasOtherParent(resource, parents)) return [];
    // Ranking penalties, in descending order of weight.
    const drawbacks = [
      !preferred.includes(resource),
      evidence === 'hint',
      !isRelated,
      !resource.isOwned,
      !resource.provenKeys.has(group.collectionPath),
    ];
    const penalty = drawbacks.reduce((sum, drawback) => sum * 2 + Number(drawback), 0);
    return [{ match, cost: penalty * EVIDENCE.length + EVIDENCE.indexOf(evidence) }];
  });
  for (const { match } of ranked.sort((left, right) => left.cost - right.cost)) {
    for (const [index, fields] of listKeyFields(match.resource, group, match.evidence).entries()) {
      const isCertain = isCertainMatch(
        { ...match, field: fields.at(-1) as Field, isBestField: index === 0 },
        group,
        catalog,
      );
      yield { ...match, fields, isCertain };
    }
  }
}

/** Whether `resource` has a parent of the same type as an entry of `parents`, but a different instance. */
function hasOtherParent(resource: Resource, parents: Resource[]): boolean {
  return parents.some(
    (parent) =>
      parent === resource ||
      (!resource.parents.includes(parent) && resource.parents.some(({ nouns }) => hasCommonNoun(nouns, parent.nouns))),
  );
}
