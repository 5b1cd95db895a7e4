import { isSameNoun, splitWords } from '../analysis/names.ts';
import type { Shape } from '../analysis/shape.ts';
import { ID_WORDS } from '../analysis/vocabulary.ts';
import { type Field, isAssignable, type Resource } from './resource.ts';

const ID_FIELDS = ['id', 'uuid', 'uid', 'guid'];
const NUMBER_FIELDS = ['number', 'index', 'iid'];
const NAME_FIELDS = ['name', 'slug', 'key', 'login', 'username', 'handle', 'code', 'path', 'title'];

/** Lists the fields of `resource` that can be the value of an argument called `name`, the most likely first. */
export function rankFields(resource: Resource, name: string, shape: Shape): Field[] {
  const words = splitWords(name);
  const fullName = words.join('');
  const listQualifiedNames = (names: string[]) =>
    names.flatMap((field) => [field, ...resource.nouns.map((noun) => noun + field)]);
  const ids = listQualifiedNames(ID_FIELDS);
  const isId = words.some((word) => ID_WORDS.has(word));
  const isNumber = words.some((word) => NUMBER_FIELDS.includes(word));
  const identifiers = isNumber
    ? [...NUMBER_FIELDS, ...ids]
    : isId || shape.isNumeric || shape.keywords.format === 'uuid'
      ? [...ids, ...NUMBER_FIELDS, ...listQualifiedNames(NAME_FIELDS)]
      : [...listQualifiedNames(NAME_FIELDS), ...ids];
  const names = [fullName, ...listUnqualifiedNames(words, resource.nouns), ...identifiers];
  const suffixed = resource.fields.filter(
    (field) => !field.name.includes('.') && field.isUnique && field.name.endsWith('name'),
  );
  return [...new Set([...selectFields(resource, names), ...suffixed])].filter((field) => isAssignable(field, shape));
}

/** Lists the identifiers of the related resource that `resource` embeds under `name`, such as `owner.login`. */
export function rankEmbeddedFields(resource: Resource, name: string, shape: Shape): Field[] {
  const words = splitWords(name);
  const isId = ID_WORDS.has(words.at(-1) ?? '') || shape.isNumeric;
  const prefixes = [words.join(''), words.slice(0, -1).join(''), words.at(-1)];
  const names = prefixes.flatMap((prefix) => (isId ? ID_FIELDS : NAME_FIELDS).map((field) => `${prefix}.${field}`));
  return selectFields(resource, isId && words.length > 1 ? [words.join(''), ...names] : names).filter((field) =>
    isAssignable(field, shape),
  );
}

/** Returns the fields that identify `resource` in a list, the most reliable first. */
export function listIdentifiers(resource: Resource): Field[] {
  const ids = ID_FIELDS.flatMap((field) => [field, ...resource.nouns.map((noun) => noun + field)]);
  const unique = resource.fields.filter(({ isUnique, name }) => isUnique && !name.includes('.') && !/id$/.test(name));
  return [...new Set([...selectFields(resource, ids), ...unique])];
}

/** Strips the type name prefix from an argument name: `bookIsbn` yields `isbn`. */
function listUnqualifiedNames(words: string[], nouns: string[]): string[] {
  return words.flatMap((_, index) => {
    const qualifier = words.slice(0, index).join('');
    return nouns.some((noun) => isSameNoun(noun, qualifier)) ? [words.slice(index).join('')] : [];
  });
}

function selectFields({ fields }: Resource, names: string[]): Field[] {
  return names.flatMap((name) => fields.find((field) => field.name === name) ?? []);
}
