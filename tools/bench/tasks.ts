// Samplers for one task through each of Kennel's interfaces. Each throws unless the task's count is the expected one.
import { cpSync, mkdtempDisposableSync } from 'node:fs';
import { MAX_QUOTED_LENGTH, runNode, type ServerCallback, withMcpServer } from './processes.ts';
import { deferSampler } from './sampling.ts';
import type { LibraryCall, LibraryOutcome } from './scripts/call-library.ts';
import { type Build, limitMultiple, type Row, type Sampler } from './workload.ts';

const MAX_INTERFACE_MULTIPLE = 1.3;

export interface Task {
  /** The working directory. Paths in the calls are relative to it. */
  root: string;
  env?: Record<string, string>;
  /** Whether the task modifies `root`, so that each sample requires a copy. */
  isWriting?: boolean;
  expectedCount: number;
  /** Computes the count from the working directory, in place of the count in a call's output. */
  countOutput?(directory: string): number;
  /** The first group of `countPattern` is the count in stdout. */
  command?: { args: string[]; countPattern?: RegExp };
  /** `setupCall` precedes `call`, and is not timed. `countPath` is the dotted path of the count in the result. */
  tool?: { call: ToolCall; setupCall?: ToolCall; serverFlags?: string[]; countPath?: string };
  library?: LibraryCall;
}

type ToolCall = [name: string, toolArguments?: object];

export function assertCount(actual: unknown, expected: number, output = ''): void {
  if (actual !== expected)
    throw new Error(`Expected a count of ${expected}, got ${actual}\n${output.slice(0, MAX_QUOTED_LENGTH)}`);
}

export function withKennelServer<Value>(
  { bin, nodeFlags }: Build,
  { root, env, tool }: Pick<Task, 'root' | 'env' | 'tool'>,
  callback: ServerCallback<Value>,
): Promise<Value> {
  const args = [...nodeFlags, bin, root, ...(tool?.serverFlags ?? []), '--allow-host', 'localhost'];
  return withMcpServer(args, callback, { cwd: root, env });
}

function createSampler(
  task: Task,
  performCall: (build: Build, cwd: string) => Promise<{ durationMs: number; count?: unknown; output?: string }>,
): Sampler {
  return async (build) => {
    using copy = task.isWriting ? mkdtempDisposableSync(`${task.root}-`) : undefined;
    if (copy) cpSync(task.root, copy.path, { recursive: true });
    const cwd = copy?.path ?? task.root;
    const { durationMs, count, output } = await performCall(build, cwd);
    assertCount(task.countOutput?.(cwd) ?? count, task.expectedCount, output);
    return durationMs;
  };
}

/** Times the whole process. */
export function createCommandSampler(task: Task): Sampler {
  const { args = [], countPattern } = task.command ?? {};
  return createSampler(task, async ({ bin, nodeFlags }, cwd) => {
    const { durationMs, stdout } = await runNode([...nodeFlags, bin, ...args], { cwd, env: task.env });
    return { durationMs, count: Number(countPattern?.exec(stdout)?.[1]) };
  });
}

/** Times the first call of the tool to a new server. */
export function createToolSampler(task: Task): Sampler {
  const { call, setupCall, countPath = '' } = task.tool as NonNullable<Task['tool']>;
  return createSampler(task, (build, root) =>
    withKennelServer(build, { ...task, root }, async (callTool) => {
      if (setupCall) await callTool(...setupCall);
      const { durationMs, result } = await callTool(...call);
      const count = countPath.split('.').reduce((value, key) => Object(value)[key], result);
      return { durationMs, count, output: JSON.stringify(result) };
    }),
  );
}

/** Times the whole process, unless the call reports its own duration. */
export function createLibrarySampler(task: Task): Sampler {
  const [name, input = {}] = task.library as LibraryCall;
  return createSampler(task, async ({ libraryScript, nodeFlags }, cwd) => {
    const args = [...nodeFlags, libraryScript, name, JSON.stringify(input)];
    const { durationMs, stdout } = await runNode(args, { cwd, env: task.env });
    return { durationMs, ...(JSON.parse(stdout) as LibraryOutcome) };
  });
}

const INTERFACES = [
  ['command', 'the command', createCommandSampler],
  ['tool', 'MCP', createToolSampler],
  ['library', 'the library', createLibrarySampler],
] as const;

interface RowOptions {
  samplesPerRound?: number;
  createTenfoldTask?(): Task | Promise<Task>;
}

/** Returns a row for each interface that `task` defines. If it defines a command, the others are compared with that. */
export function createTaskRows(name: string, task: Task, options: RowOptions = {}): [Row, ...Row[]] {
  const { samplesPerRound, createTenfoldTask } = options;
  let tenfoldTask: Task | Promise<Task> | undefined;
  const [first, ...others] = INTERFACES.filter(([key]) => task[key]).map(
    ([, label, createInterfaceSampler], index) => ({
      name: `${index === 0 ? `${name},` : ' '} through ${label}`,
      sample: createInterfaceSampler(task),
      samplesPerRound,
      sampleTenfold:
        createTenfoldTask &&
        deferSampler(async () => {
          tenfoldTask ??= createTenfoldTask();
          return createInterfaceSampler(await tenfoldTask);
        }),
    }),
  ) as Row[] as [Row, ...Row[]];
  const references = task.command && [limitMultiple({ ...first, name: 'the command' }, MAX_INTERFACE_MULTIPLE)];
  return [first, ...others.map((row) => ({ ...row, references }))];
}
