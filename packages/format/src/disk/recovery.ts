import { existsSync, lstatSync, renameSync, rmSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { containsPath, KennelError } from '@kennel/bruno-core';
import {
  createRecoveryError,
  type Journal,
  type RenameStep,
  readDigest,
  readJournal,
  resolveStepPath,
} from './journal.ts';
import { runWithLocks } from './lock.ts';
import { JOURNAL_PATH, STAGING_PATH, TRANSACTION_DIRECTORY } from './transaction-directory.ts';

/** Runs `task` with `roots` locked, after completing or discarding any transaction that was interrupted in them. */
export function runWithRecoveredRoots<Result>(roots: string[], task: () => Promise<Result>): Promise<Result> {
  return runWithLocks(roots, () => {
    for (const root of roots) recoverRoot(root);
    return task();
  });
}

/** Removes the journal first, because recovery ignores staged files without one. */
export function removeTransactionDirectory(root: string): void {
  rmSync(resolveStepPath(root, JOURNAL_PATH), { force: true });
  rmSync(join(root, TRANSACTION_DIRECTORY), { recursive: true, force: true });
}

function recoverRoot(root: string): void {
  try {
    if (!existsSync(join(root, TRANSACTION_DIRECTORY))) return;
    const journal = readJournal(root);
    if (journal && isCommitted(journal)) replaySteps(root, journal.steps);
    removeTransactionDirectory(root);
  } catch (cause) {
    if (cause instanceof KennelError) throw cause;
    const { code } = cause as NodeJS.ErrnoException;
    throw createRecoveryError(root, code ?? 'its journal is malformed', cause);
  }
}

function isCommitted({ committedIf }: Journal): boolean {
  return committedIf?.some(({ absolutePath, digest }) => readDigest(absolutePath) === digest) ?? true;
}

/**
 * Replays the journal idempotently. If a file was modified after the interruption, it is preserved and the removal
 * steps, which run last, are skipped, because a removed file may be the source of a move.
 */
function replaySteps(root: string, steps: RenameStep[]): void {
  const isStaged = (path: string): boolean => containsPath(join(root, STAGING_PATH), path);
  let hasConflict = false;
  for (const { from, to, replaces, moves } of steps) {
    // Resolved for each step, because an earlier step may have moved a link into the path.
    const [sourcePath, targetPath] = [resolveStepPath(root, from), resolveStepPath(root, to)];
    const [source, target] = [statEntry(sourcePath), statEntry(targetPath)];
    if (!source) continue;
    // The digest check also prevents a forged journal from moving or overwriting a file of unknown content.
    if (!isStaged(sourcePath) && (hasConflict || !moves || readDigest(sourcePath) !== moves)) continue;
    // In a case-only rename, the source and destination paths refer to the same file.
    const isExpectedTarget = replaces ? readDigest(targetPath) === replaces : !target || target.ino === source.ino;
    if (isExpectedTarget && existsSync(dirname(targetPath))) renameSync(sourcePath, targetPath);
    else hasConflict = true;
  }
}

function statEntry(path: string): Stats | undefined {
  return lstatSync(path, { throwIfNoEntry: false });
}
