// Usages, refactors and undo: their tasks, and their targets against the first listing.
import type { RefactorOperation } from '@kennel/bruno-format';
import { countRequestFiles, generateTypicalRequests, writeCollection } from '../collections.ts';
import { createToolSampler, type Task } from '../tasks.ts';
import { limitMultiple, type Workload, type WorkloadContext } from '../workload.ts';

const REQUEST_COUNT = 3000;
const TEAM_INTERVAL = 50;

/** Every request reads `baseUrl`, and one request in `TEAM_INTERVAL` reads `team`. */
function writeTemplatedCollection(count: number, context: WorkloadContext): string {
  const requests = generateTypicalRequests(count, { ...context, httpUrl: '{{baseUrl}}' }).map((request, index) =>
    index % TEAM_INTERVAL === 0 ? { ...request, headers: { ...request.headers, 'x-team': '{{team}}' } } : request,
  );
  return writeCollection(context.directory, 'bru', requests);
}

function createRenameInput(from: string): { operations: RefactorOperation[] } {
  return { operations: [{ type: 'renameVariable', from, to: 'renamed' }] };
}

export function createUsagesTask(count: number, context: WorkloadContext): Task {
  const query = { variable: 'baseUrl' };
  return {
    root: writeTemplatedCollection(count, context),
    expectedCount: count,
    tool: { call: ['find_usages', query], countPath: 'total' },
    library: ['findUsages', query],
  };
}

export function createRenameTask(count: number, context: WorkloadContext): Task {
  const input = createRenameInput('baseUrl');
  return {
    root: writeTemplatedCollection(count, context),
    isWriting: true,
    expectedCount: count,
    countOutput: (directory) => countRequestFiles(directory, /\{\{renamed\}\}/),
    tool: { call: ['refactor_collection', input] },
    library: ['refactorCollection', input],
  };
}

export function createUndoTask(count: number, context: WorkloadContext): Task {
  const input = createRenameInput('baseUrl');
  return {
    root: writeTemplatedCollection(count, context),
    expectedCount: count,
    countOutput: (directory) => countRequestFiles(directory, /\{\{baseUrl\}\}/),
    tool: { setupCall: ['refactor_collection', input], call: ['undo_edit'] },
    library: ['undoRefactor', input],
  };
}

export const REFACTORING_TARGETS: Record<string, Workload> = {
  *refactor(context) {
    const task = createUsagesTask(REQUEST_COUNT, context);
    const measureTask = (name: string, overrides: Partial<Task>) => ({
      name,
      sample: createToolSampler({ ...task, ...overrides }),
      samplesPerRound: 3,
    });
    const measureRename = (name: string, dryRun: boolean) =>
      measureTask(name, {
        isWriting: !dryRun,
        expectedCount: REQUEST_COUNT / TEAM_INTERVAL,
        tool: { call: ['refactor_collection', { ...createRenameInput('team'), dryRun }], countPath: 'fileCount' },
      });
    const listing = measureTask('a first listing', { tool: { call: ['list_requests'], countPath: 'total' } });
    // The target excludes the cost of the writes, so only the rows that write nothing have it.
    const references = [limitMultiple(listing, 1.5)];
    yield [
      { ...measureTask('find_usages, a variable in each of 3,000 requests', {}), references },
      { ...measureRename('refactor_collection, a rename in 2% of them, dry run', true), references },
      { ...measureRename('  with the writes', false), references: [limitMultiple(listing)] },
    ];
  },
};
