import { hash } from 'node:crypto';
import type { Collection } from '@kennel/bruno-format';
import type { RunOptions } from '../options.ts';
import type { GroupVariables } from '../variables/group-variables.ts';
import type { PlannedGroup, PrerequisiteResolver } from './planned-group.ts';
import { getTopLevelFolder, listDependentUnits, listFolderUnits, type ShardUnit } from './shard-units.ts';
import type { Step } from './steps.ts';

type Shard = NonNullable<RunOptions['shard']>;

interface ShardContext {
  collection: Collection;
  createVariables: (group: PlannedGroup) => Promise<GroupVariables>;
  addPrerequisites: PrerequisiteResolver | undefined;
}

/** Selects whole rows, and the top-level folders of a group that has no rows. */
export async function selectShard(
  unsharded: PlannedGroup[],
  shard: Shard,
  context: ShardContext,
): Promise<{ groups: PlannedGroup[]; planHash: string }> {
  const { addPrerequisites } = context;
  const groups: PlannedGroup[] = [];
  const allUnits: ShardUnit[][] = [];
  for (const group of unsharded) {
    const label = { ...group.label, index: groups.length };
    if (label.iterationIndex !== undefined) {
      if (isInShard(label.iterationIndex, shard)) groups.push({ ...group, label });
      continue;
    }
    const units = await listUnits(group, context);
    allUnits.push(units);
    const sharded = { ...group, label, steps: selectFolders(group.steps, units, shard) };
    if (addPrerequisites) sharded.steps = alignPrerequisites(await addPrerequisites(sharded), group.steps);
    groups.push(sharded);
  }
  return { groups, planHash: hashPlan(unsharded, allUnits) };
}

/** With `addPrerequisites`, each shard runs the writers that it requires, so the folders are independent. */
async function listUnits(
  group: PlannedGroup,
  { collection, createVariables, addPrerequisites }: ShardContext,
): Promise<ShardUnit[]> {
  // A group whose environment fails to load sends nothing, and the run reports its error.
  const variables = addPrerequisites ? undefined : await createVariables(group).catch(() => undefined);
  return variables ? listDependentUnits(collection, group.steps, variables) : listFolderUnits(group.steps);
}

/** Includes `units`, which depend on the variables: shards with different units could all omit a folder. */
function hashPlan(groups: PlannedGroup[], units: ShardUnit[][]): string {
  // Rows share their `steps`, so each list is serialized once.
  const paths = [...new Set(groups.map(({ steps }) => steps))].map((steps) => steps.map(({ request }) => request.path));
  return hash('sha256', JSON.stringify([groups.map(({ label }) => label), paths, units])).slice(0, 16);
}

function isInShard(itemIndex: number, { index, count }: Shard): boolean {
  return itemIndex % count === index - 1;
}

/** Every shard has the setup and the teardown. Prerequisites are dropped, because each shard requires its own. */
function selectFolders(steps: Step[], units: ShardUnit[], shard: Shard): Step[] {
  const folders = new Set(units.filter((_, unitIndex) => isInShard(unitIndex, shard)).flat());
  return steps.filter((step) => (step.phase ? step.phase !== 'prerequisite' : folders.has(getTopLevelFolder(step))));
}

/** Assigns each prerequisite in `steps` the `planIndex` of its request in `unsharded`, so that a merge can match them. */
function alignPrerequisites(steps: Step[], unsharded: Step[]): Step[] {
  const stepsByPath = Map.groupBy(unsharded, ({ request }) => request.path);
  return steps.map((step) => {
    const candidates = step.phase === 'prerequisite' ? (stepsByPath.get(step.request.path) ?? []) : [];
    const match = candidates.findLast(({ planIndex }) => planIndex <= step.planIndex) ?? candidates[0] ?? step;
    return { ...step, planIndex: match.planIndex };
  });
}
