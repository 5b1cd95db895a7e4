// The tool calls of the soak test. Each cycle restores the files that it adds, so that the collections do not grow.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD } from '../demo/shop-api.ts';
import { renderResourceDocument } from './documents.ts';
import { IMPORT_SOURCES } from './import-sources.ts';
import type { ToolCaller } from './processes.ts';
import { createWordGenerator } from './random-data.ts';

interface SoakFixtures {
  directory: string;
  shopUrl: string;
  liveVariables: object;
}

const OPERATION_COUNT = 5;
/** The number of cycles between calls of `readDocuments`, which takes longer than all other calls together. */
const DOCUMENT_INTERVAL = 5;
const SOURCES = Object.values(IMPORT_SOURCES);
const LIVE_REQUESTS = ['Find a parcel', 'Chat', 'Listen to ticks'];

/** Creates the scratch collections. The returned function performs one cycle, and returns the call count. */
export async function createCallCycle(
  callTool: ToolCaller,
  { directory, shopUrl, liveVariables }: SoakFixtures,
): Promise<(cycle: number) => Promise<number>> {
  const shop = { collectionPath: 'Shop', variables: { baseUrl: shopUrl, password: PASSWORD } };
  const live = { collectionPath: 'Live', variables: liveVariables, stream: { maxMessages: 1 } };
  const scratch = { collectionPath: join(directory, 'Scratch') };
  const linked = { collectionPath: join(directory, 'things') };
  const spec = join(directory, 'spec.json');
  const nextWord = createWordGenerator(1);
  let callCount = 0;

  async function sendCall(name: string, toolArguments: object = {}) {
    callCount++;
    return (await callTool<{ runId: string; collectionPath: string }>(name, toolArguments)).result;
  }

  async function runRequests(cycle: number): Promise<void> {
    const first = await sendCall('run_collection', shop);
    const { runId } = await sendCall('run_request', { ...shop, request: 'Log in', session: `session ${cycle % 50}` });
    await sendCall('read_response', { runId });
    await sendCall('read_response', { runId, request: 'Log in', compareTo: first.runId });
    await sendCall('send_request', {
      ...shop,
      url: `{{baseUrl}}/orders/${cycle}`,
      headers: { 'x-api-key': `key-${cycle}` },
    });
    await sendCall('run_request', { ...live, request: LIVE_REQUESTS[cycle % LIVE_REQUESTS.length] });
    await sendCall('read_request', {
      collectionPath: 'Shop',
      request: 'Log in',
      format: cycle % 2 ? 'curl' : undefined,
    });
    await sendCall('list_requests', { collectionPath: 'Shop', query: `order ${cycle}` });
  }

  async function editRequests(cycle: number): Promise<void> {
    await sendCall('modify_request', {
      ...scratch,
      request: 'r',
      scripts: { tests: `test("${cycle}", () => expect(1).to.equal(2));` },
    });
    await sendCall('run_request', { ...scratch, request: 'r', spec });
    await sendCall('lint_collection', scratch);
    await sendCall('find_usages', { ...linked, variable: 'baseUrl' });
    await sendCall('refactor_collection', {
      ...linked,
      operations: [{ type: 'renameVariable', from: 'baseUrl', to: `origin${cycle}` }],
    });
    await sendCall('undo_edit');
  }

  /** The document differs in each cycle, so that a cache without eviction grows. */
  async function readDocuments(cycle: number): Promise<void> {
    writeFileSync(
      spec,
      renderResourceDocument(OPERATION_COUNT, () => `thing${cycle}`),
    );
    await sendCall('describe_api', { source: spec, query: 'create' });
    await sendCall('sync_collection', { ...linked, prune: true });
    await sendCall('get_collection_stats', linked);
    const { file, renderText } = SOURCES[cycle % SOURCES.length] as (typeof SOURCES)[number];
    writeFileSync(join(directory, file), renderText(OPERATION_COUNT, nextWord));
    const outputPath = join(directory, 'output');
    await sendCall('import_collection', { source: join(directory, file), outputPath });
    await sendCall('generate_suite', { spec, outputPath, name: 'suite' });
    rmSync(outputPath, { recursive: true });
  }

  writeFileSync(spec, renderResourceDocument(OPERATION_COUNT, nextWord));
  await sendCall('import_collection', { source: spec, outputPath: directory });
  await sendCall('create_collection', { name: 'Scratch', outputPath: directory });
  await sendCall('create_request', { ...scratch, name: 'r', url: shopUrl });
  return async (cycle) => {
    callCount = 0;
    await runRequests(cycle);
    await editRequests(cycle);
    if (cycle % DOCUMENT_INTERVAL === 0) await readDocuments(cycle);
    return callCount;
  };
}
