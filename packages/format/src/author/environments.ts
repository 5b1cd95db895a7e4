import { findNearestNames, KennelError } from '@kennel/bruno-core';
import { openWorkspace } from '../collection/open-workspace.ts';
import type { ChangeSet, FileWriteResult } from '../edit/change-set.ts';
import { TargetDirectory } from '../edit/target-directory.ts';
import { editCollection, runTransaction, type WriteOptions } from '../edit/transaction.ts';
import { applyEnvironmentChanges, type EnvironmentChanges, listUnwrittenSecrets } from '../fields/environment.ts';
import { applyMaskedChanges } from '../fields/restore.ts';
import { collectSecrets } from '../fields/secrets.ts';
import { toVariableFields } from '../fields/to-fields.ts';
import { createInvalidFieldError } from '../fields/values.ts';
import type { Collection, EnvironmentSource, Workspace } from '../model/collection.ts';
import type { Environment } from '../model/index.ts';

/** With `overwrite`, replaces the variables of an existing environment called `name`. */
export function createEnvironment(
  collection: Collection,
  name: string,
  { variables, overwrite = false }: Pick<EnvironmentChanges, 'variables'> & { overwrite?: boolean },
  options: WriteOptions = {},
): Promise<FileWriteResult[]> {
  return editCollection(collection, options, async (changeSet, { collection, directory }) => {
    const changes = { variables, mode: 'replace' as const };
    if (collection.environmentNames().includes(name)) {
      if (overwrite) return planEnvironmentChanges(changeSet, directory, collection, name, changes);
      const remedy = 'Update it, or set overwrite.';
      throw new KennelError('ALREADY_EXISTS', `The environment "${name}" already exists.`, { remedy });
    }
    if (directory.sanitizeName(name) !== name) {
      throw createInvalidFieldError(`"${name}" cannot name an environment's file on every system.`, {
        candidates: [directory.sanitizeName(name)],
      });
    }
    const model = applyMaskedEnvironmentChanges(changeSet, { name, variables: [] }, changes);
    await changeSet.createFile(directory, { kind: 'environment', path: directory.getEnvironmentPath(name) }, model);
    addSecretNotes(changeSet, model, changes);
  });
}

/** If `source` is a workspace, updates its global environment `name`. */
export function updateEnvironment(
  source: Collection | Workspace,
  name: string,
  changes: EnvironmentChanges,
  options: WriteOptions = {},
): Promise<FileWriteResult[]> {
  if ('dialect' in source) {
    return editCollection(source, options, (changeSet, { collection, directory }) =>
      planEnvironmentChanges(changeSet, directory, collection, name, changes),
    );
  }
  const secrets = collectSecrets(undefined, options.secrets);
  return runTransaction([source.root], { ...options, secrets }, async (changeSet) =>
    planEnvironmentChanges(
      changeSet,
      new TargetDirectory(source.root, 'yml'),
      await openWorkspace(source.root),
      name,
      changes,
    ),
  );
}

/** Unlike a `null` value in `updateEnvironment`, throws if the variable `name` does not exist. */
export function removeEnvironmentVariable(
  collection: Collection,
  environment: string,
  name: string,
  options: WriteOptions = {},
): Promise<FileWriteResult[]> {
  return editCollection(collection, options, (changeSet, { collection, directory }) => {
    const names = toVariableFields(collection.environment(environment).model).map((variable) => variable.name);
    if (names.includes(name))
      return planEnvironmentChanges(changeSet, directory, collection, environment, { variables: { [name]: null } });
    throw new KennelError('VARIABLE_NOT_FOUND', `The environment "${environment}" has no variable "${name}".`, {
      candidates: findNearestNames(name, names),
    });
  });
}

async function planEnvironmentChanges(
  changeSet: ChangeSet,
  directory: TargetDirectory,
  source: EnvironmentSource,
  name: string,
  changes: EnvironmentChanges,
): Promise<void> {
  const file = source.environment(name);
  const model = applyMaskedEnvironmentChanges(changeSet, file.model, changes);
  await changeSet.editFile(directory, 'environment', file, model);
  addSecretNotes(changeSet, model, changes);
  for (const { name, value } of toVariableFields(file.model)) {
    if (value && model.variables?.some((variable) => variable.secret && variable.name === name))
      changeSet.addNote(
        `"${name}" is now a secret, so the file no longer holds its value. Give it as BRUNO_SECRET_${name}.`,
      );
  }
}

function applyMaskedEnvironmentChanges(
  { secrets }: ChangeSet,
  model: Environment,
  changes: EnvironmentChanges,
): Environment {
  const toFields = (environment: Environment): object => ({ variables: toVariableFields(environment) });
  return applyMaskedChanges(model, changes, { toFields, change: applyEnvironmentChanges, secrets });
}

function addSecretNotes(changeSet: ChangeSet, model: Environment, changes: EnvironmentChanges): void {
  for (const name of listUnwrittenSecrets(model, changes)) {
    changeSet.addNote(
      `"${name}" is a secret, so its value was not written. Give it in a run's variables, BRUNO_SECRET_${name} or --secrets-file.`,
    );
  }
}
