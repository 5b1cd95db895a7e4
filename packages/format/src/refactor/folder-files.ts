import { posix } from 'node:path';
import { createFolderModel, getSharedFilePath } from '../author/folders.ts';
import { serializeDocument } from '../author/rewrite.ts';
import { loadReaders } from '../collection/layout.ts';
import { sortFolders } from '../collection/order.ts';
import { serializeNewFile } from '../edit/serialize.ts';
import { parseSource } from '../source/source-file.ts';
import type { Document } from '../usages/documents.ts';
import type { Draft } from './draft.ts';

/** Returns the direct subfolders of `parent`, in execution order. */
export function listSubfolders({ collection }: Draft, parent: string): { path: string; seq: number | undefined }[] {
  const { folders } = collection.list(parent, { recursive: false });
  return sortFolders(
    folders.map((path) => ({ path, name: posix.basename(path), seq: collection.shared(path)?.model.meta?.seq })),
  );
}

/** Sets the name or the `seq` of `folder`, and creates its settings file if it has none. */
export async function setFolderMeta(
  draft: Draft,
  folder: string,
  meta: { name?: string; seq?: number },
): Promise<void> {
  const { directory, collection } = draft;
  const { dialect, eol } = directory;
  const document = draft.files.get(collection.shared(folder)?.path ?? '')?.document as Document<'folder'> | undefined;
  if (document) {
    const { model } = document.file;
    const name = meta.name ?? model.meta?.name ?? posix.basename(folder);
    const changed = { ...model, meta: { ...model.meta, ...meta, name } };
    return draft.setDocument(await serializeDocument(document, changed, dialect));
  }
  const path = getSharedFilePath(directory, folder);
  const model = createFolderModel(meta.name ?? posix.basename(folder), meta.seq);
  const text = await serializeNewFile({ kind: 'folder', dialect, path, usesOwnReader: true }, model, eol);
  const reader = (await loadReaders(dialect)).folder;
  const file = parseSource({ path, absolutePath: directory.toAbsolutePath(path) }, text, reader);
  draft.setDocument({ kind: 'folder', file, reader });
}
