import { existsSync, mkdirSync, statSync, symlinkSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { resolveRealPath } from '../paths.ts';
import { writeChunks } from './atomic-write.ts';
import {
  createWriteError,
  type FileAttributes,
  type FileChange,
  readExpectedContent,
  resolveEntry,
} from './file-change.ts';
import { computeDigest, type RenameStep } from './journal.ts';
import { STAGING_PATH } from './transaction-directory.ts';

/** `change` is the first change that the step applies. */
export type StagedStep = RenameStep & { change: FileChange };

/** Writes the new content below the staging directory of `root`, and returns the renames that publish it, in order. */
export async function stageChanges(root: string, changes: FileChange[]): Promise<StagedStep[]> {
  const steps: StagedStep[] = [];
  /** Keyed by the path of a new file, or of its outermost new directory, which is published with one rename. */
  const stagedPaths = new Map<string, string>();
  /** The staged copy of each new directory, by its absolute path. Further files in it need no path resolution. */
  const stagedDirectories = new Map<string, string>();

  async function stageChange(change: FileChange, stagedPath: string): Promise<void> {
    const { absolutePath, after, attributes, renamedTo } = change;
    const stagedDirectory = stagedDirectories.get(dirname(absolutePath));
    if (stagedDirectory && after !== undefined && !renamedTo)
      return createFile(join(stagedDirectory, basename(absolutePath)), after, attributes);
    const bytes = readExpectedContent(change);
    const digest = bytes && computeDigest(bytes);
    const entryPath = relative(root, resolveEntry(absolutePath));
    if (after === undefined) {
      steps.push({ from: entryPath, to: stagedPath, moves: digest, change });
    } else if (!bytes) {
      const to = findOutermostNewPath(root, entryPath);
      const from = stagedPaths.getOrInsert(to, stagedPath);
      if (from === stagedPath) steps.push({ from, to, change });
      const stagedFile = join(root, from, relative(to, entryPath));
      mkdirSync(dirname(stagedFile), { recursive: true });
      if (to !== entryPath) stagedDirectories.set(dirname(absolutePath), dirname(stagedFile));
      await createFile(stagedFile, after, attributes);
    } else if (after !== change.before) {
      await writeChunks(join(root, stagedPath), after, { replaces: statSync(absolutePath) });
      steps.push({ from: stagedPath, to: relative(root, resolveRealPath(absolutePath)), replaces: digest, change });
    }
    if (!renamedTo || after === undefined) return;
    const to = relative(root, resolveEntry(renamedTo.absolutePath));
    steps.push({ from: entryPath, to, moves: computeDigest(after), change });
  }

  for (const [index, change] of changes.entries()) {
    try {
      if (index === 0) mkdirSync(join(root, STAGING_PATH), { recursive: true });
      await stageChange(change, join(STAGING_PATH, String(index)));
    } catch (cause) {
      throw createWriteError(change.path, cause);
    }
    // Yields to the event loop, so that the timer can renew the lock during a long import.
    await setImmediate();
  }
  return steps;
}

async function createFile(path: string, content: string | Buffer, attributes?: FileAttributes): Promise<void> {
  if (attributes?.linkTarget === undefined) await writeChunks(path, content, { replaces: attributes });
  else symlinkSync(attributes.linkTarget, path);
}

function findOutermostNewPath(root: string, path: string): string {
  return existsSync(join(root, dirname(path))) ? path : findOutermostNewPath(root, dirname(path));
}
