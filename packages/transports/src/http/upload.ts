import { Readable } from 'node:stream';
import { TransportError } from '../common/errors.ts';
import type { HttpRequest, StreamedBody } from '../common/types.ts';
import type { RequestMessage } from './client.ts';

/** A larger buffer is written in slices, so that a slow upload reports progress. */
const SLICE_BYTES = 256 * 1024;

/** `onProgress` is called each time the connection accepts a chunk. A stream fails with `UPLOAD_FAILED`. */
export function openBody(body: HttpRequest['body'], onProgress: () => void): RequestMessage['body'] {
  if (!body?.length) return undefined;
  const { length } = body;
  if (!('open' in body) && length <= SLICE_BYTES) return { length, content: body };
  return { length, content: Readable.from(readChunks(body, onProgress)) };
}

async function* readChunks(body: Uint8Array | StreamedBody, onProgress: () => void): AsyncGenerator<Uint8Array> {
  let byteCount = 0;
  try {
    for await (const chunk of 'open' in body ? body.open() : sliceBuffer(body)) {
      byteCount += Buffer.byteLength(chunk);
      if (byteCount > body.length) break;
      yield chunk;
      onProgress();
    }
    // If the file size changed, the server would block on the missing bytes or parse the excess bytes as a request.
    if (byteCount !== body.length) throw new Error('its size changed while it was sent');
  } catch (cause) {
    throw new TransportError('UPLOAD_FAILED', `Could not read the request's body (${(cause as Error).message})`, {
      remedy: 'Check that its files exist and can be read.',
      cause,
    });
  }
}

function* sliceBuffer(buffer: Uint8Array): Generator<Uint8Array> {
  for (let offset = 0; offset < buffer.length; offset += SLICE_BYTES)
    yield buffer.subarray(offset, offset + SLICE_BYTES);
}
