import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import type { RequestModel, SharedModel } from '@kennel/bruno-format';

export const MANIFEST_FILE = 'generated-suite.json';
const MANIFEST_VERSION = 1;

export type ManifestEntry = { path: string } & (
  | { kind: 'request'; model: RequestModel }
  | { kind: 'folder' | 'root'; model: SharedModel }
);

/** The previous generation's output: the base of the three-way merge that preserves user edits. */
export interface Manifest {
  name: string;
  /** The folder of the suite. Empty for the root of the collection. */
  folder: string;
  /** Keyed by an id that is stable between generations. */
  entries: Map<string, ManifestEntry>;
}

export function readManifest(root: string): Manifest | undefined {
  const file = join(root, MANIFEST_FILE);
  if (!existsSync(file)) return undefined;
  const stored = parseManifest(file);
  if (stored?.version !== MANIFEST_VERSION) {
    throw new KennelError('UNSUPPORTED_VERSION', `${file} is not valid JSON of format version ${MANIFEST_VERSION}.`, {
      remedy: 'Restore the file, or generate into a new directory.',
    });
  }
  return { name: stored.name, folder: stored.folder, entries: new Map(Object.entries(stored.entries)) };
}

/**
 * Throws if `root` contains a generated suite: a sync would add requests with sample ids, bypassing the safety rule.
 */
export function assertNotGenerated(root: string): void {
  if (readManifest(root)?.folder !== '') return;
  throw new KennelError('GENERATED_SUITE', 'The collection is a generated suite.', {
    remedy: 'Generate it again with the new document, which keeps your edits.',
  });
}

/** Serializes the manifest with one line per entry, so that diffs show the changed entries. */
export function formatManifest({ name, folder, entries }: Manifest): string {
  const lines = Array.from(entries, ([id, entry]) => `${JSON.stringify(id)}:${JSON.stringify(entry)}`);
  const header = JSON.stringify({ version: MANIFEST_VERSION, name, folder }).slice(0, -1);
  return `${header},"entries":{\n${lines.join(',\n')}\n}}\n`;
}

function parseManifest(
  file: string,
): { version: unknown; name: string; folder: string; entries: Record<string, ManifestEntry> } | undefined {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch {
    return undefined;
  }
}
