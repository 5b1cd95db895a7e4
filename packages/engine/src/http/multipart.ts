import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import type { MultipartEntry } from '@kennel/bruno-format';
import { extractBoundaryFromContentType } from '@usebruno/common/utils';
import FormData from 'form-data';
import type { FindFile, ReadableFile } from '../policy/readable-files.ts';
import type { HeaderMap } from './header-map.ts';
import type { Payload } from './payload.ts';

interface Part {
  name: string;
  contentType?: string;
  text?: string;
  file?: ReadableFile & { name: string };
}

export function createMultipartPayload(data: unknown, headers: HeaderMap, findFile: FindFile): Payload {
  const parts = listMultipartParts(data, findFile);
  const contentType = headers.get('content-type');
  const declaredBoundary = extractBoundaryFromContentType(contentType);
  const boundary = declaredBoundary ?? new FormData().getBoundary();
  if (!declaredBoundary) headers.set('content-type', `${contentType}; boundary=${boundary}`);

  const buildForm = (): FormData => {
    const form = new FormData({ maxDataSize: Number.POSITIVE_INFINITY });
    form.setBoundary(boundary);
    for (const { name, contentType, text, file } of parts) {
      if (file)
        form.append(name, Readable.from(streamFile(file)), {
          contentType,
          filename: basename(file.name),
          knownLength: file.size,
        });
      else form.append(name, text, { contentType });
    }
    return form;
  };

  const text = parts
    .map(({ name, text, file }) => `${name}: ${file ? `(file ${file.name}, ${file.size} bytes)` : text}`)
    .join('\n');
  if (parts.length === 0) return { text };
  if (!parts.some(({ file }) => file)) return { body: buildForm().getBuffer(), text, isTextDescription: true };
  const open = (): Readable => {
    const output = new PassThrough();
    return buildForm()
      .on('error', (error) => output.destroy(error))
      .pipe(output);
  };
  return { body: { length: buildForm().getLengthSync(), open }, text, isTextDescription: true };
}

export function listMultipartParts(data: unknown, findFile: FindFile): Part[] {
  return Object.values(Object(data) as MultipartEntry[]).flatMap((entry) => toParts(entry, findFile));
}

function toParts(entry: MultipartEntry | null, findFile: FindFile): Part[] {
  // `form-data` escapes the name, but a line break in the content type would start another header.
  const part = {
    name: entry?.name ?? '',
    contentType: String(entry?.contentType || '').replace(/[\r\n]/g, '') || undefined,
  };
  if (entry?.type === 'text') return [entry.value].flat().map((value) => ({ ...part, text: String(value) }));
  if (entry?.type !== 'file') return [];
  return (entry.value ?? []).map((path) => ({ ...part, file: { ...findFile(path.trim()), name: path.trim() } }));
}

// A generator, so that the file at `path` is opened only when its multipart part is streamed.
async function* streamFile({ path }: ReadableFile): AsyncGenerator<Buffer> {
  yield* createReadStream(path);
}
