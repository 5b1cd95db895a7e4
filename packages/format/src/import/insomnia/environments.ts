import type { EnvironmentVariable } from '../../model/index.ts';
import type { YamlNode } from '../../yml/node.ts';
import type { ImportedCollection } from '../common/imported.ts';
import type { Workspace } from './workspaces.ts';

export interface WorkspaceVariables {
  base: EnvironmentVariable[];
  subEnvironments: Map<string, EnvironmentVariable[]>;
}

/** Joins `path` into a name that Bruno accepts. */
export function formatVariableName(path: (string | number)[]): string {
  return path
    .join('.')
    .replace(/^__insomnia_vault\b/, 'vault')
    .replace(/[^\w.-]/gu, (character) => (character === ' ' ? '_' : `_${character.codePointAt(0)?.toString(16)}`));
}

/** Returns the name and value of each leaf of `data`. */
export function flattenVariables(data: unknown, path: string[] = []): [string, string][] {
  if (typeof data !== 'object' || data === null)
    return path.length > 0 ? [[formatVariableName(path), String(data ?? '')]] : [];
  return Object.entries(data).flatMap(([key, value]) => flattenVariables(value, [...path, key]));
}

export function listVariableNames({ baseEnvironment, subEnvironments }: Workspace): string[] {
  return [baseEnvironment, ...subEnvironments].flatMap((node) =>
    flattenVariables(node?.get('data').raw).map(([name]) => name),
  );
}

/** Lists the top-level variables whose value is an object or an array. */
export function listObjectNames({ baseEnvironment, subEnvironments }: Workspace): string[] {
  return [baseEnvironment, ...subEnvironments]
    .flatMap((node) => Object.entries(node?.get('data').raw ?? {}))
    .flatMap(([name, value]) => (typeof value === 'object' && value ? formatVariableName([name]) : []));
}

export function isPrivateEnvironment(node: YamlNode): boolean {
  return node.get('isPrivate').raw === true || node.get('meta').get('isPrivate').raw === true;
}

/** Returns one environment for each sub-environment name, with the base variables of every workspace. */
export function mergeEnvironments(
  workspaces: WorkspaceVariables[],
  baseName: string,
): ImportedCollection['environments'] {
  const names = new Set(workspaces.flatMap(({ subEnvironments }) => [...subEnvironments.keys()]));
  if (workspaces.some(({ base }) => base.length > 0)) names.add(baseName);
  return Array.from(names, (name) => {
    const variables = workspaces.flatMap(({ base, subEnvironments }) => [
      ...base,
      ...(subEnvironments.get(name) ?? []),
    ]);
    return { name, variables: [...new Map(variables.map((variable) => [variable.name, { ...variable }])).values()] };
  });
}
