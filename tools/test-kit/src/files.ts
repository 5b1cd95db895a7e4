import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export function writeFiles(root: string, files: Record<string, string | Uint8Array>): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** Creates a directory that contains `files`, and is removed when the current test ends. */
export function createTemporaryDirectory(files: Record<string, string | Uint8Array> = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'kennel-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}

/**
 * The directory of third-party collections, if it exists. Their URLs target real hosts, so tests must never run them.
 */
export function findCorpusDirectory(): string | undefined {
  const directory = process.env.KENNEL_CORPUS ?? join(import.meta.dirname, '../../../../shared/corpus');
  return existsSync(directory) ? directory : undefined;
}

/** Returns the mode, link target and bytes of every entry below `directory`, by relative path. */
export function snapshotDirectory(directory: string): Record<string, object> {
  const entries = readdirSync(directory, { recursive: true, encoding: 'utf8' }).map((path) => {
    const absolutePath = join(directory, path);
    const stats = lstatSync(absolutePath);
    const linkTarget = stats.isSymbolicLink() ? readlinkSync(absolutePath) : undefined;
    return [path, { mode: stats.mode, linkTarget, bytes: stats.isFile() && readFileSync(absolutePath, 'latin1') }];
  });
  return Object.fromEntries(entries);
}
