// Starting, reading, editing and linting, with individual targets.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Format, generateTypicalRequests, writeCollection } from '../collections.ts';
import { runNode, withMcpServer } from '../processes.ts';
import { deferSampler } from '../sampling.ts';
import { REPOSITORY_ROOT } from '../setup.ts';
import { assertCount, createLibrarySampler } from '../tasks.ts';
import {
  type Build,
  createConstant,
  limitMultiple,
  requireSpeedup,
  type Sampler,
  type Workload,
  type WorkloadContext,
} from '../workload.ts';
import { createEditSampler, createLintSampler, createRepeatedCallSampler } from './authoring.ts';

const REQUEST_COUNT = 3000;
/** The duration of the first edit in version 0.1, on the machine that docs/performance.md describes. */
const RECORDED_FIRST_EDIT_MS = 570;

function writeTypicalCollection(context: WorkloadContext, count: number, format: Format = 'bru'): string {
  return writeCollection(context.directory, format, generateTypicalRequests(count, context));
}

function defineReadWorkload(
  format: Format,
  minReadSpeedup: number,
  targets: { lstat?: number; first?: number },
): Workload {
  return function* (context) {
    const root = writeTypicalCollection(context, REQUEST_COUNT, format);
    const sampleFilestore = async () => {
      const { durationMs, requestCount } = JSON.parse((await runNode([context.filestoreScript, root, format])).stdout);
      assertCount(requestCount, REQUEST_COUNT);
      return durationMs;
    };
    const sampleLstat = async () => Number((await runNode([context.lstatScript, root])).stdout);
    const measureListing = (name: string, warmUpCount: number) => ({
      name,
      sample: createRepeatedCallSampler('list_requests', {}, warmUpCount)(root),
      samplesPerRound: 3,
    });
    const firstListing = measureListing('  the first list_requests', 0);
    yield [
      {
        name: `Reading 3,000 .${format} files`,
        sample: createLibrarySampler({ root, expectedCount: REQUEST_COUNT, library: ['listRequests'] }),
        references: [requireSpeedup({ name: 'filestore', sample: sampleFilestore }, minReadSpeedup)],
      },
      firstListing,
      {
        ...measureListing('  a second list_requests', 1),
        references: [
          limitMultiple({ name: 'a bare lstat', sample: sampleLstat, samplesPerRound: 3 }, targets.lstat),
          requireSpeedup({ ...firstListing, name: 'the first' }, targets.first),
        ],
      },
    ];
  };
}

function sampleStartup(script: string): Promise<number> {
  return withMcpServer([script], async (_, startupMs) => startupMs);
}

async function sampleInstallSize({ bin }: Build): Promise<number> {
  const paths = readdirSync(dirname(bin), { recursive: true, encoding: 'utf8' });
  return paths.reduce((bytes, path) => bytes + statSync(join(dirname(bin), path)).size, 0) / 1e6;
}

export const AUTHORING_TARGETS: Record<string, Workload> = {
  *start({ oneToolServerScript }) {
    const samplesPerRound = 7;
    const floor = { name: 'a one-tool server', sample: () => sampleStartup(oneToolServerScript), samplesPerRound };
    const sample: Sampler = ({ bin }) => sampleStartup(bin);
    yield [{ name: 'Spawn to the tools/list reply', sample, samplesPerRound, references: [limitMultiple(floor, 1.3)] }];
  },

  read: defineReadWorkload('bru', 20, { lstat: 2 }),
  'read-yml': defineReadWorkload('yml', 3, { first: 10 }),

  *'first-edit'(context) {
    const sample = createEditSampler(0, 1)(writeTypicalCollection(context, 300));
    const references = [requireSpeedup(createConstant('the recorded time', RECORDED_FIRST_EDIT_MS), 3)];
    yield [{ name: 'The first edit after start', sample, samplesPerRound: 3, references }];
  },

  *'large-lint'(context) {
    const createSampler = (count: number) => createLintSampler(writeTypicalCollection(context, count));
    const sampleTenfold = deferSampler(() => createSampler(REQUEST_COUNT * 10));
    yield [{ name: 'kennel lint, 3,000 requests', sample: createSampler(REQUEST_COUNT), sampleTenfold }];
  },

  *install() {
    const manifest = JSON.parse(readFileSync(join(REPOSITORY_ROOT, 'apps/mcp-server/package.json'), 'utf8'));
    const name = `Install: ${1 + Object.keys(manifest.dependencies ?? {}).length} package`;
    yield [
      { name, unit: 'MB', sample: sampleInstallSize, references: [limitMultiple(createConstant('the limit', 25), 1)] },
    ];
  },
};
