import { readFileSync } from 'node:fs';
import { KennelError } from '@kennel/bruno-core';
import type { ReaderOptions } from '@kennel/bruno-openapi';
import { getFileStats, ignoreMissingPath } from '../collection/read-file.ts';
import { MAX_FILE_BYTES } from '../limits.ts';

export type ImportSource = { file: string } | { url: string } | { text: string };

/** Returns the text of `source` without a byte order mark. */
export async function readSourceText(source: ImportSource, fetch: ReaderOptions['fetch']): Promise<string> {
  if ('url' in source) {
    if (!fetch) throw new KennelError('READ_NOT_PERMITTED', 'Importing from a URL requires the fetch option.');
    const data = await fetch(source.url, MAX_FILE_BYTES);
    return typeof data === 'string' ? readSourceText({ text: data }, fetch) : decodeBytes(data);
  }
  if ('text' in source) {
    checkSize(source.text.length);
    return source.text.replace(/^\uFEFF/, '');
  }
  const stats = getFileStats(source.file);
  checkSize(stats?.size ?? 0);
  const bytes = stats?.isFile() ? ignoreMissingPath(source.file, () => readFileSync(source.file)) : undefined;
  if (!bytes) {
    // `source.file` may be pasted text with credentials, so the error does not quote it.
    const remedy = 'Give the path of a file, an HTTP(S) URL, or a command that starts with curl.';
    throw new KennelError('FILE_NOT_FOUND', 'The source is neither a file nor a curl command.', { remedy });
  }
  return decodeBytes(bytes);
}

/** Decodes `bytes` with UTF-16 detection, because Windows PowerShell writes UTF-16 files. */
function decodeBytes(bytes: Uint8Array): string {
  return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
}

function checkSize(bytes: number): void {
  if (bytes <= MAX_FILE_BYTES) return;
  throw new KennelError('LIMIT_EXCEEDED', `The source is larger than ${MAX_FILE_BYTES / 2 ** 20} MB.`, {
    remedy: 'Import it in parts.',
  });
}
