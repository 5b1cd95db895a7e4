import { basename, extname, resolve } from 'node:path';
import { KennelError, type KennelWarning } from '@kennel/bruno-core';
import {
  type Collection,
  type ExternalSecrets,
  environmentVariables,
  findWorkspaceRoot,
  openWorkspace,
  readEnvironmentFile,
  resolveEnvironment,
} from '@kennel/bruno-format';
import type { EnvironmentOptions } from '../options.ts';
import { ExternalSecretScope, type Unavailability } from './external-secrets.ts';

const NOT_FETCHED: Unavailability = {
  reason: 'its external secret is disabled, has no reference, or is not declared by the selected environment',
  remedy: "Declare and enable it in the selected environment, or give the value in the run's variables.",
};

/** The values in the environment files, before overrides and scripts. */
export interface LoadedEnvironment {
  name?: string;
  variables: Record<string, unknown>;
  globals: Record<string, unknown>;
  secretNames: Set<string>;
  /** As in `bru`, only those of the last environment file count, and none of a global environment. */
  secretDeclarations?: ExternalSecrets;
  /** Every declared name is unavailable until it is fetched. */
  externalSecrets: ExternalSecretScope;
  warnings: KennelWarning[];
}

export async function loadEnvironment(collection: Collection, options: EnvironmentOptions): Promise<LoadedEnvironment> {
  const loaded: LoadedEnvironment = {
    variables: {},
    globals: {},
    secretNames: new Set(),
    externalSecrets: new ExternalSecretScope(),
    warnings: [],
  };
  const mergeEnvironment = (target: Record<string, unknown>, source: ReturnType<typeof resolveEnvironment>): void => {
    Object.assign(target, source.variables);
    for (const name of source.secretNames) loaded.secretNames.add(name);
    for (const { name } of source.externalSecrets?.variables ?? [])
      loaded.externalSecrets.markSecretUnavailable(name, NOT_FETCHED);
    if (target === loaded.variables) loaded.secretDeclarations = source.externalSecrets;
    loaded.warnings.push(...source.warnings);
  };

  if (options.environmentFile) {
    const path = resolve(collection.root, options.environmentFile);
    const { model, warnings } = await readEnvironmentFile(path);
    loaded.name = (extname(path) === '.json' && model.name?.trim()) || basename(path, extname(path));
    mergeEnvironment(loaded.variables, { ...environmentVariables(model), name: loaded.name, warnings });
  }

  const name =
    options.environment ??
    (options.environmentFile ? undefined : resolveDefaultEnvironment(collection, loaded.warnings));
  if (name) {
    loaded.name = name;
    mergeEnvironment(loaded.variables, resolveEnvironment(collection, name));
  }

  if (options.globalEnvironment)
    mergeEnvironment(loaded.globals, await loadGlobals(collection, options.globalEnvironment, options.workspacePath));
  return loaded;
}

function resolveDefaultEnvironment(collection: Collection, warnings: KennelWarning[]): string | undefined {
  const name = collection.config.presets?.defaultEnvironment;
  if (!name || collection.environmentNames().includes(name)) return name;
  warnings.push({
    code: 'DEFAULT_ENVIRONMENT_MISSING',
    message: `The default environment "${name}" does not exist, so none is used.`,
  });
  return undefined;
}

async function loadGlobals(
  collection: Collection,
  name: string,
  workspacePath = findWorkspaceRoot(collection.root),
): Promise<ReturnType<typeof resolveEnvironment>> {
  if (!workspacePath) {
    throw new KennelError(
      'NO_WORKSPACE',
      `The global environment "${name}" needs a workspace, and the collection is in none`,
      {
        remedy: 'Name the folder that holds workspace.yml, with --workspace-path.',
      },
    );
  }
  const workspace = await openWorkspace(workspacePath);
  const knownNames = workspace.environmentNames();
  if (knownNames.includes(name)) return resolveEnvironment(workspace, name);
  throw new KennelError('GLOBAL_ENVIRONMENT_NOT_FOUND', `The workspace has no environment "${name}"`, {
    candidates: knownNames,
  });
}
