import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Collection } from '../model/collection.ts';

/** Stored in the collection root, where Bruno reads no `.json` file except `bruno.json`. */
export const SNAPSHOT_FILE = 'openapi-snapshot.json';

export interface OpenApiLocations {
  /** The linked document's URL or absolute path. */
  source?: string;
  /** The path of the stored copy, if it exists. */
  snapshot?: string;
}

/** Finds the OpenAPI document of `collection` without loading it. Returns undefined if it has none. */
export function findOpenApiLocations({ root, config }: Collection): OpenApiLocations | undefined {
  const sourceUrl = Array.isArray(config.openapi) ? config.openapi[0]?.sourceUrl : undefined;
  const location = typeof sourceUrl === 'string' && sourceUrl ? sourceUrl : undefined;
  const source = location && (/^https?:\/\//i.test(location) ? location : resolve(root, location));
  const snapshot = existsSync(join(root, SNAPSHOT_FILE)) ? join(root, SNAPSHOT_FILE) : undefined;
  return source || snapshot ? { source, snapshot } : undefined;
}
