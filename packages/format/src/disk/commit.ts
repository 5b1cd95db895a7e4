import { existsSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFileAtomically } from './atomic-write.ts';
import { listMissingDirectories } from './directory-change.ts';
import { createWriteError, type FileChange, findOwningRoot, readExpectedContent } from './file-change.ts';
import { computeDigest, type FileState, type Journal, serializeJournal, writeJournal } from './journal.ts';
import { removeTransactionDirectory } from './recovery.ts';
import { type StagedStep, stageChanges } from './staging.ts';
import { JOURNAL_PATH } from './transaction-directory.ts';

/** The inverse of each completed operation, oldest first. */
type RollbackLog = (() => unknown)[];

/**
 * Applies all of `changes` or none, also if the process is killed: new content is staged, a journal commits the
 * transaction, and renames publish it. The next reader completes the renames of a journal that it finds.
 * Publishes in the order of `roots`, which the caller has locked; within a root, writes in order and then removals.
 */
export async function commitChanges(roots: string[], changes: FileChange[]): Promise<void> {
  const ordered = changes.toSorted((a, b) => Number(a.after === undefined) - Number(b.after === undefined));
  // A new file cannot be a symbolic link, so its parent directory determines its root.
  const rootsByPath = new Map<string, string>();
  const groups = Map.groupBy(ordered, (change) =>
    rootsByPath.getOrInsertComputed(
      change.before === undefined ? dirname(change.absolutePath) : change.absolutePath,
      () => findOwningRoot(roots, change),
    ),
  );
  const changesByRoot = new Map([...groups].sort(([a], [b]) => roots.indexOf(a) - roots.indexOf(b)));
  const [[first] = []] = changesByRoot.values();
  if (!first) return;
  const isSingleWrite = ordered.length === 1 && !first.renamedTo && !first.attributes;
  if (isSingleWrite && existsSync(dirname(first.absolutePath))) return applyChange(first);

  const rollbackLog: RollbackLog = [];
  const removeStagingDirectories = (): boolean[] =>
    Array.from(changesByRoot.keys(), (root) => tryOperation(() => removeTransactionDirectory(root)));
  const newDirectories = roots.flatMap(listMissingDirectories);
  try {
    const stepsByRoot = new Map<string, StagedStep[]>();
    for (const [root, rootChanges] of changesByRoot) stepsByRoot.set(root, await stageChanges(root, rootChanges));
    // The remaining steps are synchronous, so that no signal handler or in-process reader interleaves with them.
    const originals = new Map(ordered.map((change) => [change, readExpectedContent(change)]));
    writeJournals(stepsByRoot, first);
    for (const [root, steps] of stepsByRoot) publishSteps(root, steps, originals, rollbackLog);
  } catch (cause) {
    for (const root of changesByRoot.keys()) tryOperation(() => rmSync(join(root, JOURNAL_PATH), { force: true }));
    const isRolledBack = await rollBackSteps(rollbackLog);
    removeStagingDirectories();
    for (const directory of newDirectories) tryOperation(() => rmdirSync(directory));
    throw createWriteError(first.path, cause, isRolledBack);
  }
  // If the cleanup fails, the next reader replays the journal, which is a no-op, and deletes it.
  removeStagingDirectories();
}

/** A change to a single file is atomic without a journal. */
async function applyChange(change: FileChange): Promise<void> {
  try {
    readExpectedContent(change);
    if (change.after === undefined) rmSync(change.absolutePath);
    else await writeFileAtomically(change.absolutePath, change.after);
  } catch (cause) {
    throw createWriteError(change.path, cause);
  }
}

/**
 * Each journal lists only paths in its own root. The journal of the root that contains `first` is the commit record,
 * and is written last. The other journals detect the commit from that record or, after its deletion, from the file
 * state that `first` produces.
 */
function writeJournals(stepsByRoot: Map<string, StagedStep[]>, first: FileChange): void {
  const [primary, ...secondaries] = Array.from(stepsByRoot, ([root, staged]): [string, Journal] => [
    root,
    { steps: staged.map(({ change: _change, ...step }) => step) },
  ]);
  if (!primary) return;
  const { absolutePath } = first.renamedTo ?? first;
  const committedIf: FileState[] = [
    { absolutePath: join(primary[0], JOURNAL_PATH), digest: computeDigest(serializeJournal(primary[1])) },
    { absolutePath, digest: first.after === undefined ? undefined : computeDigest(first.after) },
  ];
  for (const [root, journal] of secondaries) writeJournal(root, { ...journal, committedIf });
  writeJournal(...primary);
}

function publishSteps(
  root: string,
  steps: StagedStep[],
  originals: Map<FileChange, Buffer | undefined>,
  rollbackLog: RollbackLog,
): void {
  for (const { from, to, replaces, change } of steps) {
    const [sourcePath, targetPath] = [join(root, from), join(root, to)];
    try {
      renameSync(sourcePath, targetPath);
    } catch (cause) {
      throw createWriteError(change.path, cause);
    }
    const original = replaces && originals.get(change);
    rollbackLog.push(() => (original ? writeFileAtomically(targetPath, original) : renameSync(targetPath, sourcePath)));
  }
}

async function rollBackSteps(rollbackLog: RollbackLog): Promise<boolean> {
  let isComplete = true;
  for (const undo of rollbackLog.toReversed()) await Promise.try(undo).catch(() => (isComplete = false));
  return isComplete;
}

function tryOperation(operation: () => void): boolean {
  try {
    operation();
    return true;
  } catch {
    return false;
  }
}
