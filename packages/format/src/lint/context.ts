import { KennelError } from '@kennel/bruno-core';
import { findWorkspaceRoot } from '../collection/find-root.ts';
import { openWorkspace } from '../collection/open-workspace.ts';
import { catchKennelError } from '../collection/read-file.ts';
import type { Collection, EnvironmentSource } from '../model/collection.ts';
import { type ResolvedEnvironment, resolveEnvironment } from '../rules/environment.ts';
import { inherit } from '../rules/inherit.ts';
import { listFileTemplates } from './analysis/templates.ts';
import type { LintOptions } from './framework/finding.ts';
import { memoize } from './framework/memoize.ts';
import type { LintContext, Subject } from './framework/rule.ts';

export async function createContext(
  collection: Collection,
  subjects: Subject[],
  { environment }: LintOptions,
): Promise<LintContext> {
  const workspaceRoot = findWorkspaceRoot(collection.root);
  // An unreadable workspace contributes no variables, and is not reported as a finding of this collection.
  const workspace = workspaceRoot ? await openWorkspace(workspaceRoot).catch(() => undefined) : undefined;
  const usesDynamic = subjects.some(
    ({ kind, file }) => kind !== 'environment' && listFileTemplates(file).some(({ name }) => name.startsWith('$')),
  );
  return {
    collection,
    subjects,
    environment,
    environments: environment ? loadSelectedEnvironment(collection, environment) : loadReadableEnvironments(collection),
    globalEnvironments: workspace ? loadReadableEnvironments(workspace) : [],
    dynamicNames: usesDynamic ? Object.keys((await import('@usebruno/common')).mockDataFunctions) : [],
    getInherited: memoize((file) => {
      const result = catchKennelError(() => inherit(collection, file));
      return result instanceof KennelError ? undefined : result;
    }),
  };
}

/** Throws if `name` does not exist. A file that does not parse yields no environment, and is reported as a finding. */
function loadSelectedEnvironment(collection: Collection, name: string): ResolvedEnvironment[] {
  const result = catchKennelError(() => resolveEnvironment(collection, name));
  if (!(result instanceof KennelError)) return [result];
  if (result.code === 'ENVIRONMENT_NOT_FOUND') throw result;
  return [];
}

function loadReadableEnvironments(source: EnvironmentSource): ResolvedEnvironment[] {
  return source.environmentNames().flatMap((name) => {
    const result = catchKennelError(() => resolveEnvironment(source, name));
    return result instanceof KennelError ? [] : result;
  });
}
