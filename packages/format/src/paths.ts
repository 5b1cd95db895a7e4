import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/**
 * Resolves the links in the existing prefix of `path`. The native call also normalizes letter case and Windows short
 * names.
 */
export function resolveRealPath(path: string): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  return dirname(absolute) === absolute ? absolute : join(resolveRealPath(dirname(absolute)), basename(absolute));
}
