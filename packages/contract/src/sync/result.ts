import type { MergeConflict } from '../merge/index.ts';

export interface BreakingChange {
  /** The description of the change, such as `query parameter "limit" was renamed to "pageSize"`. */
  change: string;
  /** The affected operations, each formatted as method and path. */
  operations: string[];
  /** The paths of the requests that call `operations`. */
  requests: string[];
}

/** The changes that a sync applied, or would apply in a dry run. Each `path` is relative to the collection. */
export interface SyncReport {
  /** Whether a request, an environment or the stored copy differed from what the document requires. */
  hasDrift: boolean;
  /** The added requests. `path` is undefined in a dry run, which creates no file. */
  added: { operation: string; name: string; path?: string }[];
  /** The updated request, environment and shared settings files. */
  updated: { path: string; fields: string[] }[];
  /** The requests of operations that the document no longer has. With `prune`, they are deleted. */
  obsolete: { path: string; operation: string }[];
  /** Requests that match no operation, if there is no stored copy. They may be user-written, so are never deleted. */
  unmatched: string[];
  /** The fields that both the user and the document changed. The user's values are preserved. */
  conflicts: (MergeConflict & { path: string })[];
  /** Sorted so that changes that affect a request are first. */
  breakingChanges: BreakingChange[];
  /** The variables added to environments. Credential variables are added without a value. */
  variables: string[];
  notes: string[];
}

export interface SyncResult extends SyncReport {
  /** The document's path or URL, with credentials masked. */
  source: string;
}
