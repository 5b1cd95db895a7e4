import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createTemporaryDirectory } from '@kennel/test-kit';
import { expect, onTestFinished, test } from 'vitest';
import { startLiveApi } from '../../../tools/demo/live-api.ts';
import { PASSWORD, startShopApi } from '../../../tools/demo/shop-api.ts';
import { connectClient, runKennel } from './support/kennel.ts';

const resolveExample = (name: string) => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));

/** For each library, a string that is unique to its code and survives minification. */
const LIBRARIES = {
  grpc: 'grpc-node-js/',
  ws: 'Invalid Sec-WebSocket-Accept header',
  browser: 'browser-helper-file.json',
};

async function listLoadedLibraries(name: string, variables: object, ...flags: string[]) {
  const directory = createTemporaryDirectory({
    'spy.cjs': `process.on('exit', () => require('node:fs').appendFileSync(__dirname + '/loaded', Object.keys(require.cache).join('\\n') + '\\n'));`,
  });
  const overrides = Object.entries(variables).flatMap((pair) => ['--env-var', pair.join('=')]);
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(join(directory, 'spy.cjs'))}` };
  const { code, stdout } = await runKennel(['run', resolveExample(name), ...overrides, ...flags], { env });
  expect(code, stdout).toBe(0);
  const loaded = readFileSync(join(directory, 'loaded'), 'utf8').trim().split('\n');
  const source = loaded.map((file) => readFileSync(file, 'utf8')).join('');
  return Object.keys(LIBRARIES).filter((library) => source.includes(LIBRARIES[library]));
}

test('the command loads the library of a protocol only for a run that uses it', async () => {
  const [shop, live] = [await startShopApi(), await startLiveApi()];
  for (const { close } of [shop, live]) onTestFinished(close);
  const variables = { baseUrl: shop.url, password: PASSWORD };
  expect(await listLoadedLibraries('shop', variables)).toEqual([]);
  expect(await listLoadedLibraries('shop', variables, '--client', 'browser')).toEqual(['browser']);
  expect(await listLoadedLibraries('live', live.variables, '--stream', 'maxMessages=5')).toEqual(['grpc', 'ws']);
});

test("each protocol's detail is in the result and in the reports", async () => {
  const { variables, close } = await startLiveApi();
  onTestFinished(close);
  const { callTool } = await connectClient([resolveExample('live'), '--allow-host', 'localhost']);
  const limits = { stream: { maxMessages: 4 }, websocket: { includePayloads: true } };
  expect((await callTool('run_collection', { variables, ...limits })).groups[0].results).toMatchObject([
    { status: 0, grpc: { code: 0, method: '/parcels.Tracker/Find' } },
    { grpc: { stop_reason: 'closed' } },
    { websocket: { close_code: 1000, transcript: [{ payload: 'hello' }, {}, {}, { type: 'close' }] } },
    { status: 200, events: { stop_reason: 'count', items: [{ data: '1' }, { data: '2' }, { data: '3' }, {}] } },
  ]);

  const cwd = createTemporaryDirectory();
  const overrides = Object.entries(variables).flatMap((pair) => ['--env-var', pair.join('=')]);
  const reports = ['--reporter-json', 'r.json', '--reporter-html', 'r.html'];
  await runKennel(['run', resolveExample('live'), ...overrides, '--stream', 'maxMessages=4', ...reports], { cwd });
  const [{ results }] = JSON.parse(readFileSync(join(cwd, 'r.json'), 'utf8'));
  expect(results.map(({ response }) => response.detail?.kind)).toEqual(['grpc', 'grpc', 'websocket', undefined]);
  expect(readFileSync(join(cwd, 'r.html'), 'utf8')).toContain('/parcels.Tracker/Follow');
});
