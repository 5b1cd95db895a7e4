import type { KennelWarning } from '@kennel/bruno-core';
import { toVariablesMap } from '@usebruno/common/utils';
import type { EnvironmentSource } from '../model/collection.ts';
import type { Environment, ExternalSecrets } from '../model/index.ts';

export interface EnvironmentVariables {
  /** The enabled variables. A secret has the value `''`, and overrides a non-secret variable of the same name. */
  variables: Record<string, unknown>;
  secretNames: string[];
  externalSecrets?: ExternalSecrets;
}

export interface ResolvedEnvironment extends EnvironmentVariables {
  name: string;
  warnings: KennelWarning[];
}

/** Returns the variables of one environment file, without applying `extends`. */
export function environmentVariables({ variables = [], externalSecrets }: Environment): EnvironmentVariables {
  return {
    variables: toVariablesMap(variables),
    secretNames: [...new Set(variables.filter(({ secret, name }) => secret && name).map(({ name }) => name))],
    ...(externalSecrets && { externalSecrets }),
  };
}

/**
 * Merges the environment `name` with its `extends` chain. As in Bruno, a missing or invalid parent, or a cycle, yields
 * a warning.
 */
export function resolveEnvironment(source: EnvironmentSource, name: string): ResolvedEnvironment {
  const file = source.environment(name);
  const warnings = [...file.warnings];
  const chain = new Map([[name, file.model]]);

  let parentName = file.model.extends;
  while (typeof parentName === 'string') {
    if (chain.has(parentName)) {
      warnings.push({
        code: 'INVALID_EXTENDS',
        message: `Environments extend each other in a cycle: ${[...chain.keys(), parentName].join(' → ')}.`,
      });
      break;
    }
    try {
      const parent = source.environment(parentName);
      warnings.push(...parent.warnings);
      chain.set(parentName, parent.model);
      parentName = parent.model.extends;
    } catch (error) {
      warnings.push({
        code: 'INVALID_EXTENDS',
        message: `"${name}" inherits nothing from "${parentName}". ${(error as Error).message}`,
      });
      break;
    }
  }
  if (Array.isArray(parentName))
    warnings.push({
      code: 'INVALID_EXTENDS',
      message: `"${name}" has an "extends" list in its parent chain, which Bruno ignores. Name one parent.`,
    });

  const inherited = [...chain.values()]
    .slice(1)
    .reverse()
    .flatMap(({ variables = [] }) => variables.filter(({ enabled }) => enabled));
  const variables = [...inherited, ...(file.model.variables ?? [])];
  return { name, ...environmentVariables({ ...file.model, variables }), warnings };
}
