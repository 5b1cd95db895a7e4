import type { Argument, KeyGroup } from '../analysis/endpoint.ts';
import { hasCommonNoun, normalizeName } from '../analysis/names.ts';
import { rankEmbeddedFields, rankFields } from './field-ranking.ts';
import { getGroupNouns, listKeyNouns, listReferencedNouns } from './nouns.ts';
import { type Field, isAssignable, type Resource } from './resource.ts';

/**
 * The evidence that a key group identifies a resource, in descending strength: a link, the same
 * collection, a type match in the path, a type match in the key name, or a heuristic: the resource has a field
 * with the key's name, or the key's description mentions its type.
 */
export const EVIDENCE = ['link', 'collection', 'path-noun', 'key-noun', 'hint'] as const;

export type Evidence = (typeof EVIDENCE)[number];

const GENERIC_KEY_NAMES = ['id', 'name', 'key', 'type'];
const MAX_FIELDS_PER_KEY = 3;

export interface Match {
  resource: Resource;
  evidence: Evidence;
}

/** Finds the resources that a key group may identify. Each pair is evaluated once, and equal groups share the result. */
export class MatchIndex {
  readonly #resources: Resource[] = [];
  readonly #entries = new Map<string, { evaluatedCount: number; matches: Match[] }>();

  addResource(resource: Resource): void {
    this.#resources.push(resource);
  }

  removeResource(resource: Resource): void {
    this.#resources.splice(this.#resources.indexOf(resource), 1);
    this.#entries.clear();
  }

  listMatches(group: KeyGroup): readonly Match[] {
    const signature = `${group.collectionPath} ${group.keys.at(-1)?.name} ${group.keys.at(-1)?.description}`;
    const entry = this.#entries.getOrInsert(signature, { evaluatedCount: 0, matches: [] });
    for (const resource of this.#resources.slice(entry.evaluatedCount)) {
      const evidence = findEvidence(resource, group);
      if (evidence) entry.matches.push({ resource, evidence });
    }
    entry.evaluatedCount = this.#resources.length;
    return entry.matches;
  }
}

export function findEvidence(resource: Resource, group: KeyGroup): Evidence | undefined {
  const { producer, nouns, isAssociation, fields } = resource;
  if (producer.links.some(({ collectionPath }) => collectionPath === group.collectionPath)) return 'link';
  if (producer.collectionPath === group.collectionPath) return 'collection';
  if (isAssociation) return undefined;
  if (hasCommonNoun(nouns, [group.noun]) || nouns[1] === nouns[0] + group.noun) return 'path-noun';
  if (hasCommonNoun(nouns, listKeyNouns(group))) return 'key-noun';
  if (hasCommonNoun(nouns.slice(0, 1), getGroupNouns(group).described)) return 'hint';
  const keyName = normalizeName(group.keys.at(-1)?.name ?? '');
  return !GENERIC_KEY_NAMES.includes(keyName) && fields.some(({ name }) => name === keyName) ? 'hint' : undefined;
}

/** Lists the candidate key tuples for `group` from `resource`, one field per key, in descending likelihood. */
export function listKeyFields(resource: Resource, group: KeyGroup, evidence: Evidence): Field[][] {
  const proven = resource.provenKeys.get(group.collectionPath);
  if (proven?.length === group.keys.length) return [proven];
  const findLinkedField = (keyIndex: number) => {
    const link = resource.producer.links.find(
      (each) => each.collectionPath === group.collectionPath && each.keyIndex === keyIndex,
    );
    return link && resource.fields.find(({ bodyPath }) => bodyPath === link.bodyPath.join('/'));
  };
  const qualifiers = group.keys
    .slice(0, -1)
    .map((key, index) => findLinkedField(index) ?? findQualifier(resource, key));
  if (!qualifiers.every((field) => field !== undefined)) return [];

  const { name, shape } = group.keys.at(-1) as Argument;
  const linked = findLinkedField(qualifiers.length);
  const ranked = rankFields(resource, name, shape).slice(0, evidence === 'hint' ? 1 : MAX_FIELDS_PER_KEY);
  return (linked ? [linked] : ranked).map((field) => [...qualifiers, field]);
}

/** Finds the field for a qualifying key that precedes the resource's key, such as `owner` in `{owner}/{name}`. */
function findQualifier(resource: Resource, { name, shape }: Argument): Field | undefined {
  const parent = [...resource.references, ...resource.parents].findLast(({ nouns }) =>
    hasCommonNoun(nouns, listReferencedNouns(name)),
  );
  return (
    resource.fields.find((field) => field.name === normalizeName(name) && isAssignable(field, shape)) ??
    rankEmbeddedFields(resource, name, shape)[0] ??
    (parent && rankFields(parent, name, shape)[0]) ??
    resource.provenKeys
      .values()
      .map(([first, second]) => second && first)
      .find((field) => field && isAssignable(field, shape))
  );
}
