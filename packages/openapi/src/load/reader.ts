import { readFile, realpath, stat } from 'node:fs/promises';
import { containsNonHiddenPath, KennelError } from '@kennel/bruno-core';
import { MAX_DOCUMENT_BYTES } from '../limits.ts';

/** Returns the content at `location`, an absolute path or an HTTP(S) URL, or throws if access is not permitted. */
export type Reader = (location: string) => Promise<string | Uint8Array>;

export interface ReaderOptions {
  /** Files below these directories are readable, except dot-files and files in dot-directories. */
  directories?: string[];
  /** Downloads at most `maxBytes` from `url`. If undefined, URLs are rejected. */
  fetch?: (url: string, maxBytes: number) => Promise<string | Uint8Array>;
}

export const isUrl = (location: string): boolean => /^https?:\/\//i.test(location);

export function createReader({ directories = [], fetch }: ReaderOptions): Reader {
  let realDirectories: Promise<string[]> | undefined;
  return async (location) => {
    if (isUrl(location)) {
      if (fetch) return fetch(location, MAX_DOCUMENT_BYTES);
      throw new KennelError('READ_NOT_PERMITTED', 'Reading a URL requires the fetch option.');
    }
    realDirectories ??= Promise.all(directories.map(resolveLinks));
    const path = await resolveLinks(location);
    // Checked before existence, so that the error reveals nothing about files outside the directories.
    if (![...directories, ...(await realDirectories)].some((directory) => containsNonHiddenPath(directory, path))) {
      throw new KennelError('READ_NOT_PERMITTED', `${location} is hidden or outside the permitted directories.`);
    }
    const stats = await stat(path).catch(() => undefined);
    if (!stats?.isFile()) throw new KennelError('FILE_NOT_FOUND', `${location} is not a file.`);
    checkDocumentSize(stats.size);
    return readFile(path);
  };
}

export function checkDocumentSize(byteCount: number): void {
  if (byteCount <= MAX_DOCUMENT_BYTES) return;
  throw new KennelError('LIMIT_EXCEEDED', `The document is larger than ${MAX_DOCUMENT_BYTES / 2 ** 20} MB.`);
}

const resolveLinks = (path: string): Promise<string> => realpath(path).catch(() => path);
