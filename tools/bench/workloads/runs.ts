// Run workloads with the default target: four times the speed of `bru`, and linear scaling.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startLiveApi } from '../../demo/live-api.ts';
import {
  addWarmUpScript,
  type FileContents,
  generateChainedRequests,
  type RequestSpec,
  writeCollection,
} from '../collections.ts';
import { generateArray, generateRecords } from '../random-data.ts';
import { createRunTask, DEVELOPER_MODE, measureBru, type RunSpec } from '../runners.ts';
import { deferSampler } from '../sampling.ts';
import { createCommandSampler, createTaskRows } from '../tasks.ts';
import { requireSpeedup, type Workload, type WorkloadContext } from '../workload.ts';

const MIN_SPEEDUP = 4;
const LIVE_EXAMPLE = join(import.meta.dirname, '../../../examples/live');
const ITEM_SCHEMA = {
  type: 'object',
  required: ['id', 'name'],
  properties: { id: { type: 'integer' }, tags: { type: 'array', items: { type: 'string' } } },
};

/** `checkCount` defaults to the number of requests. */
interface RunInput extends Partial<Omit<RunSpec, 'root'>> {
  requests: RequestSpec[];
  files?: FileContents;
}

function defineRunWorkload(
  name: string,
  size: number,
  generateInput: (size: number, context: WorkloadContext) => RunInput,
): Workload {
  return function* (context) {
    const prepareRun = (inputSize: number): RunSpec => {
      const { requests, files, ...options } = generateInput(inputSize, context);
      return {
        root: writeCollection(context.directory, 'bru', requests, files),
        checkCount: requests.length,
        ...options,
      };
    };
    const spec = prepareRun(size);
    const [commandRow, ...otherRows] = createTaskRows(name, createRunTask(spec));
    const sampleTenfold = deferSampler(() => createCommandSampler(createRunTask(prepareRun(size * 10))));
    yield [{ ...commandRow, references: [requireSpeedup(measureBru(spec), MIN_SPEEDUP)], sampleTenfold }, ...otherRows];
  };
}

function defineScriptWorkload(
  feature: string,
  renderTests: (httpUrl: string) => string,
  serverFlags?: string[],
): Workload {
  return defineRunWorkload(`50 scripts that use ${feature}`, 50, (count, { httpUrl }) => ({
    requests: generateArray(count, (index) => ({
      name: `r${index}`,
      url: `${httpUrl}/items/${index}`,
      tests: renderTests(httpUrl),
    })),
    serverFlags,
  }));
}

/** Iterates over one request of examples/live, which `bru` cannot run. */
function defineLiveWorkload(name: string, requestFile: string, checksPerIteration: number): Workload {
  return async function* () {
    using cleanup = new DisposableStack();
    const { variables } = cleanup.adopt(await startLiveApi(), (api) => api.close());
    const variableFlags = Object.entries(variables).flatMap((pair) => ['--env-var', pair.join('=')]);
    const createSampler = (iterationCount: number) =>
      createCommandSampler(
        createRunTask({
          root: LIVE_EXAMPLE,
          checkCount: checksPerIteration * iterationCount,
          flags: [requestFile, ...variableFlags, '--iteration-count', String(iterationCount)],
        }),
      );
    yield [{ name: `100 ${name}`, sample: createSampler(100), sampleTenfold: createSampler(1000) }];
  };
}

