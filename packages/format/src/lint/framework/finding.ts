import type { SourcePosition } from '@kennel/bruno-core';

/**
 * In descending severity: `error` fails a run or invalidates its result, `warning` may do so, `info` is advisory.
 */
export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** `file` is relative to the collection root. No member contains a credential. */
export interface Finding extends SourcePosition {
  severity: Severity;
  rule: string;
  message: string;
  remedy: string;
  /** Set if the correction is unambiguous. */
  fix?: Fix;
}

/** Replaces the text `from`, at the position of the finding, by `to`. */
export interface Fix {
  from: string;
  to: string;
}

/** The members of a write's result that `lintEdit` reads. */
export interface EditedFile {
  path: string;
  absolutePath: string;
  action: string;
  getPreviousText?(): string;
}

export interface LintOptions {
  /** Only the variables of this environment are considered defined. Default: those of all environments. */
  environment?: string;
  /** Selects the files that `lintCollection` reports on, by relative path. Default: all files. */
  includesFile?(path: string): boolean;
}
