import { posix } from 'node:path';
import { type Collection, loadVariableFlow, type RequestFile } from '@kennel/bruno-format';
import type { RunOptions } from '../options.ts';
import type { GroupVariables } from '../variables/group-variables.ts';
import type { PlannedGroup, PrerequisiteResolver } from './planned-group.ts';
import { selectRequests } from './select.ts';
import { resolveFixtures, type Step } from './steps.ts';
import { isUnset, readRequiredVariables } from './variable-inputs.ts';

export async function createPrerequisiteResolver(
  collection: Collection,
  runOptions: RunOptions,
  createVariables: (group: PlannedGroup) => Promise<GroupVariables>,
): Promise<PrerequisiteResolver> {
  const flow = await loadVariableFlow();
  const indexesByPath = new Map(collection.list().requests.map(({ path }, index) => [path, index]));
  const getIndex = ({ path }: RequestFile): number => indexesByPath.get(path) ?? indexesByPath.size;
  const writersByVariable = new Map<string, RequestFile[]>();
  const teardownPaths = new Set(resolveFixtures(collection, runOptions).teardown.map(({ path }) => path));
  for (const request of selectRequests(collection, undefined, { excludeTags: runOptions.excludeTags }).requests) {
    // Teardown and DELETE requests are excluded as writers, because they set a variable only to clear it.
    if (teardownPaths.has(request.path) || request.model.request.method?.toUpperCase() === 'DELETE') continue;
    for (const name of flow.listWrittenVariables(request)) writersByVariable.getOrInsert(name, []).push(request);
  }

  /** Returns the last writer before `reader` in collection order, or else the first that does not depend on it. */
  function findWriter(name: string, reader: RequestFile, variables: GroupVariables): RequestFile | undefined {
    const writers = writersByVariable.get(name) ?? [];
    const isIndependent = (writer: RequestFile): boolean => {
      const required = readRequiredVariables(flow, collection, variables, writer);
      return !required.has(name) && !flow.listWrittenVariables(reader).some((written) => required.has(written));
    };
    return writers.findLast((writer) => getIndex(writer) < getIndex(reader)) ?? writers.find(isIndependent);
  }

  function insertPrerequisites({ steps, options }: PlannedGroup, variables: GroupVariables): Step[] {
    const ordered: Step[] = [];
    const lastWrites = new Map<string, Step>();
    const pendingPaths = new Set<string>();

    function appendStep(step: Step): void {
      const { request, phase } = step;
      pendingPaths.add(request.path);
      const required =
        phase === 'setup' || phase === 'teardown' ? [] : readRequiredVariables(flow, collection, variables, request);
      for (const [name, value] of required) {
        const writer = isUnset(value) ? findWriter(name, request, variables) : undefined;
        if (writer && !pendingPaths.has(writer.path) && !isSatisfied(lastWrites.get(name), writer, request))
          appendStep({ request: writer, phase: 'prerequisite', planIndex: step.planIndex });
      }
      pendingPaths.delete(request.path);
      ordered.push(step);
      // The selected requests of a parallel group are unordered, so none can be a prerequisite of another.
      if (phase || !options.parallel) for (const name of flow.listWrittenVariables(request)) lastWrites.set(name, step);
    }

    for (const step of steps) appendStep(step);
    return ordered;
  }

  // A group whose environment fails to load sends nothing, and the run reports its error.
  return (group) =>
    createVariables(group).then(
      (variables) => insertPrerequisites(group, variables),
      () => group.steps,
    );
}

/** Folders often reuse a name such as `id`, so a write in another folder does not replace `writer` in the reader's. */
function isSatisfied(lastWrite: Step | undefined, writer: RequestFile, reader: RequestFile): boolean {
  if (!lastWrite) return false;
  const folder = posix.dirname(reader.path);
  return (
    lastWrite.phase === 'setup' ||
    posix.dirname(lastWrite.request.path) === folder ||
    posix.dirname(writer.path) !== folder
  );
}
