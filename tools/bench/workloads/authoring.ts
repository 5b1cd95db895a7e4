// Editing, linting and searching, which have no reference. Each must scale linearly.
import { generateTypicalRequests, writeCollection } from '../collections.ts';
import { runNode } from '../processes.ts';
import { deferSampler, sampleAfterWarmUp } from '../sampling.ts';
import { withKennelServer } from '../tasks.ts';
import type { Sampler, Workload } from '../workload.ts';

const REQUEST_COUNT = 300;
const SEARCH_ARGUMENTS = { query: 'refund an order' };

type SamplerFactory = (root: string) => Sampler;

/** Defines one row for each of `factories`. The rows share a generated collection. */
function defineCollectionWorkload(factories: Record<string, SamplerFactory>): Workload {
  return function* (context) {
    const rootsBySize = new Map<number, string>();
    const getRoot = (size: number): string =>
      rootsBySize.getOrInsertComputed(size, () =>
        writeCollection(context.directory, 'bru', generateTypicalRequests(size, context)),
      );
    yield Object.entries(factories).map(([name, createSampler]) => ({
      name: `${name}, ${REQUEST_COUNT} requests`,
      sample: createSampler(getRoot(REQUEST_COUNT)),
      sampleTenfold: deferSampler(() => createSampler(getRoot(REQUEST_COUNT * 10))),
    }));
  };
}

export function createEditSampler(warmUpCount: number, sampleCount: number): SamplerFactory {
  return (root) => (build) =>
    withKennelServer(build, { root }, async (callTool) => {
      const { requests } = (await callTool<{ requests: { path: string }[] }>('list_requests')).result;
      // Each server writes a distinct value, so that no edit is a no-op.
      const headers = { 'x-edit': crypto.randomUUID() };
      return sampleAfterWarmUp(warmUpCount, sampleCount, async (index) => {
        return (await callTool('modify_request', { filePath: requests[index]?.path, headers })).durationMs;
      });
    });
}

export function createRepeatedCallSampler(
  name: string,
  toolArguments: object,
  warmUpCount: number,
  sampleCount = 1,
): SamplerFactory {
  return (root) => (build) =>
    withKennelServer(build, { root }, (callTool) =>
      sampleAfterWarmUp(warmUpCount, sampleCount, async () => (await callTool(name, toolArguments)).durationMs),
    );
}

export function createLintSampler(root: string): Sampler {
  return async ({ bin }) => (await runNode([bin, 'lint', root])).durationMs;
}

export const AUTHORING_WORKLOADS: Record<string, Workload> = {
  edit: defineCollectionWorkload({
    'MCP: the first edit': createEditSampler(0, 1),
    'MCP: the hundredth edit': createEditSampler(91, 9),
  }),
  lint: defineCollectionWorkload({
    'kennel lint': createLintSampler,
    'MCP: the first lint': createRepeatedCallSampler('lint_collection', {}, 0),
    'MCP: the next lint': createRepeatedCallSampler('lint_collection', {}, 1),
  }),
  search: defineCollectionWorkload({
    'MCP: the first search': createRepeatedCallSampler('list_requests', SEARCH_ARGUMENTS, 0),
    'MCP: a later search': createRepeatedCallSampler('list_requests', SEARCH_ARGUMENTS, 1, 9),
  }),
};
