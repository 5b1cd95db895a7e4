import type { Argument, KeyGroup, Route } from './endpoint.ts';
import { normalizeName, splitWords, toNoun } from './names.ts';
import { CREATE_VERBS, DELETE_VERBS, NAME_WORDS, READ_VERBS, UPDATE_VERBS } from './vocabulary.ts';

const EXPRESSION = /\{([^}]+)\}/g;
const GENERIC_VERBS = READ_VERBS.union(CREATE_VERBS).union(UPDATE_VERBS).union(DELETE_VERBS);

/** Divides `path` into collections and the keys that select their items. A parameter with an `enum` is not a key. */
export function parseRoute(path: string, parameters: Argument[]): Route {
  const route: Route = { keyGroups: [], isItem: false, collectionPath: '', noun: '', lastWords: [] };
  let prefix = '';
  let previousNoun = '';
  let openGroup: KeyGroup | undefined;
  for (const segment of splitSegments(path)) {
    const names = Array.from(segment.matchAll(EXPRESSION), ([, name]) => name);
    const keys = names
      .flatMap((name) => parameters.find((parameter) => parameter.location === 'path' && parameter.name === name) ?? [])
      .filter(({ shape }) => !shape.permittedValues);
    if (keys.length > 0) {
      if (!openGroup && previousNoun && isKeySelector(route.lastWords, keys)) route.noun = previousNoun;
      openGroup ??= { collectionPath: prefix, noun: route.noun, keys: [] };
      if (openGroup.keys.length === 0) route.keyGroups.push(openGroup);
      openGroup.keys.push(...keys);
      route.isItem = true;
      prefix += '/{}';
      continue;
    }
    openGroup = undefined;
    route.lastWords = splitWords(segment.replaceAll(EXPRESSION, ''));
    const nounWords = route.lastWords.filter((word, index) => index > 0 || !GENERIC_VERBS.has(word));
    // A verb-only segment, as in `/books/create`, addresses the same resource as the preceding path.
    route.verb = nounWords.length === 0 && names.length === 0 ? route.lastWords[0] : undefined;
    if (route.verb) continue;
    prefix += `/${nounWords.join('') || '{}'}`;
    previousNoun = route.isItem ? '' : route.noun;
    Object.assign(route, { isItem: false, collectionPath: prefix, noun: toNoun(nounWords) || route.noun });
  }
  return route;
}

/** Whether the segment before `keys` is a key selector rather than a collection, as in `/books/by-isbn/{isbn}`. */
function isKeySelector(words: string[], keys: Argument[]): boolean {
  return (
    words[0] === 'by' ||
    (words.length === 1 && splitWords(keys.at(-1)?.name ?? '').at(-1) === words[0] && NAME_WORDS.has(words[0] ?? ''))
  );
}

/** Splits `path` into segments. A custom method (`{id}:cancel`) is a separate segment; a format suffix is ignored. */
function splitSegments(path: string): string[] {
  return path
    .replace(/\.(json|xml)$/, '')
    .split(/[/:](?![^{]*\})/)
    .filter(Boolean);
}

/** Finds the key of an operation that identifies its resource outside the path, as in `DELETE /books?id=1`. */
export function findKeyOutsidePath(route: Route, candidates: Argument[]): Argument | undefined {
  if (route.isItem) return undefined;
  return candidates.find(
    ({ name, location }) => location !== 'path' && ['id', `${route.noun}id`].includes(normalizeName(name)),
  );
}
