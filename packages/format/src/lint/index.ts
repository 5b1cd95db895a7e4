// The rules and the JavaScript parser are loaded on first use.

import type { ScriptSyntaxError } from '../javascript/parse-script.ts';
import type { Collection } from '../model/collection.ts';
import type { EditedFile, Finding } from './framework/finding.ts';
import type { LintOptionsWithRules as LintOptions, Rule as LintRule } from './framework/rule.ts';

export { type Finding, SEVERITIES, type Severity } from './framework/finding.ts';
export { type FindingGroup, groupFindings } from './framework/grouping.ts';
export type { LintOptions, LintRule };

/**
 * Reports the content of `collection` that Bruno rejects or silently ignores. Findings are sorted by file, then by
 * position.
 *
 * @example
 * const findings = await lintCollection(await openCollection('./api'), { environment: 'dev' });
 */
export async function lintCollection(collection: Collection, options: LintOptions = {}): Promise<Finding[]> {
  return (await import('./linter.ts')).lintAllFiles(collection, options);
}

/**
 * Lints the request, folder, collection or environment file at `path`. Other files are read only on demand by a rule.
 */
export async function lintFile(collection: Collection, path: string, options: LintOptions = {}): Promise<Finding[]> {
  return (await import('./linter.ts')).lintOneFile(collection, path, options);
}

/**
 * Reports what the write that returned `files` broke in other files, then the findings of `files`. `collection` must be
 * opened after the write.
 */
export async function lintEdit(
  collection: Collection,
  files: EditedFile[],
  options: LintOptions = {},
): Promise<Finding[]> {
  return (await import('./edit-linter.ts')).lintEditedFiles(collection, files, options);
}

/**
 * Returns a predicate that tests whether any script or post-response variable in `collection` may set the variable
 * `name`.
 */
export async function createSettableVariablePredicate(collection: Collection): Promise<(name: string) => boolean> {
  return (await import('./analysis/runtime-names.ts')).getRuntimeNames(collection).maySet;
}

/** Returns undefined if Bruno can compile `code`. As in Bruno, top-level `await` and `return` are allowed. */
export async function checkScriptSyntax(code: string): Promise<ScriptSyntaxError | undefined> {
  return (await import('../javascript/parse-script.ts')).parseScript(code).error;
}

export async function listLintRuleNames(): Promise<string[]> {
  return (await import('./linter.ts')).RULE_NAMES;
}

export type VariableFlow = typeof import('./analysis/variable-flow.ts');

/** Loads the functions that list, by syntax, the variables that a request requires and those that it writes. */
export async function loadVariableFlow(): Promise<VariableFlow> {
  const { listRequiredVariables, listWrittenVariables } = await import('./analysis/variable-flow.ts');
  return { listRequiredVariables, listWrittenVariables };
}
