// Measures the duration of child processes and MCP tool calls.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

// No other variable is inherited, because some, such as NODE_EXTRA_CA_CERTS, slow down Node's startup.
const BASE_ENV = { PATH: process.env.PATH, HOME: process.env.HOME, NO_COLOR: '1' };
export const MAX_QUOTED_LENGTH = 1500;

interface ProcessResult {
  durationMs: number;
  stdout: string;
}

export type ToolCaller = <Result>(
  name: string,
  toolArguments?: object,
) => Promise<{ durationMs: number; result: Result }>;

export type ServerCallback<Value> = (callTool: ToolCaller, startupMs: number) => Promise<Value>;

export interface ProcessOptions {
  cwd?: string;
  env?: Record<string, string>;
}

/** Returns the path of the program `name` on PATH, or undefined. */
export function findProgram(name: string): string | undefined {
  const directories = process.env.PATH?.split(delimiter) ?? [];
  return directories.map((directory) => join(directory, name)).find((path) => existsSync(path));
}

export function runNode(args: string[], options?: ProcessOptions): Promise<ProcessResult> {
  return runProgram(process.execPath, args, options);
}

/** Runs `program` until it exits, and throws if the exit code is not 0. */
export async function runProgram(
  program: string,
  args: string[],
  { cwd, env }: ProcessOptions = {},
): Promise<ProcessResult> {
  const startTime = performance.now();
  const child = spawn(program, args, { cwd, env: { ...BASE_ENV, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr, [exitCode]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  const durationMs = performance.now() - startTime;
  if (exitCode !== 0) {
    const output = stdout.slice(-MAX_QUOTED_LENGTH) + stderr.slice(-MAX_QUOTED_LENGTH);
    throw new Error(`${args.join(' ')} exited with ${exitCode}\n${output}`);
  }
  return { durationMs, stdout };
}

/** Starts a stdio server and lists its tools. The client is raw JSON-RPC, so that no SDK overhead is timed. */
export async function withMcpServer<Value>(
  args: string[],
  callback: ServerCallback<Value>,
  { cwd, env }: ProcessOptions = {},
): Promise<Value> {
  const startTime = performance.now();
  const child = spawn(process.execPath, args, {
    cwd,
    env: { ...BASE_ENV, ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const responseLines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let lastId = 0;

  function sendMessage(message: object): void {
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  }

  async function sendRequest(method: string, params: Record<string, unknown>) {
    const sendTime = performance.now();
    sendMessage({ id: ++lastId, method, params });
    const { done, value: line } = await responseLines.next();
    const durationMs = performance.now() - sendTime;
    if (done) throw new Error(`The server exited during ${params.name ?? method}`);
    const { result, error } = JSON.parse(line);
    if (error || result.isError)
      throw new Error(`${params.name ?? method} failed: ${line.slice(0, MAX_QUOTED_LENGTH)}`);
    return { durationMs, result: result.structuredContent };
  }

  try {
    const clientInfo = { name: 'bench', version: '1' };
    await sendRequest('initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo });
    sendMessage({ method: 'notifications/initialized' });
    await sendRequest('tools/list', {});
    const callTool: ToolCaller = (name, toolArguments = {}) =>
      sendRequest('tools/call', { name, arguments: toolArguments });
    return await callback(callTool, performance.now() - startTime);
  } finally {
    child.stdin.end();
    await exited;
  }
}
