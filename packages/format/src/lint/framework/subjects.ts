import { posix } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { ENVIRONMENTS_DIRECTORY, getSharedFileNames } from '../../collection/layout.ts';
import { catchKennelError } from '../../collection/read-file.ts';
import type { BrokenFile, Collection } from '../../model/collection.ts';
import type { DialectReaders } from '../../source/reader.ts';
import { memoize } from './memoize.ts';
import type { SettingsFile, Subject } from './rule.ts';

export type Unreadable = Pick<BrokenFile, 'path' | 'error'>;

export interface Subjects {
  readable: Subject[];
  unreadable: Unreadable[];
}

export const getAllSubjects: (collection: Collection) => Subjects = memoize(loadAllSubjects);

export function listSettingsFiles(collection: Collection): SettingsFile[] {
  return getAllSubjects(collection).readable.flatMap(({ kind, file }) => (kind === 'environment' ? [] : file));
}

/** Loads every file of `collection`, except the files that the listing classifies as foreign. */
function loadAllSubjects(collection: Collection): Subjects {
  const { requests, folders, broken } = collection.list();
  const subjects: Subjects = { readable: requests.map((file) => ({ kind: 'request', file })), unreadable: [...broken] };
  for (const folder of folders) {
    const subject = catchKennelError(() => loadSharedSubject(collection, folder));
    // `broken` already contains the folder files that do not parse.
    if (subject && !(subject instanceof KennelError)) subjects.readable.push(subject);
  }
  addSubject(subjects, '', () => loadSharedSubject(collection, ''));
  for (const name of collection.environmentNames()) {
    addSubject(subjects, `${ENVIRONMENTS_DIRECTORY}/${name}`, () => loadEnvironmentSubject(collection, name));
  }
  return subjects;
}

export function loadSubject(collection: Collection, readers: DialectReaders, path: string): Subjects {
  const { dir, base, name } = posix.parse(path);
  const subjects: Subjects = { readable: [], unreadable: [] };
  addSubject(subjects, path, () => {
    if (dir === ENVIRONMENTS_DIRECTORY) return loadEnvironmentSubject(collection, name);
    if (getSharedFileNames(readers, dir).includes(base)) return loadSharedSubject(collection, dir);
    const file = collection.findRequest(path);
    return file && { kind: 'request', file };
  });
  return {
    ...subjects,
    unreadable: subjects.unreadable.filter(({ error }) => !IGNORED_ERROR_CODES.includes(error.code)),
  };
}

const IGNORED_ERROR_CODES = ['NOT_A_REQUEST', 'ENVIRONMENT_NOT_FOUND'];

function addSubject(subjects: Subjects, path: string, read: () => Subject | undefined): void {
  const subject = catchKennelError(read);
  if (subject instanceof KennelError) subjects.unreadable.push({ path, error: subject });
  else if (subject) subjects.readable.push(subject);
}

function loadSharedSubject(collection: Collection, folder: string): Subject | undefined {
  const file = collection.shared(folder);
  return file && { kind: folder ? 'folder' : 'root', file };
}

function loadEnvironmentSubject(collection: Collection, name: string): Subject {
  return { kind: 'environment', file: collection.environment(name) };
}
