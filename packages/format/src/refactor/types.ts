import type { WriteOptions } from '../edit/transaction.ts';
import type { RequestChanges } from '../fields/types.ts';
import type { TextFieldName, Usage } from '../usages/types.ts';

/** Selects the requests that meet every given criterion. */
export interface RequestSelection {
  /** Request paths or request names. */
  requests?: string[];
  /** A folder path. Requests in its subfolders also match. */
  folder?: string;
  /** Matches a request that has any of these tags, including inherited tags. */
  tags?: string[];
  method?: string;
}

interface OperationFields {
  renameVariable: { from: string; to: string };
  /** Without `select`, also replaces in shared settings, environments and required modules. */
  replaceText: { from: string; to: string; select?: RequestSelection; fields?: TextFieldName[] };
  modifyRequests: { select: RequestSelection; changes: RequestChanges & { filename?: string } };
  deleteRequests: { select: RequestSelection; confirm: boolean };
  /** `to` is the folder's new path. */
  moveFolder: { folder: string; to: string };
  deleteFolder: { folder: string; confirm: boolean };
  /** `order` lists requests or subfolders of `folder` (default: the root). Unlisted items are sorted after them. */
  reorder: { folder?: string; order: string[] };
  deleteEnvironment: { name: string; confirm: boolean };
}

export type OperationType = keyof OperationFields;

export type RefactorOperation<Type extends OperationType = OperationType> = {
  [Name in Type]: { type: Name } & OperationFields[Name];
}[Type];

export interface RefactorOptions extends WriteOptions {
  /** Computes the result without writing files. */
  dryRun?: boolean;
  /** The real paths of files with credentials. A folder that contains one cannot be moved or deleted. */
  secretFiles?: readonly string[];
}

export interface OperationResult {
  summary: string;
  /** The accesses with a computed name that `renameVariable` did not change. */
  computed?: Usage[];
  notes?: string[];
}

export interface RefactoredFile {
  path: string;
  absolutePath: string;
  action: 'created' | 'changed' | 'moved' | 'removed';
  /** The previous path of a moved file. */
  from?: string;
  /** The changed lines, with credentials masked. Computed on access. */
  readonly diff?: string;
  /** Undefined for a new file, and for one that Bruno does not read. */
  getPreviousText?(): string;
}

export interface RefactorResult {
  /** One result for each operation. */
  operations: OperationResult[];
  files: RefactoredFile[];
}
