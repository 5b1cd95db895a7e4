export const DEFAULT_BODY_BYTES = 16 * 1024;
export const DEFAULT_HEADER_BYTES = 2048;

/** Selects the fields of a formatted result, and limits their sizes. */
export interface ResultView {
  root: string;
  /** The limit for each body. Undefined omits bodies. */
  bodyBytes?: number;
  /** The limit for each header value. Undefined omits headers. */
  headerBytes?: number;
  /** Whether to include the sent request, logs and timings. */
  detail: boolean;
  tests: 'all' | 'failed' | 'first failure';
  /** The limit for each message, log line and test value. */
  textChars: number;
  /** The limit on the number of log lines, warnings and failed tests. */
  listLength: number;
}

export type ToolResult = Record<string, unknown>;

export function createFullView(root: string, bodyBytes = DEFAULT_BODY_BYTES): ResultView {
  return {
    root,
    bodyBytes,
    headerBytes: DEFAULT_HEADER_BYTES,
    detail: true,
    tests: 'all',
    textChars: 2_000,
    listLength: 100,
  };
}
