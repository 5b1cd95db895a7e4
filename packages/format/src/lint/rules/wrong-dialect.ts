import { FileTree } from '../../collection/file-tree.ts';
import { findCollectionRoot } from '../../collection/find-root.ts';
import { ENVIRONMENTS_DIRECTORY, getSharedFileNames, joinPath, loadReaders } from '../../collection/layout.ts';
import { listFolder } from '../../collection/listing.ts';
import { catchKennelError } from '../../collection/read-file.ts';
import type { Collection } from '../../model/collection.ts';
import type { Finding } from '../framework/finding.ts';

/** Bruno loads only the files of the dialect that the collection's marker file determines. */
export async function findWrongDialectFiles({ root, dialect, config, linkRoots }: Collection): Promise<Finding[]> {
  const readers = await loadReaders(dialect === 'bru' ? 'yml' : 'bru');
  const tree = new FileTree(root, { linkRoots });
  const { requests, folders } = listFolder({ tree, readers, config, warnings: [] }, '', true);
  const findFiles = (folder: string, matchesName: (name: string) => boolean): string[] =>
    listEntryNames(tree, folder)
      .filter(matchesName)
      .map((name) => joinPath(folder, name));

  return [
    ...requests.map(({ path }) => path),
    ...['', ...folders].flatMap((folder) =>
      findFiles(folder, (name) => getSharedFileNames(readers, folder).includes(name)),
    ),
    ...findFiles(ENVIRONMENTS_DIRECTORY, (name) => name.endsWith(readers.extensions[0])),
  ]
    .filter((path) => (findCollectionRoot(tree.toAbsolutePath(path)) ?? root) === root)
    .map((file) => ({
      file,
      line: 1,
      column: 1,
      severity: 'warning',
      rule: 'wrong-dialect',
      message: `Bruno ignores this file: the collection is made of .${dialect} files.`,
      remedy: `Write it again as a .${dialect} file, or delete it.`,
    }));
}

/** Returns an empty array for an unreadable directory, which the `parse-error` rule reports. */
function listEntryNames(tree: FileTree, folder: string): string[] {
  const entries = catchKennelError(() => tree.readEntries(folder));
  return Array.isArray(entries) ? entries.map(({ name }) => name) : [];
}
