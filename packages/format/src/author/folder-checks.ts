import { basename } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { distance } from 'fastest-levenshtein';
import { getFolderTitle } from '../collection/resolve-folder.ts';
import { createRequestModel } from '../fields/change.ts';
import { createInvalidFieldError } from '../fields/values.ts';
import type { Collection } from '../model/collection.ts';
import { inherit } from '../rules/inherit.ts';

const MIN_MISSPELLED_LENGTH = 4;

/** Throws if the new folder name `name` is a probable misspelling of an entry in `folders`. */
export function assertNotMisspelled(collection: Collection, name: string, folders: string[]): void {
  const candidates = folders.filter((path) =>
    [basename(path), getFolderTitle(collection, path)].some(
      (knownName) => knownName && isMisspelling(name, String(knownName)),
    ),
  );
  if (candidates.length === 0) return;
  throw new KennelError('NOT_FOUND', `The collection has no folder "${name}" there, but has one with a similar name.`, {
    candidates,
    remedy: 'Use the candidate. For a new folder of this name, first call modify_folder with create: true.',
  });
}

/**
 * Throws if an ancestor of `folder` defines auth: Bruno ignores mode `none` on a folder, so that auth would still be
 * sent.
 */
export function assertAuthNoneIsEffective(collection: Collection, folder: string): void {
  // A sibling request of `folder` inherits exactly the auth of the folder's ancestors.
  const { authFrom } = inherit(collection, { path: folder, model: createRequestModel({}) });
  if (!authFrom) return;
  throw createInvalidFieldError(
    `Auth none on a folder has no effect in Bruno: ${folder} would still send the auth of ${authFrom}.`,
    {
      remedy: `Set auth to none on each request in the folder, or move the auth from ${authFrom} to the folders that need it. To remove only the folder's own auth, use the type inherit.`,
    },
  );
}

/**
 * Whether `name` and `knownName` differ only in case and punctuation, or by one edit in one word. `v1` and `v2` are
 * distinct names.
 */
function isMisspelling(name: string, knownName: string): boolean {
  const [words = [], knownWords = []] = [name, knownName].map((text) => text.toLowerCase().match(/\p{L}+|\d+/gu) ?? []);
  if (words.length === 0) return false;
  if (words.join('') === knownWords.join('')) return true;
  const differences = words.flatMap((word, index) => (word === knownWords[index] ? [] : [[word, knownWords[index]]]));
  const [word = '', knownWord = ''] = differences[0] ?? [];
  if (words.length !== knownWords.length || differences.length > 1 || /\d/.test(word)) return false;
  return Math.max(word.length, knownWord.length) >= MIN_MISSPELLED_LENGTH && isOneEditApart(word, knownWord);
}

/** One edit is an insertion, a deletion, a substitution or a transposition. */
function isOneEditApart(a: string, b: string): boolean {
  const sortLetters = (word: string): string => [...word].sort().join('');
  return distance(a, b) <= (sortLetters(a) === sortLetters(b) ? 2 : 1);
}
