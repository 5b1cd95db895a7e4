// The targets for OpenAPI: import, generation, and the cost of contract checks.
import { mkdtempDisposableSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { countRequestFiles, writeCollection, writeDirectory } from '../collections.ts';
import { DOCUMENT_FILE, renderApiDocument, renderResourceDocument } from '../documents.ts';
import { IMPORT_SOURCES } from '../import-sources.ts';
import { findProgram, runNode, runProgram } from '../processes.ts';
import { generateArray } from '../random-data.ts';
import { BRU_BIN } from '../runners.ts';
import { assertCount, createCommandSampler } from '../tasks.ts';
import {
  limitMultiple,
  type Row,
  requireSpeedup,
  type Sampler,
  type Workload,
  type WorkloadContext,
} from '../workload.ts';
import { createImportTask } from './openapi-tasks.ts';

const OPERATION_COUNT = 300;

/** Compares the durations that the runs report, which start after the document has loaded. */
function createContractRow(name: string, context: WorkloadContext, paths: string[]): Row {
  const assertions = { 'res.status': 'eq 200', 'res.body': 'isJson' };
  const requests = paths.map((path, index) => ({ name: `${index}`, url: context.httpUrl + path, assertions }));
  const files = { [DOCUMENT_FILE]: renderApiDocument(OPERATION_COUNT, context.nextWord) };
  const root = writeCollection(context.directory, 'bru', requests, files);
  const createSampler =
    (flags: string[], checksPerRequest: number): Sampler =>
    async ({ bin }) => {
      const { stdout } = await runNode([bin, 'run', ...flags], { cwd: root });
      const [, checkCount, durationMs] = /checks: (\d+) passed · (\d+) ms/.exec(stdout) ?? [];
      assertCount(Number(checkCount), paths.length * checksPerRequest);
      return Number(durationMs);
    };
  const samplesPerRound = 3;
  const unchecked = { name: 'the run without it', sample: createSampler([], 2), samplesPerRound };
  return {
    name,
    sample: createSampler(['--spec', DOCUMENT_FILE], 3),
    samplesPerRound,
    references: [limitMultiple(unchecked, 1.15)],
  };
}

/** Runs `program` in an empty directory, and throws unless `hasOutput` returns true for that directory. */
async function sampleWriter(
  parentDirectory: string,
  program: string,
  args: string[],
  hasOutput: (directory: string) => boolean,
): Promise<number> {
  using directory = mkdtempDisposableSync(join(parentDirectory, 'output-'));
  const { durationMs } = await runProgram(program, args, { cwd: directory.path });
  if (!hasOutput(directory.path)) throw new Error(`${args.join(' ')} did not write the expected output`);
  return durationMs;
}

export const OPENAPI_TARGETS: Record<string, Workload> = {
  *openapi(context) {
    const task = createImportTask(IMPORT_SOURCES.openapi, OPERATION_COUNT, context);
    const bruArguments = [BRU_BIN, 'import', 'openapi', '--source', join(task.root, DOCUMENT_FILE), '--output', '.'];
    const sampleBru = () =>
      sampleWriter(
        context.directory,
        process.execPath,
        bruArguments,
        (output) => countRequestFiles(output) === OPERATION_COUNT,
      );
    const references = [requireSpeedup({ name: 'bru import', sample: sampleBru }, 10)];
    yield [
      {
        name: `Importing ${OPERATION_COUNT} OpenAPI operations`,
        sample: createCommandSampler(task),
        samplesPerRound: 3,
        references,
      },
    ];
  },

  *generate({ directory, documentFile, nextWord }) {
    const file =
      documentFile ??
      join(
        writeDirectory(directory, { [DOCUMENT_FILE]: renderResourceDocument(OPERATION_COUNT, nextWord) }),
        DOCUMENT_FILE,
      );
    const sample: Sampler = ({ bin }) =>
      sampleWriter(directory, process.execPath, [bin, 'generate', file], (output) => countRequestFiles(output) > 0);
    const portman = findProgram('portman');
    const samplePortman = () =>
      sampleWriter(
        directory,
        portman as string,
        ['--local', file, '--output', 'suite.json', '--ignoreCircularRefs'],
        (output) => statSync(join(output, 'suite.json')).size > 0,
      );
    const references = portman ? [requireSpeedup({ name: 'Portman', sample: samplePortman }, 5)] : [];
    const name = `kennel generate, offline, ${documentFile ? basename(documentFile) : `${OPERATION_COUNT} operations`}`;
    yield [{ name, sample, samplesPerRound: 3, references }];
  },

  *contract(context) {
    const items = generateArray(1000, (index) => `/items/${index}`);
    const pages = generateArray(1000, () => '/list/20');
    yield [createContractRow('--contract, 1,000 requests for one record', context, items)];
    yield [createContractRow('--contract, 1,000 requests for 20 records', context, pages)];
  },
};
