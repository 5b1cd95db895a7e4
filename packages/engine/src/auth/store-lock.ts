import { closeSync, openSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { KennelError } from '@kennel/bruno-core';

const TIMEOUT_MS = 60_000;
const RETRY_INTERVAL_MS = 20;
const SQLITE_BUSY = 5;

/**
 * Acquires an exclusive lock on the file `path`. A SQLite transaction is Node's only access to the operating system's
 * file locks, which last until their process exits. A lock file with an expiry time could be taken from a slow owner,
 * and a refresh token that is redeemed twice revokes its grant.
 */
export async function acquireFileLock(path: string): Promise<Disposable> {
  const { DatabaseSync } = await import('node:sqlite');
  createPrivateFile(path);
  const database = new DatabaseSync(path);
  const deadline = Date.now() + TIMEOUT_MS;
  while (true) {
    try {
      database.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
      return database;
    } catch (error) {
      const isBusy = Object(error).errcode === SQLITE_BUSY;
      if (!isBusy || Date.now() >= deadline) {
        database.close();
        if (!isBusy) throw error;
        throw new KennelError('LOCKED', `Another process has locked ${path} for more than ${TIMEOUT_MS} ms`, {
          remedy: 'Resume or end the suspended kennel process, and try again.',
        });
      }
    }
    await setTimeout(RETRY_INTERVAL_MS);
  }
}

/** Never opens an existing file: closing any descriptor of a file releases the process's POSIX locks on it. */
function createPrivateFile(path: string): void {
  try {
    closeSync(openSync(path, 'wx', 0o600));
  } catch (error) {
    if (Object(error).code !== 'EEXIST') throw error;
  }
}
