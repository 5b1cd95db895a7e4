import { truncateText } from '@kennel/bruno-core';
import type { ReceivedResponse } from '@kennel/bruno-engine';
import { outlineJson } from './json-outline.ts';
import { formatProtocolDetail, isBodyRedundant } from './protocol.ts';
import { sliceUtf8 } from './text.ts';
import type { ResultView, ToolResult } from './view.ts';

export function formatResponse(response: ReceivedResponse, view: ResultView): ToolResult {
  const { bodyBytes, headerBytes } = view;
  return {
    ...formatProtocolDetail(response, view),
    response_url: response.redirects ? truncateText(response.url, view.textChars) : undefined,
    ...(bodyBytes !== undefined && !isBodyRedundant(response) && formatBody(response, bodyBytes)),
    ...(headerBytes !== undefined && response.detail?.kind !== 'grpc' && formatHeaders(response, headerBytes)),
  };
}

export function formatBody(
  response: Pick<ReceivedResponse, 'headers' | 'body' | 'binary' | 'size'>,
  maxBytes: number,
  offset = 0,
): ToolResult {
  const response_content_type = response.headers['content-type'];
  if (response.binary)
    return {
      response_content_type,
      response_body: `(${response.size} bytes of binary data)`,
      response_body_truncated: false,
    };
  const { body = '' } = response;
  const { text, nextOffset } = sliceUtf8(body, maxBytes, offset);
  return {
    response_content_type,
    response_body_truncated: nextOffset !== undefined,
    ...(nextOffset !== undefined && {
      response_bytes: Buffer.byteLength(body),
      next_offset: nextOffset,
      response_outline: offset ? undefined : outlineJson(body),
    }),
    response_body: text,
  };
}

function formatHeaders({ headers }: ReceivedResponse, maxBytes: number): ToolResult {
  let truncated: true | undefined;
  const truncateValue = (value: string): string => {
    const { text, nextOffset } = sliceUtf8(value, maxBytes);
    if (nextOffset !== undefined) truncated = true;
    return text;
  };
  const entries = Object.entries(headers).map(([name, value]) => [
    name,
    typeof value === 'string' ? truncateValue(value) : value.map(truncateValue),
  ]);
  return { response_headers: Object.fromEntries(entries), response_headers_truncated: truncated };
}
