import { hasCommonNoun, toNoun } from '../analysis/names.ts';
import { ID_WORDS, NAME_WORDS, USER_ROLES } from '../analysis/vocabulary.ts';
import { rankEmbeddedFields, rankFields } from '../resources/field-ranking.ts';
import { listDescribedNouns, listReferencedNouns } from '../resources/nouns.ts';
import { createFieldTemplate, type Resource } from '../resources/resource.ts';
import { getItemShape, type Input, type InputContext } from './input.ts';

const MAX_REFERENCED_RESOURCES = 3;

/** Whether the input's name ends in an id suffix. */
export function isIdInput({ words }: Input): boolean {
  return ID_WORDS.has(words.at(-1) ?? '');
}

/** Whether `input` is the name of the resource being created rather than a reference to another resource. */
export function isNewResourceName(input: Input, { endpoint }: InputContext): boolean {
  const { words, name } = input;
  if (endpoint.role !== 'create' || !(NAME_WORDS.has(words.at(-1) ?? '') || isIdInput(input))) return false;
  // The `username` of a new member references an existing user.
  if (words.length === 1)
    return !(name === 'username' && USER_ROLES.has(endpoint.noun) && endpoint.keyGroups.length > 0);
  const isOwnType = hasCommonNoun(listReferencedNouns(name).slice(0, 1), [endpoint.noun]);
  return words[0] === 'new' || (isOwnType && !endpoint.addsByReference);
}

/** Lists the resource types that the input may refer to. */
export function listInputNouns(input: Input, context: InputContext): string[] {
  const { permittedValues, type } = getItemShape(input);
  if (permittedValues || type === 'boolean' || type === 'object' || isNewResourceName(input, context)) return [];
  const nouns = listReferencedNouns(input.name);
  if (nouns.length > 0 || !isIdInput(input)) return nouns;
  // An unqualified `id` or `ids` references the type named by the enclosing property or the path.
  const enclosingName = input.path.slice(1, -1).findLast((key) => typeof key === 'string');
  if (enclosingName) return listReferencedNouns(enclosingName);
  const segments = context.endpoint.collectionPath.split('/{}').at(-1)?.split('/') ?? [];
  return segments.reverse().map((segment) => toNoun([segment]));
}

/** Yields the templates of the resources that the input's name refers to, the most likely first. */
export function* generateReferences(input: Input, context: InputContext): Generator<unknown> {
  const shape = getItemShape(input);
  const nouns = listInputNouns(input, context);
  const resources = new Set(nouns.flatMap((noun) => listReferableResources(noun, context)));
  const fieldLists = Array.from(resources.values().take(MAX_REFERENCED_RESOURCES), (resource) =>
    rankFields(resource, input.name, shape),
  );
  const usesEmbedded = context.isLive && nouns.length > 0 && !isIdInput(input);
  const embedded = usesEmbedded ? context.resources.flatMap((each) => rankEmbeddedFields(each, input.name, shape)) : [];
  const fields = [fieldLists[0]?.[0], embedded[0], ...fieldLists.map(([first]) => first), fieldLists[0]?.[1]];
  for (const field of new Set(fields)) if (field) yield createFieldTemplate(field, shape);
}

/**
 * Yields unverified candidates from the types at the start of the description: "the base branch" yields a
 * branch of a resource in the path, and that resource's `default_branch`.
 */
export function* generateDescribedReferences(input: Input, context: InputContext): Generator<unknown> {
  const shape = getItemShape(input);
  if (!context.isLive || shape.type !== 'string') return;
  const isApplicable = ({ isOwned, parents }: Resource) =>
    isOwned ? parents.some((parent) => context.resources.includes(parent)) : parents.length === 0;
  for (const noun of listDescribedNouns(input.description)) {
    const resource =
      noun === context.endpoint.noun ? undefined : listReferableResources(noun, context).find(isApplicable);
    if (!resource) continue;
    const named = context.resources.flatMap(({ fields }) => fields.filter(({ name }) => name.endsWith(noun)));
    for (const field of [...rankFields(resource, input.name, shape).slice(0, 1), ...named])
      yield createFieldTemplate(field, shape);
  }
}

/** Lists referable resources. A write may reference existing data only in a creation, if the type has no creator. */
function listReferableResources(noun: string, { pool, catalog, endpoint, resources }: InputContext): Resource[] {
  const permitsExisting =
    endpoint.role === 'read' || (endpoint.role === 'create' && !catalog.findCreatorOfType([noun]));
  const hasUnboundParent = ({ parents }: Resource) => parents.some((parent) => !resources.includes(parent));
  return (permitsExisting ? pool.all : pool.owned)
    .filter((resource) => !resource.isAssociation && hasCommonNoun(resource.nouns, [noun]))
    .sort(
      (left, right) =>
        Number(right.isOwned) - Number(left.isOwned) ||
        Number(hasUnboundParent(left)) - Number(hasUnboundParent(right)),
    );
}

/** Returns the type that a required `input` references, if no resource of that type is available yet. */
export function findMissingType(input: Input, context: InputContext, waitsForNames: boolean): string[] | undefined {
  const { catalog, userValues, endpoint } = context;
  if (!input.isRequired || userValues.get(endpoint, input.name) !== undefined) return undefined;
  const nouns = listInputNouns(input, context);
  if (nouns.length === 0 || !(waitsForNames || isIdInput(input))) return undefined;
  const creator = catalog.findCreatorOfType(nouns);
  const isObtainable = creator ? creator !== endpoint : isIdInput(input) && catalog.hasType(nouns);
  return isObtainable && generateReferences(input, context).next().done ? nouns : undefined;
}
