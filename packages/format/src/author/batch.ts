import type { FileWriteResult } from '../edit/change-set.ts';
import { editCollection } from '../edit/transaction.ts';
import type { Collection, RequestFile, SharedFile, SourceFile } from '../model/collection.ts';
import type { Environment, RequestModel, SharedModel } from '../model/index.ts';
import { ensureFolder, getNextSequences } from './folders.ts';
import { type AddOptions, type Contents, planContents } from './items.ts';

/** One edit of a batch. A batch has at most one edit per file and one `add` edit per folder. */
export type BatchEdit =
  | ({ type: 'add'; folder: string } & Contents)
  | { type: 'update'; kind: 'request'; file: RequestFile; model: RequestModel }
  | { type: 'update'; kind: 'folder' | 'root'; file: SharedFile; model: SharedModel }
  | { type: 'update'; kind: 'environment'; file: SourceFile<Environment>; model: Environment }
  | { type: 'delete'; file: SourceFile<unknown> }
  /** Creates or replaces a file that Bruno does not read. */
  | { type: 'write'; path: string; text: string };

/**
 * Locks `collection`, passes its current state to `plan`, and applies all of the returned edits or none. An update
 * changes only the bytes of the fields in which `model` differs from the file's.
 */
export function applyEdits(
  collection: Collection,
  plan: (current: Collection) => BatchEdit[] | Promise<BatchEdit[]>,
  { extendChangeSet, ...options }: AddOptions = {},
): Promise<FileWriteResult[]> {
  return editCollection(collection, options, async (changeSet, locked) => {
    const { directory } = locked;
    for (const edit of await plan(locked.collection)) {
      if (edit.type === 'add') {
        const folder = await ensureFolder(changeSet, locked, { folder: edit.folder, create: true });
        await planContents(changeSet, directory, edit, options, { folder, ...getNextSequences(locked, folder) });
      } else if (edit.type === 'update') {
        await changeSet.editFile<typeof edit.kind>(directory, edit.kind, edit.file, edit.model);
      } else if (edit.type === 'delete') {
        changeSet.removeTextFile(edit.file);
      } else if (directory.hasPath(edit.path)) {
        changeSet.replaceText({ path: edit.path, absolutePath: directory.toAbsolutePath(edit.path) }, () => edit.text);
      } else {
        changeSet.addTextFile(directory, edit.path, edit.text);
      }
    }
    await extendChangeSet?.(changeSet, directory);
  });
}
