import { isVariableName } from '../../assertions/variable-name.ts';
import type { VariableScope } from '../../contract.ts';
import { callHost } from '../runtime/bridge.ts';
import { findCallSite } from '../runtime/job.ts';
import { isObject, toPlainValue } from '../runtime/values.ts';

function assertValidName(name: unknown): void {
  if (isVariableName(name)) return;
  throw new Error(
    `Variable name: "${name}" contains invalid characters! Names must only contain alpha-numeric characters, "-", "_", "."`,
  );
}

function storeVariable(scope: VariableScope, name: unknown, value: unknown): void {
  const plain = toPlainValue(value);
  callHost('setVariable', scope, String(name), plain, findCallSite(plain));
}

export function setVariable(scope: VariableScope, name: unknown, value: unknown): void {
  const kind = scope === 'environment' || scope === 'global' ? 'env variable' : 'variable';
  if (!name) throw new Error(`Creating a ${kind} without specifying a name is not allowed.`);
  assertValidName(name);
  storeVariable(scope, name, value);
}

function createGetter(scope: VariableScope): (name: unknown) => unknown {
  return (name) => callHost('getVariable', scope, String(name));
}

/** Creates the six methods of a writable `scope`, such as `getEnvVar` and `deleteAllEnvVars`. */
function createScopeMembers(suffix: string, scope: VariableScope): Record<string, unknown> {
  return {
    [`get${suffix}`]: createGetter(scope),
    [`set${suffix}`]: (name: unknown, value: unknown) => setVariable(scope, name, value),
    [`has${suffix}`]: (name: unknown) => callHost('hasVariable', scope, String(name)),
    [`delete${suffix}`]: (name: unknown) => callHost('deleteVariable', scope, String(name)),
    [`getAll${suffix}s`]: () => callHost('getVariables', scope),
    [`deleteAll${suffix}s`]: () => callHost('clearVariables', scope),
  };
}

export const variableMembers = {
  ...createScopeMembers('Var', 'runtime'),
  ...createScopeMembers('EnvVar', 'environment'),
  ...createScopeMembers('GlobalEnvVar', 'global'),
  ...createScopeMembers('CollectionVar', 'collection'),
  getFolderVar: createGetter('folder'),
  getRequestVar: createGetter('request'),
  getProcessEnv: createGetter('process'),
  getSecretVar: createGetter('secret'),
  getOauth2CredentialVar: createGetter('oauth2'),

  getVar(name: unknown): unknown {
    assertValidName(name);
    return callHost('getVariable', 'runtime', String(name));
  },

  resetOauth2Credential(id: unknown): void {
    if (!id || typeof id !== 'string') throw new Error('credentialId must be a non-empty string');
    callHost('resetOauth2Credential', id);
  },

  interpolate(input: unknown): unknown {
    const interpolateText = (text: string): string => callHost('interpolate', text, findCallSite(text, 'interpolate'));
    const value = toPlainValue(input);
    if (isObject(value)) return JSON.parse(interpolateText(JSON.stringify(value)));
    return value && typeof value === 'string' ? interpolateText(value) : value;
  },
};

export const iterationData = {
  get: (name?: unknown): unknown =>
    name ? callHost('getVariable', 'iteration', String(name)) : callHost('getVariables', 'iteration'),
  has: (name: unknown): boolean => callHost('hasVariable', 'iteration', String(name)),
  set: (name: unknown, value: unknown): void => storeVariable('iteration', name, value),
  stringify: (): string => JSON.stringify(iterationData.get()),

  unset(name: unknown): void {
    // Bruno does not delete a falsy value.
    if (callHost('getVariable', 'iteration', String(name))) callHost('deleteVariable', 'iteration', String(name));
  },
};
