import type { Stats } from 'node:fs';
import type { KennelError } from '@kennel/bruno-core';
import type { SourceFile } from '../model/collection.ts';
import type { Reader } from '../source/reader.ts';

export type ParseResult<Model> = SourceFile<Model> | KennelError;

interface FileVersion extends Pick<Stats, 'dev' | 'ino' | 'size' | 'mtimeMs' | 'ctimeMs'> {
  /**
   * False if the file was read within the timestamp resolution of its last change, so that a later change may keep the
   * same timestamps.
   */
  isStable: boolean;
}

interface CachedFile {
  version: FileVersion;
  path: string;
  text: string;
  result: ParseResult<unknown>;
}

/** Caches parsed files across `openCollection` calls. Its members are internal. */
export interface FileCache {
  get(reader: Reader<unknown>, absolutePath: string): CachedFile | undefined;
  set(reader: Reader<unknown>, absolutePath: string, file: CachedFile): void;
}

const DEFAULT_MAX_BYTES = 128 * 1024 * 1024;
const FINE_RESOLUTION_MS = 25;
const COARSE_RESOLUTION_MS = 2000;

/** `maxBytes` limits the estimated memory use. Above it, the least recently parsed files are evicted. */
export function createFileCache({ maxBytes = DEFAULT_MAX_BYTES } = {}): FileCache {
  const byReader = new Map<Reader<unknown>, Map<string, CachedFile>>();
  const removers = new Map<CachedFile, () => void>();
  let bytes = 0;

  function evictFile(file: CachedFile): void {
    removers.get(file)?.();
    removers.delete(file);
    bytes -= estimateBytes(file);
  }

  return {
    get: (reader, absolutePath) => byReader.get(reader)?.get(absolutePath),
    set(reader, absolutePath, file) {
      const files = byReader.getOrInsertComputed(reader, () => new Map());
      const previous = files.get(absolutePath);
      if (previous) evictFile(previous);
      if (estimateBytes(file) > maxBytes) return;
      files.set(absolutePath, file);
      removers.set(file, () => files.delete(absolutePath));
      bytes += estimateBytes(file);
      if (bytes <= maxBytes) return;
      // Evicting down to 90% of `maxBytes` keeps the amortized cost of an insertion constant.
      for (const oldest of removers.keys()) {
        if (bytes <= maxBytes * 0.9) break;
        evictFile(oldest);
      }
    },
  };
}

function estimateBytes({ text }: CachedFile): number {
  return 2048 + text.length * 4;
}

export function isUnchanged(file: FileVersion, stats: Stats): boolean {
  const sameTimes = file.ctimeMs === stats.ctimeMs && file.mtimeMs === stats.mtimeMs;
  return file.isStable && sameTimes && file.size === stats.size && file.ino === stats.ino && file.dev === stats.dev;
}

/**
 * Must be called before the file is read. Timestamps in whole seconds indicate a file system with a coarse resolution.
 */
export function getFileVersion({ dev, ino, size, mtimeMs, ctimeMs }: Stats): FileVersion {
  const resolution = ctimeMs % 1000 === 0 || mtimeMs % 1000 === 0 ? COARSE_RESOLUTION_MS : FINE_RESOLUTION_MS;
  return { dev, ino, size, mtimeMs, ctimeMs, isStable: Date.now() - Math.max(ctimeMs, mtimeMs) > resolution };
}
