import type { RequestFile } from '../../model/collection.ts';
import type { ResolvedEnvironment } from '../../rules/environment.ts';
import { memoize } from '../framework/memoize.ts';
import type { LintContext, SettingsFile } from '../framework/rule.ts';
import { listSettingsFiles } from '../framework/subjects.ts';
import { listEnabledNames } from './fields.ts';
import { getRuntimeNames } from './runtime-names.ts';
import { listTemplateNames } from './templates.ts';

/** Whether a file declares the variable `name` for `file`, or any script may set it. */
export function isVariableDefined(name: string, file: SettingsFile, context: LintContext): boolean {
  return (
    isVariableDeclared(name, file, context) ||
    listTemplateNames({ name }).some(getRuntimeNames(context.collection).maySet)
  );
}

/** Whether the variable `name` exists for `file` before any script runs. */
export function isVariableDeclared(name: string, file: SettingsFile, context: LintContext): boolean {
  if (name.startsWith('$') && context.dynamicNames.includes(name.slice(1))) return true;
  const { own, global } = getEnvironmentVariableNames(context);
  return listTemplateNames({ name }).some(
    (candidate) => own.has(candidate) || global.has(candidate) || isVariableInScope(candidate, file, context),
  );
}

export const getEnvironmentVariableNames: (context: LintContext) => Record<'own' | 'global', Set<string>> = memoize(
  ({ environments, globalEnvironments }) => ({
    own: new Set(environments.flatMap(listEnvironmentNames)),
    global: new Set(globalEnvironments.flatMap(listEnvironmentNames)),
  }),
);

/** Returns the names of the variables that any request, folder or collection file declares. */
export const getDeclaredNames: (context: LintContext) => Set<string> = memoize(
  ({ collection }) => new Set(listSettingsFiles(collection).flatMap(listDeclaredNames)),
);

function listDeclaredNames({ model }: SettingsFile): string[] {
  return listEnabledNames(model.request?.vars.req);
}

export function isRequest(file: SettingsFile): file is RequestFile {
  return 'type' in file.model;
}

function listEnvironmentNames({ variables, externalSecrets }: ResolvedEnvironment): string[] {
  return [...Object.keys(variables), ...(externalSecrets?.variables.map(({ name }) => name) ?? [])];
}

function isVariableInScope(name: string, file: SettingsFile, context: LintContext): boolean {
  if (isRequest(file)) {
    const scopes = context.getInherited(file)?.variables;
    return !scopes || Object.values(scopes).some((scope) => Object.hasOwn(scope, name));
  }
  // A shared header is interpolated for each request, and any request may define the variable.
  return listDeclaredNames(file).includes(name) || getDeclaredNames(context).has(name);
}
