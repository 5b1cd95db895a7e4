import { createFileCache } from '../collection/file-cache.ts';
import { getFileCache, openCollection } from '../collection/open-collection.ts';
import type { Commit } from '../disk/inverse.ts';
import { runWithRecoveredRoots } from '../disk/recovery.ts';
import { collectSecrets } from '../fields/secrets.ts';
import type { Collection } from '../model/collection.ts';
import { ChangeSet, type FileWriteResult } from './change-set.ts';
import { TargetDirectory } from './target-directory.ts';

export interface WriteOptions {
  /** Secret variables. Their values, like those in `.env`, are masked in diffs and rejected in written files. */
  secrets?: Record<string, string>;
  /** Called after a write that changed a file, with the argument for `EditHistory.addEdit`. */
  onCommit?(inverse: Commit): void;
  /** If aborted before the commit, the write throws the abort reason and changes nothing. */
  signal?: AbortSignal;
}

/** A handle to a collection that was opened while its write lock is held. */
export interface LockedCollection {
  collection: Collection;
  directory: TargetDirectory;
}

const defaultCache = createFileCache({ maxBytes: 32 * 1024 * 1024 });

/** Locks `roots`, calls `plan` to collect the changes, and commits them atomically. */
export function runTransaction(
  roots: string[],
  { secrets, onCommit, signal }: Pick<ChangeSet, 'secrets'> & Pick<WriteOptions, 'onCommit' | 'signal'>,
  plan: (changeSet: ChangeSet) => Promise<void>,
): Promise<FileWriteResult[]> {
  return runWithRecoveredRoots(roots, async () => {
    const changeSet = new ChangeSet(secrets);
    await plan(changeSet);
    signal?.throwIfAborted();
    return changeSet.saveChanges(roots, onCommit);
  });
}

export function editCollection(
  collection: Collection,
  options: WriteOptions,
  plan: (changeSet: ChangeSet, locked: LockedCollection) => Promise<void>,
): Promise<FileWriteResult[]> {
  const secrets = collectSecrets(collection, options.secrets);
  return runTransaction([collection.root], { ...options, secrets }, async (changeSet) =>
    plan(changeSet, await reopenCollection(collection)),
  );
}

/** Opens a new handle, because the files that the caller's handle has cached may be stale. */
export async function reopenCollection(handle: Collection): Promise<LockedCollection> {
  const cache = getFileCache(handle) ?? defaultCache;
  const collection = await openCollection(handle.root, { cache, linkRoots: handle.linkRoots });
  return { collection, directory: new TargetDirectory(collection.root, collection.dialect) };
}
