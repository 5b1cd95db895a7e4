// The collection run benchmarks that each have their own performance target.
import {
  addWarmUpScript,
  generateAssertedRequests,
  generateChainedRequests,
  type RequestSpec,
  writeCollection,
} from '../collections.ts';
import { generateRecords } from '../random-data.ts';
import {
  addMemoryProbe,
  createLoopReferences,
  createRunTask,
  DEVELOPER_MODE,
  measureBru,
  type RunSpec,
} from '../runners.ts';
import { sampleAfterWarmUp } from '../sampling.ts';
import { assertCount, createCommandSampler, createTaskRows, withKennelServer } from '../tasks.ts';
import {
  type Build,
  createConstant,
  limitMultiple,
  type Reference,
  type Row,
  requireSpeedup,
  type Workload,
  type WorkloadContext,
} from '../workload.ts';

/** `references` apply to the command. MCP and the library are compared with the command. */
function createRunRows(name: string, spec: RunSpec, references: Reference[], samplesPerRound = 3): Row[] {
  const [commandRow, ...otherRows] = createTaskRows(name, createRunTask(spec), { samplesPerRound });
  return [{ ...commandRow, references }, ...otherRows];
}

function writeChain(context: WorkloadContext, format: 'bru' | 'yml', count: number): RunSpec {
  return {
    root: writeCollection(context.directory, format, generateChainedRequests(count, context)),
    checkCount: count * 3,
  };
}

/** Only `bru`'s collection includes the warm-up script. */
function writeScriptlessRun({ directory }: WorkloadContext, requests: RequestSpec[]) {
  const checkCount = requests.flatMap(({ assertions = {} }) => Object.keys(assertions)).length;
  const bru = measureBru({ root: writeCollection(directory, 'bru', addWarmUpScript(requests)), checkCount });
  return { spec: { root: writeCollection(directory, 'bru', requests), checkCount }, bru };
}

function defineListWorkload(name: string, recordCount: number, checks: string, minSpeedup: number): Workload {
  return async function* ({ directory, httpUrl }) {
    const url = `${httpUrl}/list/${recordCount}`;
    // The API generates the body on the first request, which must not be timed.
    await (await fetch(url)).bytes();
    const tests = `test("has its items", () => {\n  ${checks}\n});`;
    const spec = { root: writeCollection(directory, 'bru', [{ name: 'list', url, tests }]), checkCount: 1 };
    yield createRunRows(name, spec, [requireSpeedup(measureBru(spec), minSpeedup)]);
  };
}

function sampleWarmRequest(build: Build, { root, checkCount }: RunSpec): Promise<number> {
  return withKennelServer(build, { root }, async (callTool) => {
    const request = (await callTool<{ requests: { path: string }[] }>('list_requests')).result.requests[0]?.path;
    return sampleAfterWarmUp(20, 200, async () => {
      const { durationMs, result } = await callTool<{ tests: { status: string }[] }>('run_request', { request });
      assertCount(result.tests.filter(({ status }) => status === 'pass').length, checkCount);
      return durationMs;
    });
  });
}

export const RUN_TARGETS: Record<string, Workload> = {
  *one(context) {
    const spec = writeChain(context, 'bru', 1);
    const bru = measureBru(spec);
    const references = [...createLoopReferences(context, 1, 1.8), requireSpeedup(bru)];
    yield [
      ...createRunRows('One request with a script, cold', spec, references, 7),
      {
        name: 'A warm run_request with a script',
        sample: (build) => sampleWarmRequest(build, spec),
        references: [requireSpeedup(bru, 800)],
      },
    ];
  },

  *chain(context) {
    const spec = writeChain(context, 'bru', 300);
    const bru = addMemoryProbe(measureBru(spec).sample, context);
    const developerSpec = {
      ...spec,
      flags: DEVELOPER_MODE,
      serverFlags: DEVELOPER_MODE,
      libraryOptions: { sandbox: 'developer' },
    } as const;
    const developerBru = measureBru(developerSpec, 'bru in developer mode');
    yield [
      ...createRunRows('300 chained, scripted requests, .bru', spec, [
        ...createLoopReferences(context, 300, 2.5),
        requireSpeedup({ name: 'bru', sample: bru.sampleTime }, 60),
        requireSpeedup(developerBru, 7),
      ]),
      ...createRunRows('The same in developer mode', developerSpec, [requireSpeedup(developerBru, 4)]),
      {
        name: 'Peak memory, the 300 requests',
        unit: 'MB',
        sample: addMemoryProbe(createCommandSampler(createRunTask(spec)), context).samplePeakMb,
        references: [requireSpeedup({ name: 'bru', sample: bru.getPeakMb }, 2)],
      },
    ];
  },

  *'chain-yml'(context) {
    const spec = writeChain(context, 'yml', 300);
    yield createRunRows('300 chained, scripted requests, .yml', spec, [
      ...createLoopReferences(context, 300, 2.5),
      requireSpeedup(measureBru(spec), 60),
      requireSpeedup(measureBru({ ...spec, bruFlags: DEVELOPER_MODE }, 'bru in developer mode'), 7),
    ]);
  },

  *assertions(context) {
    const requests = generateAssertedRequests(1000, (index) => `${context.httpUrl}/items/${index}`, context);
    const { spec, bru } = writeScriptlessRun(context, requests);
    yield createRunRows('1,000 requests with assertions', spec, [
      ...createLoopReferences(context, 1000, 1.6),
      requireSpeedup(bru),
    ]);
  },

  loop: defineListWorkload(
    'A test that loops over 20,000 items',
    20_000,
    'for (const item of res.body.items) expect(item.name).to.be.a("string");',
    6,
  ),

  response: defineListWorkload(
    'An 18 MB JSON response, with a test',
    135_000,
    'expect(res.body.items).to.have.lengthOf(res.body.total);\n  expect(res.body.items[99].id).to.equal(99);',
    4,
  ),

  *memory(context) {
    const request = {
      name: 'download',
      url: `${context.httpUrl}/megabytes/200`,
      assertions: { 'res.status': 'eq 200' },
    };
    const task = createRunTask({ root: writeCollection(context.directory, 'bru', [request]), checkCount: 1 });
    const references = [limitMultiple(createConstant('the response', 200), 3)];
    yield createTaskRows('Peak memory, a 200 MB response without a script', task).map(({ name, sample }) => ({
      name,
      unit: 'MB',
      sample: addMemoryProbe(sample, context).samplePeakMb,
      references,
    }));
  },

  *body(context) {
    const json = JSON.stringify(generateRecords(1840, context.nextWord), null, 2);
    const { spec, bru } = writeScriptlessRun(context, [
      {
        name: 'upload',
        method: 'POST',
        url: `${context.httpUrl}/items/1`,
        body: { mode: 'json', json },
        assertions: { 'res.body.received': `eq ${json.length}` },
      },
    ]);
    yield createRunRows(`A ${Math.round(json.length / 1000)} kB JSON body in its file`, spec, [
      requireSpeedup(bru, 20),
    ]);
  },
};
