export type { ErrorCode, WarningCode } from './codes/index.ts';
export {
  type CurlFormPart,
  type CurlOption,
  type CurlRequest,
  formatCurlCommand,
  quoteShellText,
  type ShellText,
} from './curl-command.ts';
export { type ErrorData, type ErrorDetails, joinMessageAndRemedy, KennelError, toErrorData } from './errors.ts';
export { isRecord, parseJsonOrText } from './json.ts';
export type { SourceLocation, SourcePosition } from './location.ts';
export { setLruEntry } from './lru.ts';
export { findNearestNames, isSimilarName } from './names.ts';
export { containsNonHiddenPath, containsPath, hasHiddenSegment } from './paths.ts';
export { formatCount, truncateText } from './text.ts';
export type { KennelWarning } from './warnings.ts';
