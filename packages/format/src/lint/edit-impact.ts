import { posix } from 'node:path';
import { listEnabledNames } from './analysis/fields.ts';
import { findCalls } from './analysis/scripts.ts';
import { listFileTemplates } from './analysis/templates.ts';
import { listWrittenVariables } from './analysis/variable-flow.ts';
import type { Diagnostic, Rule, SettingsFile, Subject } from './framework/rule.ts';
import { brokenExtends } from './rules/broken-extends.ts';
import { duplicateSeq } from './rules/duplicate-seq.ts';
import { folderAuthNone } from './rules/folder-auth-none.ts';
import { overriddenAuthorization } from './rules/overridden-authorization.ts';
import { undefinedVariable } from './rules/undefined-variable.ts';
import { unknownNextRequest } from './rules/unknown-next-request.ts';
import { unknownRequestPath } from './rules/unknown-request-path.ts';
import { variableOrder } from './rules/variable-order.ts';
import { undefinedScriptVariable } from './undefined-script-variable.ts';

/** The script functions that read the variables from each kind of definition. */
const GETTERS = {
  environment: /\.getEnvVar\b/,
  root: /\.getCollectionVar\b/,
  folder: /\.getFolderVar\b/,
  request: /\.getRequestVar\b/,
  assignment: /\.get\w*Var\b/,
};

/** A lint rule that other files may violate as a result of an edit. */
export interface Impact {
  rule: Rule;
  /** Whether `subject` depends on a definition that the edit changed. */
  affectsSubject(subject: Subject): boolean;
  /** Selects the diagnostics that the edit caused. Default: all. */
  causesDiagnostic?(diagnostic: Diagnostic, subject: Subject): boolean;
  /** The environment in which to resolve variables, instead of the caller's. */
  environment?: string;
}

/** Compares the two versions of one file, without reading any other. `next` is undefined if the file was removed. */
export function* listImpacts(previous: Subject, next: Subject | undefined): Generator<Impact> {
  const { dir: folder, base, name: stem } = posix.parse(previous.file.path);
  const isInFolder = ({ file }: Subject): boolean => file.path.startsWith(folder && `${folder}/`);
  const listLostNames = (listNames: (subject: Subject) => string[]): string[] => [
    ...new Set(listNames(previous)).difference(new Set(next && listNames(next))),
  ];

  const declaredNames = listLostNames(listDeclaredVariables);
  if (previous.kind === 'environment') {
    yield* listVariableImpacts(declaredNames, GETTERS.environment, () => true, next && stem);
    if (!next)
      yield {
        rule: brokenExtends,
        affectsSubject: ({ kind, file }) => kind === 'environment' && file.model.extends === stem,
      };
    return;
  }

  // A request's own variables are visible only to the settings that it inherits.
  const isInScope = (subject: Subject): boolean =>
    subject.kind !== 'request' || (previous.kind !== 'request' && isInFolder(subject));
  yield* listVariableImpacts(declaredNames, GETTERS[previous.kind], isInScope);
  yield* listVariableImpacts(listLostNames(listAssignedVariables), GETTERS.assignment, () => true);

  if (previous.kind !== 'request') {
    if (previous.file.model.request?.auth.mode === (next && getSettings(next)?.auth.mode)) return;
    for (const rule of [overriddenAuthorization, folderAuthNone]) yield { rule, affectsSubject: isInFolder };
    return;
  }
  const { name, seq } = previous.file.model;
  const nextModel = next?.kind === 'request' ? next.file.model : undefined;
  if (nextModel?.name !== name) {
    yield createCallImpact(unknownNextRequest, /\.setNextRequest\b/, (target) => target === String(name));
    const baseNames = [base, stem, String(name)];
    yield createCallImpact(unknownRequestPath, /\.runRequest\b/, (path) => baseNames.includes(posix.basename(path)));
  }
  if (!next || !nextModel || nextModel.seq === seq) return;
  const isSibling = ({ kind, file }: Subject): boolean => kind === 'request' && posix.parse(file.path).dir === folder;
  yield {
    rule: duplicateSeq,
    affectsSubject: (subject) =>
      isSibling(subject) && 'seq' in subject.file.model && subject.file.model.seq === nextModel.seq,
  };
  const assignedNames = listAssignedVariables(next);
  if (assignedNames.length > 0) yield createTemplateImpact(variableOrder, assignedNames, isSibling);
}

function* listVariableImpacts(
  names: string[],
  getter: RegExp,
  isInScope: Impact['affectsSubject'],
  environment?: string,
): Generator<Impact> {
  if (names.length === 0) return;
  yield { ...createTemplateImpact(undefinedVariable, names, isInScope), environment };
  const impact = createCallImpact(undefinedScriptVariable, getter, (name) => names.includes(name));
  yield { ...impact, environment, affectsSubject: (subject) => isInScope(subject) && impact.affectsSubject(subject) };
}

function createTemplateImpact(rule: Rule, names: string[], isInScope: Impact['affectsSubject']): Impact {
  // `{{user.id}}` may refer to a property of `user`.
  const pattern = new RegExp(`\\{\\{(${names.map((name) => RegExp.escape(name)).join('|')})[.[}]`);
  return {
    rule,
    affectsSubject: (subject) => isInScope(subject) && pattern.test(subject.file.text),
    causesDiagnostic: ({ at }, { kind, file }) =>
      kind !== 'environment' &&
      listFileTemplates(file).some((template) => template === at && pattern.test(`{{${template.name}}}`)),
  };
}

/** `callee` must match both the name of the called function and the source text of the call. */
function createCallImpact(rule: Rule, callee: RegExp, matchesArgument: (argument: string) => boolean): Impact {
  return {
    rule,
    affectsSubject: ({ file }) => callee.test(file.text),
    causesDiagnostic: ({ at }, { kind, file }) =>
      kind !== 'environment' &&
      findCalls(file, callee).some((call) => call.at === at && matchesArgument(call.segments[0] ?? '')),
  };
}

function getSettings({ kind, file }: Subject): SettingsFile['model']['request'] | undefined {
  return kind === 'environment' ? undefined : file.model.request;
}

function listDeclaredVariables({ kind, file }: Subject): string[] {
  return listEnabledNames(kind === 'environment' ? file.model.variables : file.model.request?.vars.req);
}

function listAssignedVariables({ kind, file }: Subject): string[] {
  return kind === 'environment' ? [] : listWrittenVariables(file);
}
