import type { WarningCode } from './codes/index.ts';
import type { SourceLocation } from './location.ts';

/** A non-fatal condition that an operation reports to its caller. */
export interface KennelWarning {
  code: WarningCode;
  message: string;
  place?: SourceLocation;
}
