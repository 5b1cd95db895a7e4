import type { Collection, RequestFile, SharedFile, SourceFile } from '../../model/collection.ts';
import type { Environment } from '../../model/index.ts';
import type { ResolvedEnvironment } from '../../rules/environment.ts';
import type { Inherited } from '../../rules/inherit.ts';
import type { ModelPath } from '../../source/reader.ts';
import type { Fix, LintOptions, Severity } from './finding.ts';

type EnvironmentFile = SourceFile<Environment>;

/** A request file, or the settings file of a folder or the collection. */
export type SettingsFile = RequestFile | SharedFile;

export type Subject =
  | { kind: 'request'; file: RequestFile }
  | { kind: 'folder' | 'root'; file: SharedFile }
  | { kind: 'environment'; file: EnvironmentFile };

/** A string value of the model, and its path in the model. */
export interface Field {
  path: ModelPath;
  text: string;
}

export interface Diagnostic {
  /** A model path, an index into a field's text, or a file offset that excludes any byte order mark. */
  at: ModelPath | { field: Field; index: number } | number;
  message: string;
  remedy: string;
  /** Overrides the severity of the rule. */
  severity?: Severity;
  fix?: Fix;
}

/** The collection-level data that is available to a rule. */
export interface LintContext {
  collection: Collection;
  /** The files that are linted. */
  subjects: Subject[];
  /** The `environment` option, if set. */
  environment: string | undefined;
  /** The selected environment, or all environments that parse if none is selected. */
  environments: ResolvedEnvironment[];
  globalEnvironments: ResolvedEnvironment[];
  /** The dynamic variable names, without the `$` prefix. Empty unless a linted file uses one. */
  dynamicNames: string[];
  /** Returns undefined if the file of an ancestor folder does not parse. */
  getInherited(file: RequestFile): Inherited | undefined;
}

type Check<Target> = (target: Target, context: LintContext) => Iterable<Diagnostic>;

/** A rule defines one check for each kind of file that it applies to. */
export interface Rule {
  name: string;
  severity: Severity;
  /** Set if the checks read other files, so that their findings cannot be cached with the file. */
  contextual?: true;
  anyFile?: Check<Subject>;
  /** Runs on request, folder and collection files. */
  settings?: Check<SettingsFile>;
  request?: Check<RequestFile>;
  environment?: Check<EnvironmentFile>;
}

export interface LintOptionsWithRules extends LintOptions {
  /** Applied in addition to the built-in rules. */
  rules?: Rule[];
}

export function runRule(rule: Rule, subject: Subject, context: LintContext): Diagnostic[] {
  const { kind, file } = subject;
  return [
    ...(rule.anyFile?.(subject, context) ?? []),
    ...((kind === 'environment' ? rule.environment?.(file, context) : rule.settings?.(file, context)) ?? []),
    ...((kind === 'request' ? rule.request?.(file, context) : undefined) ?? []),
  ];
}
