import { FileTree } from '../collection/file-tree.ts';
import { getParentPath, isInFolder, joinPath } from '../collection/layout.ts';
import type { Collection, RequestFile, SharedFile } from '../model/collection.ts';
import type { Document } from '../usages/documents.ts';

interface State {
  files: ReadonlyMap<string, { document?: Document }>;
  directories: ReadonlyMap<string, unknown>;
}

/** Returns `collection` with its requests and folders read from `state`, so that the name resolvers apply to a draft. */
export function createCollectionView(collection: Collection, { files, directories }: State): Collection {
  const tree = new FileTree(collection.root);
  const getRequest = (path: string): RequestFile | undefined => {
    const document = files.get(path)?.document;
    return document?.kind === 'request' ? document.file : undefined;
  };
  return {
    ...collection,
    list(folder = '', { recursive = true } = {}) {
      const isListedPath = (path: string): boolean =>
        recursive ? isInFolder(folder, path) : getParentPath(path) === folder;
      const requests = [...files.keys()].filter(isListedPath).flatMap((path) => getRequest(path) ?? []);
      return { requests, folders: [...directories.keys()].filter(isListedPath), broken: [], foreign: [] };
    },
    findRequest: (input) => getRequest(files.has(input) ? input : tree.toRelativePath(input)),
    shared(folder) {
      if (!folder) return files.get(collection.shared('')?.path ?? '')?.document?.file as SharedFile | undefined;
      const paths = [collection.dialect, 'yaml'].map((extension) => joinPath(folder, `folder.${extension}`));
      return paths.map((path) => files.get(path)?.document).find((document) => document?.kind === 'folder')?.file;
    },
  };
}
