import { VARIABLE_SCOPES } from '@kennel/bruno-format';
import type { VariableScope } from '@kennel/bruno-sandbox';
import type { Scope } from './scope.ts';

/** In descending precedence. `process.env` is selected by its prefix. */
const PRECEDENCE = VARIABLE_SCOPES.filter((scope) => scope !== 'process')
  .map((scope) => (scope === 'externalSecrets' ? 'secret' : scope))
  .reverse();

const PATH_SEGMENT = /[^.[\]]+|\[(["'])(.*?)\1\]/g;

export type Scopes = Record<VariableScope, Scope>;

/** Returns the scope of highest precedence that has `name`. `includesRow` is false for scripts. */
function findDefiningScope(scopes: Scopes, name: string, includesRow = true): Scope | undefined {
  for (const scope of PRECEDENCE) {
    if (scopes[scope].has(name) && (includesRow || scope !== 'iteration')) return scopes[scope];
  }
  return undefined;
}

/** Returns the value of `{{name}}`. A variable named `a.b` takes precedence over the property `b` of `a`. */
export function lookUpVariable(scopes: Scopes, name: string, includesRow = true): unknown {
  const definingScope = findDefiningScope(scopes, name, includesRow);
  if (definingScope) return definingScope.get(name);

  const [root = '', ...path] = Array.from(name.matchAll(PATH_SEGMENT), ([segment, , quoted]) => quoted ?? segment);
  if (root === 'process') return path[0] === 'env' && path.length === 2 ? scopes.process.get(path[1] ?? '') : undefined;
  if (!path.length) return undefined;
  return path.reduce(
    (value: unknown, key) => (value != null && Object.hasOwn(Object(value), key) ? Object(value)[key] : undefined),
    findDefiningScope(scopes, root, includesRow)?.get(root),
  );
}

/** Merges the scopes `names` into one record. A later scope overrides an earlier one. */
export function flattenScopes(scopes: Scopes, names: readonly VariableScope[]): Record<string, unknown> {
  return Object.fromEntries(names.flatMap((name) => scopes[name].entries()));
}

/** Returns the prompts in the variables that no other scope shadows. */
export function findScopePrompts(scopes: Scopes): string[] {
  const prompts: string[] = [];
  for (const name of PRECEDENCE) {
    if (name === 'secret') continue;
    const scope = scopes[name];
    for (const [variable, found] of scope.prompts)
      if (findDefiningScope(scopes, variable, false) === scope) prompts.push(...found);
  }
  return prompts;
}
