import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFiles } from '@kennel/test-kit';
import type { RunOutcome } from './outcome.ts';

interface CacheEntry {
  cachedOutcome?: RunOutcome;
  storeOutcome(outcome: RunOutcome): void;
}

/** If `PARITY_CACHE` names a directory, `bru` runs again only for a scenario that changed. */
export function openCacheEntry(key: unknown): CacheEntry | undefined {
  const directory = process.env.PARITY_CACHE;
  if (!directory) return undefined;
  const serializedKey = JSON.stringify(key, (_, value) => (typeof value === 'function' ? String(value) : value));
  const fileName = `${createHash('sha256').update(serializedKey).digest('hex')}.json`;
  const path = join(directory, fileName);
  return {
    cachedOutcome: existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined,
    storeOutcome: (outcome) => writeFiles(directory, { [fileName]: JSON.stringify(outcome) }),
  };
}
