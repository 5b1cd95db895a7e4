// Each feature through every interface that offers it, at its usual size and at ten times that.
import { IMPORT_SOURCES } from '../import-sources.ts';
import { createTaskRows, type Task } from '../tasks.ts';
import type { Workload, WorkloadContext } from '../workload.ts';
import {
  createContractTask,
  createCoverageTask,
  createGenerationTask,
  createImportTask,
  createSyncTask,
} from './openapi-tasks.ts';
import { createRenameTask, createUndoTask, createUsagesTask } from './refactoring.ts';
import { createHttp2Task, createLoginTask, createMergeTask } from './run-tasks.ts';

type TaskFactory = (size: number, context: WorkloadContext) => Task | Promise<Task>;

/** `label` follows the size in a row's name. */
function defineFeature(size: number, label: string, createTask: TaskFactory): Workload {
  return async function* (context) {
    const createTenfoldTask = () => createTask(size * 10, context);
    yield createTaskRows(`${size} ${label}`, await createTask(size, context), { createTenfoldTask });
  };
}

const IMPORT_WORKLOADS = Object.entries(IMPORT_SOURCES).map(([key, source]) => [
  `import-${key}`,
  defineFeature(100, `requests imported from ${source.label}`, (size, context) =>
    createImportTask(source, size, context),
  ),
]);

export const FEATURE_WORKLOADS: Record<string, Workload> = {
  ...Object.fromEntries(IMPORT_WORKLOADS),
  checks: defineFeature(100, 'operations run with contract checks and coverage', createContractTask),
  coverage: defineFeature(100, 'requests matched to their operations', createCoverageTask),
  sync: defineFeature(100, 'requests updated by a sync', createSyncTask),
  generation: defineFeature(100, 'operations in a generated suite', createGenerationTask),
  usages: defineFeature(300, 'usages of a variable', createUsagesTask),
  rename: defineFeature(100, 'requests changed by a rename', createRenameTask),
  undo: defineFeature(100, 'requests restored by an undo', createUndoTask),
  merge: defineFeature(300, 'results merged from four shards', createMergeTask),
  login: defineFeature(100, 'requests with a stored token', createLoginTask),
  http2: defineFeature(100, 'requests over HTTP/2', createHttp2Task),
};
