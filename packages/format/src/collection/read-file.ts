import { readFileSync, type Stats, statSync } from 'node:fs';
import { KennelError } from '@kennel/bruno-core';
import { MAX_FILE_BYTES } from '../limits.ts';
import type { SourceFile } from '../model/collection.ts';
import type { Reader } from '../source/reader.ts';
import { type FileName, parseSource } from '../source/source-file.ts';
import { type FileCache, getFileVersion, isUnchanged, type ParseResult } from './file-cache.ts';

const NOT_FOUND_CODES = ['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE'];
const UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/**
 * Runs the file system operation `call`. Returns undefined if `path` does not exist, and throws `UNREADABLE` for other
 * errors.
 */
export function ignoreMissingPath<Result>(path: string, call: () => Result): Result | undefined {
  try {
    return call();
  } catch (cause) {
    if (cause instanceof KennelError) throw cause;
    const { code = '' } = cause as NodeJS.ErrnoException;
    if (NOT_FOUND_CODES.includes(code)) return undefined;
    const remedy = code === 'ELOOP' ? 'Remove the circular symbolic link.' : 'Check its permissions.';
    throw new KennelError('UNREADABLE', `Cannot read ${path} (${code}).`, { remedy, cause });
  }
}

/** Follows symbolic links. Returns undefined if `absolutePath` does not exist. */
export function getFileStats(absolutePath: string): Stats | undefined {
  return ignoreMissingPath(absolutePath, () => statSync(absolutePath, { throwIfNoEntry: false }));
}

export function catchKennelError<Result>(read: () => Result): Result | KennelError {
  try {
    return read();
  } catch (error) {
    if (error instanceof KennelError) return error;
    throw error;
  }
}

export function unwrapResult<Result>(result: Result | KennelError): Result {
  if (result instanceof KennelError) throw result;
  return result;
}

/**
 * Returns undefined unless `stats` describes a regular file, because reading a pipe or a device can block indefinitely.
 */
export function readSourceFile<Model>(
  name: FileName,
  stats: Stats | undefined,
  reader: Reader<Model>,
  cache?: FileCache,
): SourceFile<Model> | undefined {
  const { path, absolutePath } = name;
  if (!stats?.isFile()) return undefined;
  if (stats.size > MAX_FILE_BYTES) {
    const remedy = 'Keep a large body in a file of its own, and send it with the "file" body mode.';
    throw new KennelError('LIMIT_EXCEEDED', `${path} is larger than ${MAX_FILE_BYTES / 2 ** 20} MB.`, { remedy });
  }

  const entry = cache?.get(reader, absolutePath);
  const cached = entry?.path === path ? entry : undefined;
  if (cached && isUnchanged(cached.version, stats)) return unwrapResult(cached.result as ParseResult<Model>);

  const version = getFileVersion(stats);
  const bytes = ignoreMissingPath(path, () => readFileSync(absolutePath));
  if (bytes === undefined) return undefined;
  const text = decodeUtf8(path, bytes);
  const result =
    cached?.text === text
      ? (cached.result as ParseResult<Model>)
      : catchKennelError(() => parseSource(name, text, reader));
  cache?.set(reader, absolutePath, { version, path, text: cached?.text === text ? cached.text : text, result });
  return unwrapResult(result);
}

function decodeUtf8(path: string, bytes: Buffer): string {
  try {
    return UTF8.decode(bytes);
  } catch (cause) {
    throw new KennelError('NOT_UTF8', `${path} is not UTF-8 text.`, { remedy: 'Save it as UTF-8.', cause });
  }
}
