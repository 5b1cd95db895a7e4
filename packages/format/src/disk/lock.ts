import { createHash } from 'node:crypto';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { KennelError } from '@kennel/bruno-core';
import { lock } from 'proper-lockfile';

/**
 * The owner renews its lock every second. After this interval without renewal, the lock is stale and can be reacquired.
 */
const STALE_MS = 4000;
const TIMEOUT_MS = 60_000;
const RETRY_MS = 15;

/** Not `os.tmpdir()`, because two MCP clients may start their servers with different `TMPDIR` values. */
const LOCK_DIRECTORY = process.platform === 'win32' ? userInfo().homedir : '/tmp';

const queues = new Map<string, Promise<unknown>>();

/**
 * Runs `task` with an exclusive cross-process lock on each of `roots`, which are real paths. The lock files are stored
 * outside `roots`.
 */
export function runWithLocks<Result>(roots: string[], task: () => Promise<Result>): Promise<Result> {
  // A fixed lock order prevents deadlock.
  const [root, ...rest] = [...new Set(roots)].sort();
  if (root === undefined) return task();
  const result = (queues.get(root) ?? Promise.resolve()).then(() => runWithLock(root, () => runWithLocks(rest, task)));
  const queueTail: Promise<unknown> = result
    .catch(() => {})
    .then(() => queues.get(root) === queueTail && queues.delete(root));
  queues.set(root, queueTail);
  return result;
}

async function runWithLock<Result>(root: string, task: () => Promise<Result>): Promise<Result> {
  const release = await acquireLock(root, Date.now() + TIMEOUT_MS);
  await using _lock = { [Symbol.asyncDispose]: () => release().catch(() => {}) };
  return await task();
}

/** Retries only on `ELOCKED`. The library's `retries` option would also retry permanent errors. */
async function acquireLock(root: string, deadline: number): Promise<() => Promise<void>> {
  const lockfilePath = join(
    LOCK_DIRECTORY,
    `kennel-${createHash('sha256').update(root).digest('hex').slice(0, 32)}.lock`,
  );
  try {
    // A compromised lock is tolerated, because the commit verifies that each file is unchanged since it was read.
    return await lock(root, { lockfilePath, realpath: false, stale: STALE_MS, update: 1000, onCompromised: () => {} });
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === 'ELOCKED' && Date.now() < deadline)
      return setTimeout(RETRY_MS).then(() => acquireLock(root, deadline));
    const remedy = code === 'ELOCKED' ? 'Try again.' : `Check that ${lockfilePath} can be written.`;
    throw new KennelError('LOCKED', `Cannot lock ${root} for writing (${code}).`, { remedy, cause });
  }
}