export const RUN_WORKLOADS: Record<string, Workload> = {
  schema: defineScriptWorkload(
    'jsonSchema',
    () => `test("fits", () => expect(res.body).to.have.jsonSchema(${JSON.stringify(ITEM_SCHEMA)}));`,
  ),
  crypto: defineScriptWorkload(
    'crypto-js',
    () =>
      'const { HmacSHA256 } = require("crypto-js");\ntest("signs", () => expect(String(HmacSHA256(res.body.name, "key"))).to.have.lengthOf(64));',
  ),
  moment: defineScriptWorkload(
    'moment',
    () =>
      'const moment = require("moment");\ntest("adds", () => expect(moment("2020-01-31").add(1, "month").format("MM-DD")).to.equal("02-29"));',
  ),
  send: defineScriptWorkload(
    'bru.sendRequest',
    (httpUrl) =>
      `const { data } = await bru.sendRequest({ url: "${httpUrl}/items/7" });\ntest("got", () => expect(data.id).to.equal(7));`,
    ['--allow-send-request'],
  ),
  https: defineRunWorkload('50 chained requests over HTTPS', 50, (count, context) => ({
    requests: generateChainedRequests(count, { ...context, httpUrl: context.httpsUrl }),
    checkCount: count * 3,
    flags: ['--cacert', context.caFile],
    libraryOptions: { tls: { ca: readFileSync(context.caFile, 'utf8') } },
    serverFlags: ['--insecure'],
  })),
  // A POST never reuses a connection, so this measures the TCP and TLS handshakes.
  posts: defineRunWorkload('50 POSTs over HTTPS', 50, (count, { httpsUrl, caFile, nextWord }) => ({
    requests: addWarmUpScript(
      generateRecords(count, nextWord).map((record, index) => ({
        name: `r${index}`,
        method: 'POST',
        url: `${httpsUrl}/items/${index}`,
        body: { mode: 'json', json: JSON.stringify(record) },
        assertions: { 'res.body.received': `eq ${JSON.stringify(record).length}` },
      })),
    ),
    flags: ['--cacert', caFile],
    serverFlags: ['--insecure'],
  })),
  rows: defineRunWorkload('1,000 data rows in parallel (bru in developer mode)', 1000, (count, { httpUrl }) => ({
    requests: [
      {
        name: 'row',
        url: `${httpUrl}/items/{{id}}`,
        headers: { 'x-api-key': 'key-of-{{id}}' },
        tests: 'test("is the row", () => expect(String(res.body.id)).to.equal(bru.runner.iterationData.get("id")));',
      },
    ],
    checkCount: count,
    files: { 'rows.csv': `id\n${generateArray(count, String).join('\n')}\n` },
    flags: ['--csv-file-path', 'rows.csv', '--parallel'],
    // In safe mode `bru` runs for two minutes and fails some rows, so it is not a valid reference.
    bruFlags: DEVELOPER_MODE,
    toolArguments: { dataFile: 'rows.csv', parallel: true },
    libraryOptions: { dataFile: 'rows.csv', parallel: true },
  })),
  masking: defineRunWorkload('200 secrets over 5 MB of bodies, with a JSON report', 4, (count, { httpUrl }) => ({
    requests: generateArray(count, (index) => ({
      name: `r${index}`,
      url: `${httpUrl}/list/10000`,
      tests: 'test("ok", () => expect(res.status).to.equal(200));',
    })),
    files: {
      '.env': generateArray(200, (index) => `KEY_${index}=${index ? `secret-${index}-value` : 'refund refund'}`).join(
        '\n',
      ),
    },
    flags: ['--reporter-json', 'report.json'],
    toolArguments: { report: { json: 'mcp.json' } },
  })),
  upload: defineRunWorkload('A 100 MB upload', 100, (megabytes, { httpUrl }) => ({
    requests: addWarmUpScript([
      {
        name: 'upload',
        method: 'POST',
        url: `${httpUrl}/items/1`,
        body: {
          mode: 'file',
          file: [{ filePath: 'data.bin', contentType: 'application/octet-stream', selected: true }],
        },
        assertions: { 'res.body.received': `eq ${megabytes * 1e6}` },
      },
    ]),
    files: { 'data.bin': Buffer.alloc(megabytes * 1e6) },
  })),
  reports: defineRunWorkload('All three reports of 500 results', 500, (count, { httpUrl }) => ({
    requests: addWarmUpScript(
      generateArray(count, (index) => ({
        name: `r${index}`,
        url: `${httpUrl}/items/${index}`,
        assertions: { 'res.status': 'eq 200' },
      })),
    ),
    flags: ['--reporter-json', 'r.json', '--reporter-junit', 'r.xml', '--reporter-html', 'r.html'],
    toolArguments: { report: { json: 'r.json', junit: 'r.xml', html: 'r.html' } },
  })),
  grpc: defineLiveWorkload('gRPC calls', 'Find a parcel.yml', 1),
  websocket: defineLiveWorkload('WebSocket sessions', 'Chat.yml', 2),
};
