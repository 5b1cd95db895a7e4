import { execFile } from 'node:child_process';
import { existsSync, mkdtempDisposableSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { resolveBruBin, writeFiles } from '@kennel/test-kit';
import pLimit from 'p-limit';
import { openCacheEntry } from './cache.ts';
import { renderCollectionFiles } from './collection-files.ts';
import type { RunOutcome } from './outcome.ts';
import { expandPlaceholdersDeep } from './placeholders.ts';
import { selectResponse } from './responses.ts';
import { listCases, parseVariant, type Scenario, type Variant } from './scenario.ts';
import { type Ports, type ReceivedRequest, type Servers, startServers } from './servers.ts';

/** `bru` starts about 17% faster with a preallocated heap. */
const LARGE_HEAP_FLAGS = ['--min-semi-space-size=32', '--initial-old-space-size=512'];

/** Shared between runs, so that `bru` compiles its modules once. */
const NODE_COMPILE_CACHE = join(tmpdir(), 'kennel-parity-compile-cache');

const COMMANDS = {
  bru: [...LARGE_HEAP_FLAGS, resolveBruBin()],
  kennel: [join(import.meta.dirname, '../../../apps/mcp-server/dist/bin.js')],
};

type Runner = keyof typeof COMMANDS;

/** `bru` fails the assertions that it reaches before its sandbox has loaded. */
const SANDBOX_LOAD_MS = 800;

function runNode(args: string[], cwd: string, env: NodeJS.ProcessEnv): Promise<Pick<RunOutcome, 'exit' | 'output'>> {
  return new Promise((resolve) => {
    const child = execFile(
      process.execPath,
      args,
      { cwd, env, timeout: 150_000, maxBuffer: 2 ** 26 },
      (_, stdout, stderr) => resolve({ exit: child.exitCode, output: stdout + stderr }),
    );
  });
}

async function runScenario(
  runner: Runner,
  scenario: Scenario,
  variant: Variant,
  servers: Servers,
): Promise<RunOutcome> {
  const [dialect, sandbox] = parseVariant(variant);
  const cases = listCases(scenario, variant);
  const delaysFirstResponse = runner === 'bru' && cases.some((testCase) => testCase.assert || testCase.captures);
  const { ports } = servers;
  const received: ReceivedRequest[] = [];
  servers.setResponder(async (request) => {
    received.push(request);
    if (delaysFirstResponse && received.length === 1) await sleep(SANDBOX_LOAD_MS);
    return selectResponse(request, cases, ports);
  });
  using homeDirectory = mkdtempDisposableSync(join(realpathSync(tmpdir()), 'kennel-parity-'));
  const home = homeDirectory.path;
  const root = join(home, scenario.root ?? 'workspace/collection');
  const reportFile = join(home, 'report.json');
  const files = renderCollectionFiles(scenario, cases, dialect, ports);
  writeFiles(root, files);
  for (const [path, target] of Object.entries(scenario.links ?? {})) symlinkSync(target, join(root, path), 'dir');
  const flags = [
    ...(scenario.args ?? []).map((arg) => arg.replace('@ext', `.${dialect}`)),
    ...(sandbox === 'safe' ? [] : ['--sandbox', sandbox]),
  ];
  // Neither runner inherits other environment variables, such as proxy settings.
  const processEnv = expandPlaceholdersDeep(scenario.processEnv ?? {}, ports);
  const env = { PATH: process.env.PATH, HOME: home, NODE_COMPILE_CACHE, ...processEnv };
  const reporter = flags.includes('--reporter-json') ? [] : ['--reporter-json', reportFile];
  const args = [...COMMANDS[runner], 'run', ...flags, ...reporter];
  const { exit, output } = await runNode(args, join(root, scenario.cwd ?? ''), env);
  const report = existsSync(reportFile) ? JSON.parse(readFileSync(reportFile, 'utf8').replaceAll(home, '')) : [];
  const rewritten = Object.entries(files)
    .filter(([path, content]) => !readFileSync(join(root, path)).equals(Buffer.from(content)))
    .map(([path]) => path);
  return { exit, output, report, received, rewritten, ports };
}

async function runWithServers<Value>(callback: (servers: Servers) => Promise<Value>, ports?: Ports): Promise<Value> {
  const servers = await startServers(ports);
  return callback(servers).finally(servers.close);
}

export function runKennel(scenario: Scenario, variant: Variant): Promise<RunOutcome> {
  return runWithServers((servers) => runScenario('kennel', scenario, variant, servers));
}

/** The core count plus one, because a run is idle during `SANDBOX_LOAD_MS` and timeouts. */
const limitConcurrency = pLimit(availableParallelism() + 1);

/** Each runner gets a fresh copy of the collection. They share the servers, since signatures cover the port. */
export function runBruAndKennel(scenario: Scenario, variant: Variant): Promise<Record<Runner, RunOutcome>> {
  const cache = openCacheEntry([scenario, variant]);
  return limitConcurrency(() =>
    runWithServers(async (servers) => {
      const bru = cache?.cachedOutcome ?? (await runScenario('bru', scenario, variant, servers));
      cache?.storeOutcome(bru);
      return { bru, kennel: await runScenario('kennel', scenario, variant, servers) };
    }, cache?.cachedOutcome?.ports),
  );
}
