import type { Argument, Endpoint, KeyGroup } from '../analysis/endpoint.ts';
import { type ResourceKey, rankResourceKeys } from '../resources/key-ranking.ts';
import { listKeyNouns } from '../resources/nouns.ts';
import { createFieldTemplate, type Resource } from '../resources/resource.ts';
import { setPathValue } from '../steps/json-path.ts';
import type { RequestValues } from '../steps/step.ts';
import type { ValueSources } from './input.ts';
import { generateUniqueValues } from './unique-values.ts';
import { resolveUserValue } from './user-templates.ts';

const MAX_BINDINGS_PER_GROUP = 4;

/** The key values of one group and their source. */
export type GroupBinding = { group: KeyGroup; values: unknown[] } & (
  | ({ source: 'resource' } & ResourceKey)
  | { source: 'new-name' | 'literal'; resource?: undefined }
);

/** One entry for each key group of an endpoint. */
export type Binding = GroupBinding[];

export interface BindingQuery {
  endpoint: Endpoint;
  /** Namespace that makes generated names unique to this request. */
  scope: string;
  /** If set, the last key group is bound only to this resource. */
  target?: Resource;
  /** The resources to try first. Default: the parents of `target`. */
  preferred?: Resource[];
}

/** Yields the key bindings of an endpoint in descending order of likelihood, without safety checks. */
export function* generateBindings(query: BindingQuery, sources: ValueSources, bound: Binding = []): Generator<Binding> {
  const group = query.endpoint.keyGroups[bound.length];
  if (!group) return yield bound;
  for (const candidate of generateGroupBindings(query, group, bound, sources).take(MAX_BINDINGS_PER_GROUP)) {
    yield* generateBindings(query, sources, [...bound, candidate]);
  }
}

export function listBoundResources(binding: Binding): Resource[] {
  return binding.flatMap(({ resource }) => resource ?? []);
}

export function getKeyValues(binding: Binding): RequestValues {
  const entries = binding.flatMap(({ group, values }) =>
    group.keys.map((key, index) => ({ key, value: values[index] })),
  );
  return entries.reduce(
    (all, { key, value }) => setPathValue(all, [key.location, key.name], value) as RequestValues,
    {},
  );
}

function* generateGroupBindings(
  query: BindingQuery,
  group: KeyGroup,
  bound: Binding,
  sources: ValueSources,
): Generator<GroupBinding> {
  const { endpoint, scope, target } = query;
  const isLast = bound.length === endpoint.keyGroups.length - 1;
  const resources = bindResources(query, group, bound, sources);
  if (isLast && target) return yield* resources;

  const createsKey = isLast && endpoint.role === 'create' && endpoint.isItem;
  // A global user value applies to many operations, so it is not used as the name of a new resource.
  const isForOperation = group.keys.some(({ name }) => sources.userValues.getOperationValues(endpoint).has(name));
  if (isForOperation || !createsKey) yield* bindUserValues(query, group, sources);
  if (!createsKey) {
    yield* resources;
    if (endpoint.role === 'read') yield* bindExamples(group, sources);
  } else if (isAssociationKey(group, sources)) {
    yield* resources.filter(({ evidence, resource }) => evidence !== 'collection' && !resource.producer.isItem);
  } else {
    yield* bindNewName(group, `${sources.seed} ${scope}`);
    yield* resources.filter(({ evidence }) => evidence === 'hint');
  }
}

function* bindResources(
  { endpoint, target, preferred = target?.parents ?? [] }: BindingQuery,
  group: KeyGroup,
  bound: Binding,
  { pool, catalog, isLive }: ValueSources,
): Generator<GroupBinding & ResourceKey> {
  const isPinned = target !== undefined && bound.length === endpoint.keyGroups.length - 1;
  const matches = pool.matchIndex.listMatches(group).filter(({ resource }) => !isPinned || resource === target);
  const query = { group, parents: listBoundResources(bound), preferred, includesGuesses: isLive };
  for (const key of rankResourceKeys(matches, query, catalog)) {
    const values = key.fields.map((field, index) => createFieldTemplate(field, (group.keys[index] as Argument).shape));
    yield { ...key, group, source: 'resource', values };
  }
}

/** Whether a new item's key references a resource in another collection, as in `PUT /teams/{id}/members/{user}`. */
function isAssociationKey(group: KeyGroup, { catalog }: ValueSources): boolean {
  const creator = catalog.findCreatorOfType([group.noun, ...listKeyNouns(group)]);
  return creator !== undefined && creator.collectionPath !== group.collectionPath;
}

function bindUserValues(
  { endpoint, scope }: BindingQuery,
  group: KeyGroup,
  { userValues, pool }: ValueSources,
): GroupBinding[] {
  const values = group.keys.flatMap(({ name }) => {
    const value = userValues.get(endpoint, name);
    return value === undefined ? [] : resolveUserValue(value, scope, pool);
  });
  return values.length === group.keys.length ? [{ group, source: 'literal', values }] : [];
}

function bindNewName(group: KeyGroup, scope: string): GroupBinding[] {
  const values = group.keys.map(
    ({ name, shape }) => generateUniqueValues(name, shape, `${scope} ${name}`).next().value,
  );
  return values.includes(undefined) ? [] : [{ group, source: 'new-name', values }];
}

/** Binds example keys, which are likely to exist only if the API has no creator for the resource type. */
function bindExamples(group: KeyGroup, { catalog, isLive }: ValueSources): GroupBinding[] {
  const values = group.keys.map(
    ({ examples, shape }) => examples[0] ?? shape.keywords.examples?.[0] ?? shape.keywords.default,
  );
  const isUsable = values.every((value) => value !== undefined && !String(value).includes('{{'));
  return isUsable && (isLive || !catalog.findCreator(group)) ? [{ group, source: 'literal', values }] : [];
}
