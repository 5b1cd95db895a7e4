import type { ProtocolDetail, TranscriptEntry } from '../results.ts';
import { maskText } from './credentials.ts';
import { maskHeaders } from './headers.ts';
import type { Masker } from './masker.ts';

export function maskDetail(masker: Masker, detail: ProtocolDetail): ProtocolDetail {
  switch (detail.kind) {
    case 'grpc':
      return {
        ...detail,
        details: maskText(masker, detail.details, { keepPhrases: true }),
        trailers: maskHeaders(masker, detail.trailers),
      };
    case 'events':
      return {
        ...detail,
        events: detail.events.map(({ event, id, data }) => ({
          event: masker.maskString(event),
          id: id && masker.maskString(id),
          data: maskText(masker, data),
        })),
      };
    case 'websocket':
      return {
        ...detail,
        transcript: detail.transcript.map((entry) => maskFrame(masker, entry, detail.maxFrameBytes)),
        unsent: detail.unsent.map((name) => masker.maskString(name)),
      };
  }
}

/** Masks `payload` before truncating it to `maxBytes`, because the masker cannot find a partial secret. */
function maskFrame(masker: Masker, { payload, title, ...frame }: TranscriptEntry, maxBytes: number): TranscriptEntry {
  const entry = { ...frame, title: title && masker.maskString(title) };
  if (payload === undefined || maxBytes === 0) return entry;
  const isBinary = frame.type === 'binary';
  const bytes = isBinary ? maskBytes(masker, Buffer.from(payload, 'base64')) : Buffer.from(maskText(masker, payload));
  const retained = bytes.subarray(0, maxBytes);
  return {
    ...entry,
    // With `stream`, the decoder omits an incomplete character at the end.
    payload: isBinary ? retained.toString('base64') : new TextDecoder().decode(retained, { stream: true }),
    payload_truncated: retained.length < bytes.length || undefined,
  };
}

/** Masks the decoded bytes, because a mask inside base64 would make it invalid. */
export function maskBytes(masker: Masker, bytes: Buffer): Buffer {
  const masked = Buffer.from(maskText(masker, bytes.toString('latin1')), 'latin1');
  const text = masked.toString();
  return masker.containsSecret(text) ? Buffer.from(masker.maskString(text)) : masked;
}
