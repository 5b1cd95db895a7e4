// The tasks that read an API description: import, contract checks, coverage, sync and generation.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { countRequestFiles, generateAssertedRequests, writeCollection, writeDirectory } from '../collections.ts';
import { DOCUMENT_FILE, renderApiDocument, renderResourceDocument } from '../documents.ts';
import { IMPORT_SOURCES, type ImportSource } from '../import-sources.ts';
import { runNode } from '../processes.ts';
import { createRunTask } from '../runners.ts';
import type { Task } from '../tasks.ts';
import type { WorkloadContext } from '../workload.ts';

const REVISED_FILE = 'revised.json';

export function createImportTask({ file, renderText }: ImportSource, count: number, context: WorkloadContext): Task {
  return {
    root: writeDirectory(context.directory, { [file]: renderText(count, context.nextWord) }),
    isWriting: true,
    expectedCount: count,
    countOutput: countRequestFiles,
    command: { args: ['import', file] },
    tool: { call: ['import_collection', { source: file, outputPath: '.' }] },
    library: ['importSource', { file }],
  };
}

/** Returns the root of a collection that is linked to a document of `operationCount` operations. */
async function importApiDocument(operationCount: number, context: WorkloadContext): Promise<string> {
  const { root } = createImportTask(IMPORT_SOURCES.openapi, operationCount, context);
  await runNode([context.build.bin, 'import', DOCUMENT_FILE], { cwd: root });
  return join(root, 'things');
}

/** Each request calls a different operation, so the validators and the coverage report also grow with `count`. */
export function createContractTask(count: number, context: WorkloadContext): Task {
  const requests = generateAssertedRequests(count, (index) => `${context.httpUrl}/things${index}/${index}`, context);
  const files = { [DOCUMENT_FILE]: renderApiDocument(count + 2, context.nextWord) };
  const root = writeCollection(
    context.directory,
    'bru',
    requests.map((request) => ({ ...request, method: 'PUT' })),
    files,
  );
  const options = { spec: DOCUMENT_FILE, minCoverage: 90 };
  const flags = ['--spec', options.spec, '--min-coverage', String(options.minCoverage)];
  return {
    ...createRunTask({ root, checkCount: count * 3, flags, toolArguments: options }),
    library: ['checkContract', options],
  };
}

/** The linked document gains 10% more operations, which have no request. */
export async function createCoverageTask(count: number, context: WorkloadContext): Promise<Task> {
  const root = await importApiDocument(count, context);
  const expectedCount = count / 10;
  writeFileSync(join(root, '..', DOCUMENT_FILE), renderApiDocument(count + expectedCount, context.nextWord));
  return {
    root,
    expectedCount,
    tool: {
      call: ['get_collection_stats', { collectionPath: root }],
      serverFlags: [join(root, '..')],
      countPath: 'openapi.withoutRequestCount',
    },
    library: ['findUnrequestedOperations'],
  };
}

/** The revised document adds a required property to the body of every PUT. */
export async function createSyncTask(count: number, context: WorkloadContext): Promise<Task> {
  const root = await importApiDocument(count, context);
  writeFileSync(
    join(root, REVISED_FILE),
    renderApiDocument(count, context.nextWord, { revision: { type: 'integer' } }),
  );
  return {
    root,
    isWriting: true,
    expectedCount: count - 2,
    countOutput: (directory) => countRequestFiles(directory, /"revision"/),
    command: { args: ['sync', '--spec', REVISED_FILE] },
    tool: { call: ['sync_collection', { spec: REVISED_FILE }] },
    library: ['syncCollection', { spec: REVISED_FILE }],
  };
}

export function createGenerationTask(count: number, { directory, nextWord }: WorkloadContext): Task {
  return {
    root: writeDirectory(directory, { [DOCUMENT_FILE]: renderResourceDocument(count, nextWord) }),
    isWriting: true,
    expectedCount: count,
    command: { args: ['generate', DOCUMENT_FILE], countPattern: /(\d+) of \d+ operations/ },
    tool: { call: ['generate_suite', { spec: DOCUMENT_FILE, outputPath: '.' }], countPath: 'reachedCount' },
    library: ['generateSuite', { spec: DOCUMENT_FILE }],
  };
}
