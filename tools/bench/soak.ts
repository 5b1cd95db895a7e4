// Usage: soak.ts [CALLS]. Makes mixed calls to one server, and fails if its memory or its handle count keeps growing.
import { mkdtempDisposableSync, readFileSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startLiveApi } from '../demo/live-api.ts';
import { startShopApi } from '../demo/shop-api.ts';
import { type ToolCaller, withMcpServer } from './processes.ts';
import { repeatSequentially } from './sampling.ts';
import { bundleScript, REPOSITORY_ROOT } from './setup.ts';
import { createCallCycle } from './soak-calls.ts';

const SAMPLE_COUNT = 10;
const MAX_GROWTH_FACTOR = 1.15;
/** Longer than the interval at which the probe writes the usage file. */
const PROBE_WAIT_MS = 2500;
const METRICS = ['heapMb', 'residentMb', 'handleCount'] as const;

type Usage = Record<(typeof METRICS)[number] | 'callCount', number>;

const totalCallCount = Number(process.argv[2] ?? 20_000);
using directory = mkdtempDisposableSync(join(realpathSync(tmpdir()), 'kennel-soak-'));
using cleanup = new DisposableStack();
const shop = cleanup.adopt(await startShopApi(), (api) => api.close());
const live = cleanup.adopt(await startLiveApi(), (api) => api.close());
const usageFile = join(directory.path, 'usage.json');

async function sampleUsage(callTool: ToolCaller): Promise<Usage[]> {
  const runCallCycle = await createCallCycle(callTool, {
    directory: directory.path,
    shopUrl: shop.url,
    liveVariables: live.variables,
  });
  let [callCount, cycle] = [0, 0];
  return repeatSequentially(SAMPLE_COUNT, async (index) => {
    while (callCount < (totalCallCount * (index + 1)) / SAMPLE_COUNT) callCount += await runCallCycle(cycle++);
    await sleep(PROBE_WAIT_MS);
    return { callCount, ...JSON.parse(readFileSync(usageFile, 'utf8')) };
  });
}

const serverArguments = [
  ...['--expose-gc', '--require', await bundleScript('probes/report-usage.ts', directory.path)],
  join(REPOSITORY_ROOT, 'apps/mcp-server/dist/bin.js'),
  ...[directory.path, join(REPOSITORY_ROOT, 'examples'), '--allow-host', 'localhost'],
];
const samples = await withMcpServer(serverArguments, sampleUsage, { env: { USAGE_FILE: usageFile } });

console.table(samples);
const [midpoint, final] = [samples[SAMPLE_COUNT / 2 - 1], samples.at(-1)] as [Usage, Usage];
const growingMetrics = METRICS.filter((metric) => final[metric] > midpoint[metric] * MAX_GROWTH_FACTOR + 2);
if (growingMetrics.length > 0) throw new Error(`Still growing in the second half: ${growingMetrics.join(', ')}`);
