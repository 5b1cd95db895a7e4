import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import type { BaselineEntry } from '@kennel/bruno-engine';
import { writeFileAtomically } from '@kennel/bruno-format';

export const BASELINE_FILE = 'contract-baseline.json';
const VERSION = 1;

export function getEntryKey({ operation, status, pointer, rule, actualType }: BaselineEntry): string {
  return [operation, status, pointer, rule, actualType].join('\0');
}

/** Returns `entries` deduplicated and sorted, without fields that the baseline format does not define. */
export function normalizeEntries(entries: BaselineEntry[]): BaselineEntry[] {
  const entriesByKey = new Map(entries.map((entry) => [getEntryKey(entry), entry]));
  return Array.from(entriesByKey)
    .sort(([left], [right]) => (left < right ? -1 : 1))
    .map(([, { operation, status, pointer, rule, actualType }]) => ({
      operation,
      status,
      pointer,
      rule,
      ...(actualType && { actualType }),
    }));
}

/** Reads the baseline of the collection at `root`. A missing file has no entries. */
export async function readBaseline(root: string): Promise<BaselineEntry[]> {
  const file = join(root, BASELINE_FILE);
  if (!(await isExistingFile(file))) return [];
  let content: { version?: unknown; violations?: unknown };
  try {
    content = Object(JSON.parse(new TextDecoder().decode(await readFile(file))));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw createBaselineError(file, 'is not valid JSON');
  }
  const { version, violations } = content;
  if (version !== VERSION) throw createBaselineError(file, `must have "version": ${VERSION}`);
  if (!Array.isArray(violations) || !violations.every(isEntry)) {
    throw createBaselineError(file, 'must list "violations", each with operation, status, pointer and rule');
  }
  return violations;
}

/** Overwrites the baseline of the collection at `root`. */
export async function writeBaseline(root: string, entries: BaselineEntry[]): Promise<void> {
  const file = join(root, BASELINE_FILE);
  await isExistingFile(file);
  await writeFileAtomically(file, formatBaseline(entries));
}

/** Writes one line per entry to minimize diffs. */
export function formatBaseline(entries: BaselineEntry[]): string {
  const lines = normalizeEntries(entries).map((entry) => `\n    ${JSON.stringify(entry)}`);
  const list = lines.length > 0 ? `[${lines.join(',')}\n  ]` : '[]';
  return `{\n  "version": ${VERSION},\n  "violations": ${list}\n}\n`;
}

/** Throws if `file` is a symbolic link, which could resolve to a path outside the collection. */
async function isExistingFile(file: string): Promise<boolean> {
  const stats = await lstat(file).catch(() => undefined);
  if (stats && !stats.isFile()) throw createBaselineError(file, 'must be a regular file');
  return stats !== undefined;
}

function isEntry(value: unknown): value is BaselineEntry {
  const { operation, status, pointer, rule, actualType = '' } = Object(value);
  return Number.isInteger(status) && [operation, pointer, rule, actualType].every((text) => typeof text === 'string');
}

function createBaselineError(file: string, defect: string): KennelError {
  return new KennelError('INVALID_BASELINE', `${BASELINE_FILE} ${defect}.`, {
    place: { file, line: 1, column: 1 },
    remedy: 'Correct the file, or delete it and run with --update-baseline.',
  });
}
