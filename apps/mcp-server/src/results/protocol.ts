import { truncateText } from '@kennel/bruno-core';
import type { ReceivedResponse, StopState } from '@kennel/bruno-engine';
import { sliceUtf8 } from './text.ts';
import type { ResultView, ToolResult } from './view.ts';

/**
 * Formats the `grpc`, `websocket` or `events` field. `view.bodyBytes` limits lists, and `view.headerBytes` metadata.
 */
export function formatProtocolDetail({ detail, headers }: ReceivedResponse, view: ResultView): ToolResult {
  switch (detail?.kind) {
    case undefined:
      return {};
    case 'grpc': {
      const { code, name, method, details, trailers } = detail;
      const { headerBytes } = view;
      const truncateMetadata = (values: object): ToolResult | undefined =>
        headerBytes === undefined
          ? undefined
          : Object.fromEntries(
              Object.entries(values).map(([key, text]) => [key, sliceUtf8(String(text), headerBytes).text]),
            );
      const status = { code, name, method, details: truncateText(details, view.textChars) };
      return {
        grpc: {
          ...status,
          metadata: truncateMetadata(headers),
          trailers: truncateMetadata(trailers),
          ...formatStopState(detail),
        },
      };
    }
    case 'websocket': {
      const [transcript, transcript_omitted] = takeWithinBodyLimit(detail.transcript, view);
      const unsent = detail.unsent.length ? detail.unsent.slice(0, view.listLength) : undefined;
      return {
        websocket: { ...formatStopState(detail), close_code: detail.closeCode, unsent, transcript, transcript_omitted },
      };
    }
    case 'events': {
      const [items, items_omitted] = takeWithinBodyLimit(detail.events, view);
      return { events: { ...formatStopState(detail), items, items_omitted } };
    }
  }
}

/** Whether the body duplicates the transcript or the event list in `detail`. */
export function isBodyRedundant({ detail }: ReceivedResponse): boolean {
  return detail?.kind === 'websocket' || (detail?.kind === 'events' && detail.events.length > 0);
}

function formatStopState({ stopReason, truncated }: Partial<StopState>): ToolResult {
  return { stop_reason: stopReason, truncated };
}

function takeWithinBodyLimit(entries: object[], { bodyBytes }: ResultView): [shown?: object[], omitted?: number] {
  let remainingBytes = bodyBytes ?? 0;
  const overflowIndex = entries.findIndex((entry) => {
    remainingBytes -= Buffer.byteLength(JSON.stringify(entry)) + 1;
    return remainingBytes < 0;
  });
  if (overflowIndex < 0) return [entries];
  return [overflowIndex ? entries.slice(0, overflowIndex) : undefined, entries.length - overflowIndex];
}
