import type { ReceivedResponse, RequestResult } from '@kennel/bruno-engine';
import { formatRequestResult } from './request.ts';
import { formatBody } from './response.ts';
import { measureJson } from './size-limit.ts';
import type { ResultView, ToolResult } from './view.ts';

/** Reserved for `omitted` and the fields that the caller adds. */
const RESERVED_CHARS = 1_500;
const OMISSION_NOTE = 'Some tests, logs, headers or text. read_response with a larger maxBodyBytes has everything.';

/** Formats `result` in at most `maxChars` of JSON: up to half for tests, logs and headers, and the rest for bodies. */
export function fitResult(result: RequestResult, view: ResultView, maxChars: number): ToolResult {
  const fullResult = formatRequestResult(result, view);
  const budget = maxChars - RESERVED_CHARS;
  if (measureJson(fullResult) <= budget) return fullResult;

  const reducedView: ResultView = { ...view, tests: 'failed', listLength: 20, textChars: 500, headerBytes: 500 };
  const briefView: ResultView = { ...reducedView, listLength: 5, textChars: 200, headerBytes: 100 };
  const selectedView = [view, { ...view, tests: 'failed' as const }, reducedView, briefView].find(
    (candidate) => measureJson(formatRequestResult(result, { ...candidate, bodyBytes: undefined })) <= budget / 2,
  ) ?? { ...briefView, headerBytes: undefined, detail: false };
  const formatted = shrinkBody(
    (bodyBytes) => formatRequestResult(result, { ...selectedView, bodyBytes }),
    view.bodyBytes ?? 0,
    budget,
  );
  return selectedView === view ? formatted : { omitted: OMISSION_NOTE, ...formatted };
}

/** Formats the body from byte `offset`, in at most `maxChars` of JSON. */
export function fitBodyPage(
  response: ReceivedResponse,
  offset: number,
  maxBytes: number,
  maxChars: number,
): ToolResult {
  return shrinkBody((bodyBytes) => formatBody(response, bodyBytes, offset), maxBytes, maxChars - RESERVED_CHARS);
}

/**
 * Reduces `bodyBytes` until the result of `renderBody` fits `maxChars`. JSON escapes a byte in up to six characters.
 */
export function shrinkBody<Result>(
  renderBody: (bodyBytes: number) => Result,
  maxBytes: number,
  maxChars: number,
): Result {
  for (let bodyBytes = maxBytes; ;) {
    const formatted = renderBody(bodyBytes);
    const size = measureJson(formatted);
    if (size <= maxChars || bodyBytes === 0) return formatted;
    bodyBytes = Math.floor(bodyBytes * Math.min(maxChars / size, 0.9));
  }
}
