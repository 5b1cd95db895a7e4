import { readFileSync, statSync } from 'node:fs';
import { readFileAttributes } from '../disk/file-change.ts';
import type { ChangeSet } from '../edit/change-set.ts';
import { formatDiff } from '../edit/diff.ts';
import { listDocumentCredentials } from '../usages/text-matches.ts';
import type { Draft, DraftFile } from './draft.ts';
import type { RefactoredFile } from './types.ts';

/** Adds the differences between `draft` and the disk to `changeSet`, and describes them. */
export function planDraftChanges(changeSet: ChangeSet, draft: Draft): RefactoredFile[] {
  const { directory, files, diskFiles } = draft;
  const readOriginalContent = ({ original, origin = '' }: DraftFile): string | Buffer =>
    original?.file.text ?? readFileSync(directory.toAbsolutePath(origin));
  const results: RefactoredFile[] = [];

  for (const [path, file] of files) {
    const { origin, original, document } = file;
    if (path === origin && document?.file.text === original?.file.text) continue;
    const absolutePath = directory.toAbsolutePath(path);
    // The file on disk at `path` may be a different file that an operation moved or deleted.
    const replaced = diskFiles.get(path);
    const isMoved = origin !== undefined && origin !== path;
    changeSet.addChange({
      path,
      absolutePath,
      before: replaced && readOriginalContent(replaced),
      after: document?.file.text ?? readOriginalContent(file),
      attributes: isMoved && !replaced ? readFileAttributes(directory.toAbsolutePath(origin)) : undefined,
    });
    results.push({
      path,
      absolutePath,
      ...(isMoved ? { action: 'moved', from: origin } : { action: origin ? 'changed' : 'created' }),
      getPreviousText: original && (() => original.file.text),
      get diff(): string | undefined {
        return formatFileDiff(draft, file);
      },
    });
  }

  const remainingFiles = new Set(files.values());
  for (const [path, file] of diskFiles) {
    const absolutePath = directory.toAbsolutePath(path);
    if (!files.has(path))
      changeSet.addChange({ path, absolutePath, before: readOriginalContent(file), after: undefined });
    if (!remainingFiles.has(file))
      results.push({
        path,
        absolutePath,
        action: 'removed',
        getPreviousText: file.original && (() => String(readOriginalContent(file))),
      });
  }
  planDirectoryChanges(changeSet, draft);
  return results;
}

function planDirectoryChanges(changeSet: ChangeSet, { directory, directories, diskDirectories }: Draft): void {
  for (const [path, origin] of directories) {
    if (diskDirectories.has(path)) continue;
    const mode = origin === undefined ? undefined : statSync(directory.toAbsolutePath(origin)).mode;
    changeSet.createDirectory(directory.toAbsolutePath(path), mode);
  }
  for (const path of diskDirectories.difference(directories)) changeSet.removeDirectory(directory.toAbsolutePath(path));
}

function formatFileDiff({ secrets }: Draft, { original, document }: DraftFile): string | undefined {
  if (!document || document.file.text === original?.file.text) return undefined;
  const credentials = [original, document].flatMap((item) => (item ? listDocumentCredentials(item) : []));
  return formatDiff(original?.file.text ?? '', document.file.text, [...credentials, ...secrets.values()]);
}
