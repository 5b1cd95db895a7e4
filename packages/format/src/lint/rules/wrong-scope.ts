import { getDeclaredNames, getEnvironmentVariableNames, isRequest } from '../analysis/definitions.ts';
import { getRuntimeNames } from '../analysis/runtime-names.ts';
import { findCalls } from '../analysis/scripts.ts';
import type { LintContext, Rule, SettingsFile } from '../framework/rule.ts';

const DECLARATION_GETTERS = [
  ['request', 'bru.getRequestVar'],
  ['folder', 'bru.getFolderVar'],
  ['collection', 'bru.getCollectionVar'],
] as const;

// A `{{template}}` reads every scope, but each getter reads one.
export const wrongScope: Rule = {
  name: 'wrong-scope',
  severity: 'warning',
  contextual: true,
  *settings(file, context) {
    const calls = findCalls(file, /^bru\.get\w*Var$/).filter(({ segments }) => segments.length === 1);
    for (const [name, reads] of Map.groupBy(calls, ({ segments: [name = ''] }) => name)) {
      const [{ at, callee } = {}] = reads;
      // A script that tries several getters has a fallback.
      if (!at || reads.some((read) => read.callee !== callee) || !canVerifyGetter(callee, context)) continue;
      // Decides the common case without reading the other files of the collection.
      if (callee === 'bru.getEnvVar' && getEnvironmentVariableNames(context).own.has(name)) continue;
      const getters = listMatchingGetters(name, file, context);
      if (getters.length === 0 || getters.includes(callee)) continue;
      yield {
        at,
        message: `${callee} does not read the scope that has "${name}", so it returns undefined.`,
        remedy: `Use ${getters[0]}.`,
      };
    }
  },
};

/** Without an environment file, the variables of the environment are unknown. */
function canVerifyGetter(getter: string | undefined, { environments }: LintContext): getter is string {
  return getter === 'bru.getVar' || (getter === 'bru.getEnvVar' && environments.length > 0);
}

/** Returns the functions that can read `name`. Returns none if a script may set it in an unknown scope. */
function listMatchingGetters(name: string, file: SettingsFile, context: LintContext): string[] {
  const { assignments, mayCompute } = getRuntimeNames(context.collection);
  if (mayCompute(name)) return [];
  const { own, global } = getEnvironmentVariableNames(context);
  return [
    ...(assignments.get(name) ?? []).map(({ setter }) => setter.replace(/^(.*\.)?set/, 'bru.get')),
    ...(own.has(name) ? ['bru.getEnvVar'] : []),
    ...(global.has(name) ? ['bru.getGlobalEnvVar'] : []),
    ...listDeclarationGetters(name, file, context),
  ];
}

function listDeclarationGetters(name: string, file: SettingsFile, context: LintContext): string[] {
  // The scope of a variable that a shared script reads depends on the request.
  if (!isRequest(file)) return getDeclaredNames(context).has(name) ? [`bru.interpolate("{{${name}}}")`] : [];
  const scopes = context.getInherited(file)?.variables;
  return DECLARATION_GETTERS.flatMap(([scope, getter]) => (scopes && Object.hasOwn(scopes[scope], name) ? getter : []));
}
