import * as fs from 'node:fs';
import { dirname, join } from 'node:path';

type Chunk = string | Uint8Array;
export type FileContent = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;
export type FilePermissions = Pick<fs.Stats, 'mode' | 'uid' | 'gid'>;

/**
 * Writes `content` to a temporary file and renames it to `path`, so a failure leaves `path` unchanged. Preserves the
 * mode and owner of an existing file, and any link to it. Returns the byte count.
 * `write-file-atomic` does not detect a short write, so on a full disk it would install a truncated file.
 */
export async function writeFileAtomically(path: string, content: FileContent): Promise<number> {
  const existing = fs.statSync(path, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/stdout, must not be replaced.
  if (existing && !existing.isFile()) return writeChunks(path, content, { flags: 'w' });
  // A rename ignores the target's read-only mode.
  if (existing) fs.accessSync(path, fs.constants.W_OK);
  const targetPath = existing ? fs.realpathSync(path) : path;
  const temporaryPath = join(dirname(targetPath), `.${crypto.randomUUID()}.tmp`);
  try {
    const byteCount = await writeChunks(temporaryPath, content, { replaces: existing });
    fs.renameSync(temporaryPath, targetPath);
    return byteCount;
  } catch (error) {
    fs.rmSync(temporaryPath, { force: true });
    throw error;
  }
}

/** Creates `path` and returns its byte count. `replaces` describes the file that it will replace or restore. */
export async function writeChunks(
  path: string,
  content: FileContent,
  { flags = 'wx', replaces }: { flags?: string; replaces?: FilePermissions } = {},
): Promise<number> {
  const descriptor = fs.openSync(path, flags, replaces?.mode);
  try {
    let byteCount = 0;
    for await (const chunk of typeof content === 'string' || content instanceof Uint8Array ? [content] : content) {
      fs.writeFileSync(descriptor, chunk);
      byteCount += Buffer.byteLength(chunk);
    }
    // Calls fsync only when replacing a file: an import may create thousands of new files, which overwrite no data.
    if (replaces) {
      if (process.getuid?.() === 0) fs.fchownSync(descriptor, replaces.uid, replaces.gid);
      fs.fchmodSync(descriptor, replaces.mode);
      fs.fsyncSync(descriptor);
    }
    return byteCount;
  } finally {
    fs.closeSync(descriptor);
  }
}
