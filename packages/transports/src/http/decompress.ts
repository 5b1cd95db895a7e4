import { promisify } from 'node:util';
import zlib from 'node:zlib';
import { TransportError } from '../common/errors.ts';
import { createSizeLimitError } from './size-limit.ts';

type DecoderOptions = Pick<zlib.ZlibOptions, 'finishFlush' | 'chunkSize' | 'maxOutputLength'>;
type Decoder = (body: Buffer, options: DecoderOptions, callback: zlib.CompressCallback) => void;

interface DecompressOptions {
  /** The value of `Content-Encoding`. An unknown one leaves the body unchanged. */
  encoding: string;
  maxBytes: number;
  /** Whether the body is known to be a prefix of the compressed stream. If false, a truncated stream is an error. */
  isPartial: boolean;
}

const { Z_SYNC_FLUSH, BROTLI_OPERATION_FLUSH, ZSTD_e_flush, Z_DEFAULT_CHUNK } = zlib.constants;
const MAX_CHUNK_BYTES = 1 << 20;

export async function decompressBody(
  body: Buffer,
  { encoding, maxBytes, isPartial }: DecompressOptions,
): Promise<Buffer> {
  const [decoder, partialFlush] = selectDecoder(encoding.toLowerCase(), body);
  if (!decoder) return body;
  const chunkSize = Math.min(Z_DEFAULT_CHUNK + body.length * 8, MAX_CHUNK_BYTES);
  const finishFlush = isPartial ? partialFlush : undefined;
  try {
    return await promisify(decoder)(body, { finishFlush, chunkSize, maxOutputLength: maxBytes });
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === 'ERR_BUFFER_TOO_LARGE') throw createSizeLimitError(maxBytes);
    const [problem, remedy] =
      code === 'Z_BUF_ERROR'
        ? [`The ${encoding} response body is truncated after ${body.length} bytes`, "Check the server's log."]
        : [`The response is not valid ${encoding}`, 'The server mislabels its response.'];
    throw new TransportError('DECOMPRESSION_FAILED', `${problem} (${code}: ${message})`, {
      remedy: `${remedy} The header "Accept-Encoding: identity" requests an uncompressed body.`,
      cause,
    });
  }
}

function selectDecoder(encoding: string, body: Buffer): [decoder?: Decoder, partialFlush?: number] {
  switch (encoding) {
    case 'gzip':
    case 'x-gzip':
    case 'compress':
    case 'x-compress':
      return [zlib.unzip, Z_SYNC_FLUSH];
    case 'deflate':
      return [hasZlibHeader(body) ? zlib.inflate : zlib.inflateRaw, Z_SYNC_FLUSH];
    case 'br':
      return [zlib.brotliDecompress, BROTLI_OPERATION_FLUSH];
    case 'zstd':
      return [zlib.zstdDecompress, ZSTD_e_flush];
    default:
      return [];
  }
}

function hasZlibHeader(body: Buffer): boolean {
  return body.length > 1 && (body.readUInt8(0) & 0x0f) === 8 && body.readUInt16BE(0) % 31 === 0;
}
