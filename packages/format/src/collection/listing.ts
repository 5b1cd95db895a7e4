import { KennelError } from '@kennel/bruno-core';
import type { Listing, RequestFile, SharedFile, SourceFile } from '../model/collection.ts';
import type { OtherItem, RequestModel } from '../model/index.ts';
import type { FileTree } from './file-tree.ts';
import { ENVIRONMENTS_DIRECTORY, getSharedFileNames, joinPath, MARKERS } from './layout.ts';
import { sortFolders } from './order.ts';
import { catchKennelError } from './read-file.ts';
import { type CollectionContext, type Folder, reportLinkedFolder, scanFolders } from './scan-folders.ts';

export function isRequest(file: SourceFile<RequestModel | OtherItem>): file is RequestFile {
  return 'request' in file.model;
}

export function readSharedFile({ tree, readers }: CollectionContext, folder: string): SharedFile | undefined {
  for (const name of getSharedFileNames(readers, folder)) {
    const file = tree.read(joinPath(folder, name), folder ? readers.folder : readers.root);
    if (file) return file;
  }
  return undefined;
}

/**
 * Lists `start` depth first, folders before requests. Without `recursive`, direct subfolders are listed but not
 * traversed.
 */
export function listFolder(context: CollectionContext, start: string, recursive: boolean): Listing {
  const { tree, readers } = context;
  const listing: Listing = { requests: [], broken: [], foreign: [], folders: [] };

  function recordError(path: string, error: KennelError): void {
    listing[isNonRequestFile(tree, path, error) ? 'foreign' : 'broken'].push({
      path,
      absolutePath: tree.toAbsolutePath(path),
      error,
    });
  }

  function getFolderSequence(folder: string): number | undefined {
    const file = catchKennelError(() => readSharedFile(context, folder));
    if (!(file instanceof KennelError)) return file?.model.meta?.seq;
    recordError(file.place?.file ?? folder, file);
    return undefined;
  }

  (function visitFolder({ path, subfolders, files, error }: Folder): void {
    if (error) recordError(path, error);
    for (const folder of sortFolders(
      subfolders.map((subfolder) => ({ ...subfolder, seq: subfolder.error ? 0 : getFolderSequence(subfolder.path) })),
    )) {
      listing.folders.push(folder.path);
      visitFolder(folder);
    }
    const items: SourceFile<RequestModel | OtherItem>[] = [];
    for (const file of files) {
      const result = tree.tryReadFile(file, readers.item);
      if (result instanceof KennelError) recordError(file, result);
      else if (result) items.push(result);
    }
    if (items.length > 0) reportLinkedFolder(context, path);
    for (const item of items.sort((a, b) => a.model.seq - b.model.seq))
      if (isRequest(item)) listing.requests.push(item);
  })(scanFolders(context, start, recursive));

  return listing;
}

/** Whether the file at `path`, which failed with `error`, is not a request file and so must not fail a run. */
function isNonRequestFile(tree: FileTree, path: string, error: KennelError): boolean {
  if (error.code === 'NOT_A_REQUEST') return true;
  // Bruno never opens a `.yaml` file.
  if (path.endsWith('.yaml')) return !path.endsWith('/folder.yaml');
  const names = path.split('/');
  if (names.at(-2) !== ENVIRONMENTS_DIRECTORY) return false;
  const siblings = tree.readEntries(names.slice(0, -2).join('/')) ?? [];
  return siblings.some(({ name }) => MARKERS.some(({ file }) => file === name));
}
