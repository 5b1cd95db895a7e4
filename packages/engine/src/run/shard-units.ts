import { type Collection, loadVariableFlow } from '@kennel/bruno-format';
import type { GroupVariables } from '../variables/group-variables.ts';
import type { Step } from './steps.ts';
import { isUnset, readRequiredVariables } from './variable-inputs.ts';

/** Top-level folders that run in the same shard. */
export type ShardUnit = string[];

/** Returns `''` for a request in the collection's root. */
export function getTopLevelFolder({ request: { path } }: Step): string {
  return path.slice(0, path.indexOf('/') + 1);
}

/** Returns one unit for each top-level folder of the selected requests in `steps`. */
export function listFolderUnits(steps: Step[]): ShardUnit[] {
  const folders = new Set(steps.filter(({ phase }) => !phase).map(getTopLevelFolder));
  return Array.from(folders, (folder) => [folder]);
}

/**
 * Returns the units of `steps`, with two folders in one unit if a request in one requires an unset variable that a
 * request in the other writes. In separate shards, that request would fail, or skip itself and pass.
 */
export async function listDependentUnits(
  collection: Collection,
  steps: Step[],
  variables: GroupVariables,
): Promise<ShardUnit[]> {
  const flow = await loadVariableFlow();
  const unitsByFolder = new Map(listFolderUnits(steps).flatMap((unit) => unit.map((folder) => [folder, unit])));
  const setupVariables = new Set(
    steps.flatMap(({ phase, request }) => (phase === 'setup' ? flow.listWrittenVariables(request) : [])),
  );

  function mergeUnits(writerFolder: string, readerFolder: string): void {
    const target = unitsByFolder.get(writerFolder);
    const source = unitsByFolder.get(readerFolder);
    if (!target || !source || target === source) return;
    target.push(...source);
    for (const folder of source) unitsByFolder.set(folder, target);
  }

  const writerFolders = new Map<string, string>();
  for (const step of steps.filter(({ phase }) => !phase)) {
    const folder = getTopLevelFolder(step);
    for (const [name, value] of readRequiredVariables(flow, collection, variables, step.request)) {
      if (isUnset(value) && !setupVariables.has(name)) mergeUnits(writerFolders.get(name) ?? folder, folder);
    }
    for (const name of flow.listWrittenVariables(step.request)) writerFolders.set(name, folder);
  }
  return [...new Set(unitsByFolder.values())];
}
