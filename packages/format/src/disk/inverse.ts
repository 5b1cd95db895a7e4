import { dirname } from 'node:path';
import { type DirectoryChange, listMissingDirectories } from './directory-change.ts';
import { type FileChange, readExpectedContent, readFileAttributes } from './file-change.ts';

/** The changes of one commit. `roots` are the directories to lock, in the order of publication. */
export interface Commit {
  roots: string[];
  files: FileChange[];
  directories: DirectoryChange[];
}

/** Returns the commit that reverts `commit`. Reads the current state, so it must be called before `commit` is applied. */
export function invertCommit({ roots, files, directories }: Commit): Commit {
  const parents = [
    ...files.flatMap((file) => (file.after === undefined ? [] : dirname((file.renamedTo ?? file).absolutePath))),
    ...directories.flatMap(({ action, absolutePath }) => (action === 'create' ? absolutePath : [])),
  ];
  const newDirectories = new Set([...new Set(parents)].flatMap(listMissingDirectories));
  return {
    roots: roots.toReversed(),
    files: files.map(invertFileChange).reverse(),
    directories: [
      ...Array.from(newDirectories, (absolutePath): DirectoryChange => ({ absolutePath, action: 'remove' })),
      ...directories.flatMap((change): DirectoryChange[] =>
        change.action === 'remove' ? [{ ...change, action: 'create' }] : [],
      ),
    ],
  };
}

function invertFileChange(change: FileChange): FileChange {
  const { path, absolutePath, before, after, renamedTo } = change;
  if (after === undefined) {
    // `before` is decoded text, which is lossy for a file that is not UTF-8.
    const bytes = readExpectedContent(change);
    return { path, absolutePath, before: undefined, after: bytes, attributes: readFileAttributes(absolutePath) };
  }
  if (!renamedTo) return { path, absolutePath, before: after, after: before };
  return { ...renamedTo, before: after, after: before, renamedTo: { path, absolutePath } };
}
