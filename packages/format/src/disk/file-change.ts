import { isUtf8 } from 'node:buffer';
import { accessSync, constants, lstatSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { containsPath, KennelError } from '@kennel/bruno-core';
import { resolveRealPath } from '../paths.ts';
import type { FilePermissions } from './atomic-write.ts';

export interface FileAttributes extends FilePermissions {
  /** Set if the file is a symbolic link. */
  linkTarget?: string;
}

/** `before` is undefined for a new file, and `after` for a removed one. */
export interface FileChange {
  path: string;
  absolutePath: string;
  before: string | Buffer | undefined;
  after: string | Buffer | undefined;
  /** The mode and owner of a new file. Default: the process defaults. */
  attributes?: FileAttributes;
  /** Set for a deleted file whose content is not copied, so that it need not be valid UTF-8. */
  mayBeBinary?: boolean;
  /** Performed as a file system rename, which also supports a change of letter case only. */
  renamedTo?: Pick<FileChange, 'path' | 'absolutePath'>;
}

/** Resolves the links in the parent directories of `absolutePath`, but not a link at its last segment. */
export function resolveEntry(absolutePath: string): string {
  return join(resolveRealPath(dirname(absolutePath)), basename(absolutePath));
}

/** The innermost of `roots` that contains the file, after links are resolved. */
export function findOwningRoot(roots: string[], { path, absolutePath }: FileChange): string {
  const realPaths = [resolveEntry(absolutePath), resolveRealPath(absolutePath)];
  const [root] = roots
    .filter((candidate) => realPaths.every((real) => containsPath(candidate, real)))
    .sort((a, b) => b.length - a.length);
  if (root) return root;
  throw new KennelError('OUTSIDE_COLLECTION', `${path} is behind a link that leads outside the collection.`, {
    remedy: 'Edit the file at its own location.',
  });
}

/** Returns the file's current bytes. Throws unless the content equals `before` and the file is writable. */
export function readExpectedContent({ path, absolutePath, before, mayBeBinary }: FileChange): Buffer | undefined {
  const exists = lstatSync(absolutePath, { throwIfNoEntry: false }) !== undefined;
  if (before === undefined) {
    if (exists) throw new KennelError('ALREADY_EXISTS', `${path} already exists.`, { remedy: 'Choose another name.' });
    return undefined;
  }
  const bytes = exists ? readFileSync(absolutePath) : undefined;
  if (!bytes || !isSameContent(bytes, before)) {
    throw new KennelError('CONFLICT', `Another program changed ${path} during the edit.`, { remedy: 'Try again.' });
  }
  if (typeof before === 'string' && !mayBeBinary && !isUtf8(bytes)) {
    throw new KennelError('NOT_UTF8', `${path} is not UTF-8 text, and an edit would damage it.`, {
      remedy: 'Save it as UTF-8.',
    });
  }
  // A rename ignores the file's read-only mode.
  accessSync(absolutePath, constants.W_OK);
  return bytes;
}

/** Whether the file contains `before`, or does not exist if `before` is undefined. */
export function hasExpectedContent({ absolutePath, before }: FileChange): boolean {
  if (before === undefined) return !lstatSync(absolutePath, { throwIfNoEntry: false });
  const isFile = statSync(absolutePath, { throwIfNoEntry: false })?.isFile() ?? false;
  return isFile && isSameContent(readFileSync(absolutePath), before);
}

function isSameContent(bytes: Buffer, content: string | Buffer): boolean {
  return typeof content === 'string' ? bytes.toString() === content : bytes.equals(content);
}

export function readFileAttributes(absolutePath: string): FileAttributes {
  const stats = lstatSync(absolutePath);
  const { mode, uid, gid } = stats;
  return { mode, uid, gid, linkTarget: stats.isSymbolicLink() ? readlinkSync(absolutePath) : undefined };
}

export function createWriteError(path: string, cause: unknown, isRolledBack = true): KennelError {
  if (cause instanceof KennelError && isRolledBack) return cause;
  const { code } = cause as NodeJS.ErrnoException;
  const suffix = isRolledBack ? '' : ' Some files that this call had already changed could not be restored.';
  return new KennelError('WRITE_FAILED', `Cannot write ${path} (${code}).${suffix}`, {
    remedy: 'Check its permissions, the free space, and that no other program holds it open.',
    cause,
  });
}
