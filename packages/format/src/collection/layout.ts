import type { Dialect } from '../model/index.ts';
import type { DialectReaders } from '../source/reader.ts';

/** The files that identify a collection root, in order of precedence. */
export const MARKERS: readonly { file: string; dialect: Dialect }[] = [
  { file: 'opencollection.yml', dialect: 'yml' },
  { file: 'bruno.json', dialect: 'bru' },
  { file: 'opencollection.yaml', dialect: 'yml' },
];

export const WORKSPACE_FILE = 'workspace.yml';
export const ENVIRONMENTS_DIRECTORY = 'environments';

/** Uses dynamic imports, so that only the readers for `dialect` are loaded. */
export async function loadReaders(dialect: Dialect): Promise<DialectReaders> {
  return (await (dialect === 'yml' ? import('../yml/readers.ts') : import('../bru/readers.ts'))).readers;
}

export function joinPath(folder: string, name: string): string {
  return folder ? `${folder}/${name}` : name;
}

export function getParentPath(path: string): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}

/** Whether `path` is in `folder` or one of its descendants. Every path is in the root, `''`. */
export function isInFolder(folder: string, path: string): boolean {
  return folder === '' || path.startsWith(`${folder}/`);
}

/** Returns the possible names of the settings file of `folder`, or of the collection for `''`. */
export function getSharedFileNames({ rootName, extensions }: DialectReaders, folder: string): string[] {
  return extensions.map((extension) => (folder ? 'folder' : rootName) + extension);
}

/** Returns a predicate that tests whether a file name denotes a request. */
export function createRequestNamePredicate(readers: DialectReaders): (name: string) => boolean {
  const reserved = [
    ...getSharedFileNames(readers, ''),
    ...getSharedFileNames(readers, 'folder'),
    ...readers.extensions,
  ];
  return (name) => readers.extensions.some((extension) => name.endsWith(extension)) && !reserved.includes(name);
}
