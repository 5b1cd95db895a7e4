import { type KennelWarning, toErrorData } from '@kennel/bruno-core';
import {
  findWorkspaceRoot,
  modifyFolder,
  openWorkspace,
  updateEnvironment,
  type VariableValue,
} from '@kennel/bruno-format';
import { DELETED } from '../session/session.ts';
import { unescapeTemplates } from '../templates/escapes.ts';
import type { GroupVariables } from '../variables/group-variables.ts';
import type { RunContext } from './context.ts';

type Values = Record<string, VariableValue | null>;
type Writer = (variables: Values) => Promise<unknown>;

/** Writes the variables that scripts changed to their files. Returns a warning for each one that is not written. */
export async function persistVariables(run: RunContext, groups: GroupVariables[]): Promise<KennelWarning[]> {
  const last = groups.at(-1);
  if (!last) return [];
  const messages = groups.every(({ session }) => session === last.session)
    ? await writeChanges(run, last)
    : ['No variable was saved: each group or row has values of its own.'];
  return messages.map((message) => ({ code: 'VARIABLE_NOT_SAVED', message }));
}

async function writeChanges(run: RunContext, group: GroupVariables): Promise<string[]> {
  const warnings: string[] = [];
  for (const [scope, write] of createWriters(run, group)) {
    const variables: Values = {};
    for (const [name, value] of group.session.changes[scope]) {
      const reason = write ? findOmissionReason(run, group, name, value) : `no ${scope} file is selected by name`;
      if (reason) warnings.push(`The variable "${name}" was not saved: ${reason}.`);
      else variables[name] = value === DELETED ? null : ((value ?? '') as VariableValue);
    }
    if (Object.keys(variables).length === 0) continue;
    await write?.(variables).catch((error: unknown) =>
      warnings.push(`No ${scope} variable was saved. ${toErrorData(error).message}`),
    );
  }
  return warnings;
}

function createWriters(
  { collection, call }: RunContext,
  { environment }: GroupVariables,
): ['environment' | 'collection' | 'global', Writer | undefined][] {
  const name = call.environmentFile ? call.environment : environment.name;
  const { globalEnvironment, workspacePath = findWorkspaceRoot(collection.root) } = call;
  return [
    ['environment', name ? (variables) => updateEnvironment(collection, name, { variables }) : undefined],
    ['collection', (preRequest) => modifyFolder(collection, '', { vars: { preRequest } })],
    [
      'global',
      globalEnvironment && workspacePath
        ? async (variables) => updateEnvironment(await openWorkspace(workspacePath), globalEnvironment, { variables })
        : undefined,
    ],
  ];
}

function findOmissionReason(
  { masker }: RunContext,
  { environment }: GroupVariables,
  name: string,
  value: unknown,
): string | undefined {
  if (value === DELETED) return undefined;
  if (environment.secretNames.has(name) || masker.maskValue(value) !== value) return 'it holds a secret';
  const text = JSON.stringify(value) ?? '';
  // A file cannot store an escaped template, so the next run would expand it.
  return unescapeTemplates(text) === text ? undefined : 'it holds a {{template}} that came in a response';
}
