import { dirname, join } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { createRunner, type Login, type LoginStatus, listLogins } from '@kennel/bruno-engine';
import { createUsageError, type Flag, type FlagValues } from '../command.ts';
import { RUN_FLAGS } from '../run/flags.ts';
import { createRunnerOptions, createRunOptions } from '../run/options.ts';
import { findTargets } from '../run/targets.ts';
import { findStateDirectory } from '../state-directory.ts';

/** The flags of `kennel run` that determine the values of the OAuth 2 settings. */
export const VARIABLE_FLAGS = pickRunFlags(
  'env',
  'env-var',
  'env-file',
  'global-env',
  'global-env-var',
  'workspace-path',
  'secrets-file',
  'secrets-env-file',
);

type SelectionFlags = FlagValues<typeof VARIABLE_FLAGS> & { all?: boolean };

export function pickRunFlags<Name extends keyof typeof RUN_FLAGS>(...names: Name[]): Pick<typeof RUN_FLAGS, Name> {
  return Object.fromEntries(names.map((name): [Name, Flag] => [name, RUN_FLAGS[name]])) as Pick<typeof RUN_FLAGS, Name>;
}

export function requireStateDirectory(): string {
  const directory = findStateDirectory();
  if (directory) return directory;
  throw new KennelError('TOKEN_STORE_UNUSABLE', 'The token store has no directory, because HOME is not set', {
    remedy: 'Set XDG_STATE_HOME to an absolute path.',
  });
}

/** Returns the logins that the OAuth 2 settings at `paths` describe, whether or not they are stored. */
export async function findConfiguredLogins(flags: SelectionFlags, paths: string[]): Promise<Login[]> {
  const { root, path } = resolveTarget(paths);
  const runner = createRunner(await createRunnerOptions(flags));
  return runner.findLogins(join(root, path), await createRunOptions(flags));
}

/** A collection root without variable flags selects all of its logins, including those of edited settings. */
export async function selectStoredLogins(flags: SelectionFlags, paths: string[]): Promise<LoginStatus[]> {
  const stored = await listLogins(requireStateDirectory());
  const hasVariableFlag = Object.keys(VARIABLE_FLAGS).some((name) => name in flags);
  if (flags.all) {
    if (paths.length > 0 || hasVariableFlag) throw createUsageError('--all takes no PATH and no environment');
    return stored;
  }
  const { root, path } = resolveTarget(paths);
  if (!path && !hasVariableFlag) return stored.filter(({ collection }) => collection === root);
  const ids = new Set((await findConfiguredLogins(flags, paths)).map(({ id }) => id));
  return stored.filter(({ id }) => ids.has(id));
}

function resolveTarget(paths: string[]): { root: string; path: string } {
  if (paths.length > 1) throw createUsageError(`Give one PATH, not ${paths.length}`);
  const { root, requests } = findTargets(paths, false);
  const [path] = requests;
  // A settings file such as `folder.bru` is not a request, and resolves to its directory.
  return path === undefined ? resolveTarget(paths.map(dirname)) : { root, path };
}
