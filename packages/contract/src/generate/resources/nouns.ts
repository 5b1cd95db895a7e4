import type { Argument, KeyGroup } from '../analysis/endpoint.ts';
import { listSuffixNouns, splitWords, toNoun } from '../analysis/names.ts';
import { ID_WORDS, NAME_WORDS, USER_ROLES } from '../analysis/vocabulary.ts';

const SCHEMA_SUFFIXES = /^(response|dto|model|schema|read|out|output|detail|details|info|result|resource|entity|v\d+)$/;
const DESCRIBED_WORD_COUNT = 4;
const JOINED_SUFFIX = /^(.{3,})(names?|id)$/;

type GroupNouns = Record<'named' | 'described', string[]>;

const nounsByGroup = new WeakMap<KeyGroup, GroupNouns>();

/** Lists the types that an argument called `name` can refer to: `parentTaskId` yields `parenttask` and `task`. */
export function listReferencedNouns(name: string): string[] {
  const words = splitWords(name);
  const lastWord = words.at(-1) ?? '';
  const hasSuffix = ID_WORDS.has(lastWord) || (words.length > 1 && NAME_WORDS.has(lastWord));
  const stem = JOINED_SUFFIX.exec(lastWord)?.[1];
  const nouns = listSuffixNouns(hasSuffix ? words.slice(0, -1) : words);
  return addUserNoun(stem && !hasSuffix ? [...nouns, stem] : nouns);
}

/** Lists the resource types that the keys of `group` can reference, excluding the type inferred from its path. */
export function listKeyNouns(group: KeyGroup): string[] {
  return getGroupNouns(group).named;
}

/** Returns the resource types inferred from the name of the last key of `group`, and from its description only. */
export function getGroupNouns(group: KeyGroup): GroupNouns {
  return nounsByGroup.getOrInsertComputed(group, () => {
    const { name, description } = group.keys.at(-1) as Argument;
    const described = listDescribedNouns(description);
    const isUser = USER_ROLES.has(group.noun) || described[1] === 'username';
    return { named: [...listReferencedNouns(name), ...(isUser ? ['user'] : [])], described };
  });
}

/** Lists the words and word pairs at the start of `description` as candidate resource types. */
export function listDescribedNouns(description: string): string[] {
  const words = splitWords(description).slice(0, DESCRIBED_WORD_COUNT);
  return words.flatMap((word, index) => [word + (words[index + 1] ?? ''), word]);
}

/** Returns the type that a schema called `schemaName` describes: `FlowRunResponse` yields `flowrun`. */
export function getSchemaNoun(schemaName: string): string {
  return toNoun(
    splitWords(schemaName.split('.').at(-1) ?? '').filter((word, index) => index === 0 || !SCHEMA_SUFFIXES.test(word)),
  );
}

function addUserNoun(nouns: string[]): string[] {
  return nouns.some((noun) => USER_ROLES.has(noun)) ? [...nouns, 'user'] : nouns;
}
