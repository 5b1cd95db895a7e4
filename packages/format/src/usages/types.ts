import type { KennelError } from '@kennel/bruno-core';

/** The parts of a file. `url` includes the query and path parameters, and `vars` an environment's variables. */
export const TEXT_FIELD_NAMES = [
  'url',
  'headers',
  'body',
  'auth',
  'vars',
  'assert',
  'scripts',
  'docs',
  'examples',
  'config',
] as const;

export type TextFieldName = (typeof TEXT_FIELD_NAMES)[number];

/** `computed` is a script's access whose name may equal the variable's at run time. `match` is literal text. */
export const USAGE_ROLES = ['definition', 'write', 'computed', 'read', 'match'] as const;

export type UsageRole = (typeof USAGE_ROLES)[number];

export interface Usage {
  role: UsageRole;
  /** Relative to the collection root. The path of a global environment starts with `..`. */
  path: string;
  field: TextFieldName;
  /** Computed on first access, which parses the file again. */
  readonly line: number;
}

export type UsageQuery = { variable: string } | { text: string };

export interface UsageReport {
  /** Sorted by role, in the order of `USAGE_ROLES`, and then in execution order. */
  usages: Usage[];
  /** The files and scripts that do not parse, and so were not searched. */
  unreadable: { path: string; error: KennelError }[];
}
