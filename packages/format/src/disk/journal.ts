import { hash } from 'node:crypto';
import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { containsPath, KennelError } from '@kennel/bruno-core';
import { MAX_FILE_BYTES } from '../limits.ts';
import { resolveRealPath } from '../paths.ts';
import { resolveEntry } from './file-change.ts';
import { JOURNAL_PATH, TRANSACTION_DIRECTORY } from './transaction-directory.ts';

const JOURNAL_VERSION = 1;

/** Every change is a rename: a write moves a staged file into the root, and a removal moves a file out of it. */
export interface RenameStep {
  /** Both paths are relative to the root. */
  from: string;
  to: string;
  /** The digest of the file at `to` that is overwritten. Absent where `to` is new. */
  replaces?: string;
  /** The digest of the file at `from`. Required unless that file is staged. */
  moves?: string;
}

/** The expected digest of a file. Undefined if the file must not exist. */
export interface FileState {
  absolutePath: string;
  digest?: string;
}

export interface Journal {
  steps: RenameStep[];
  /** Set if another root stores the commit record: the transaction is committed if any of these file states matches. */
  committedIf?: FileState[];
}

export function computeDigest(content: string | Buffer): string {
  return hash('sha256', content);
}

/** Undefined unless `absolutePath` is a regular file within the size limit. */
export function readDigest(absolutePath: string): string | undefined {
  const stats = statSync(absolutePath, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= MAX_FILE_BYTES ? computeDigest(readFileSync(absolutePath)) : undefined;
}

export function serializeJournal(journal: Journal): string {
  return JSON.stringify({ version: JOURNAL_VERSION, ...journal });
}

export function writeJournal(root: string, journal: Journal): void {
  const path = join(root, JOURNAL_PATH);
  writeFileSync(`${path}.tmp`, serializeJournal(journal), { flush: true });
  renameSync(`${path}.tmp`, path);
}

/** Returns undefined if `root` has no journal. A cloned collection may contain one, so its content is untrusted. */
export function readJournal(root: string): Journal | undefined {
  const path = resolveStepPath(root, JOURNAL_PATH);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const { version, ...journal } = JSON.parse(readFileSync(path, 'utf8'));
  if (version !== JOURNAL_VERSION) throw createRecoveryError(root, `its journal is not of version ${JOURNAL_VERSION}`);
  return journal;
}

/** The absolute path, with links in its directories resolved. Throws unless it is below `root` and outside `.git`. */
export function resolveStepPath(root: string, path: string): string {
  const absolutePath = resolveEntry(join(root, path));
  const names = relative(root, resolveRealPath(absolutePath)).toLowerCase().split(sep);
  if (absolutePath !== root && containsPath(root, absolutePath) && !names.includes('.git')) return absolutePath;
  throw createRecoveryError(root, `the path ${JSON.stringify(path)} is not part of the collection`);
}

export function createRecoveryError(root: string, reason: string, cause?: unknown): KennelError {
  return new KennelError('RECOVERY_FAILED', `Cannot complete an interrupted write in ${root}: ${reason}.`, {
    remedy: `Check the permissions, or remove ${TRANSACTION_DIRECTORY} there to discard the rest of that write.`,
    cause,
  });
}
