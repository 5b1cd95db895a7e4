import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished } from 'vitest';

/** The path of the built executable. `KENNEL_BIN` overrides it. */
export const BIN = process.env.KENNEL_BIN ?? fileURLToPath(new URL('../../dist/bin.js', import.meta.url));

/** Isolates a test process from the user's token store. vitest.config.ts sets the value. */
export const STATE_ENV = { XDG_STATE_HOME: process.env.XDG_STATE_HOME };

export interface ProcessOptions {
  cwd?: string;
  env?: Record<string, string>;
}

export function startKennel(args: string[], { cwd, env }: ProcessOptions = {}) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd, env: { PATH: process.env.PATH, ...STATE_ENV, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const finished = Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { child, finished: finished.then(([stdout, stderr, [code]]) => ({ stdout, stderr, code })) };
}

export function runKennel(args: string[], options: ProcessOptions & { input?: string } = {}) {
  const { child, finished } = startKennel(args, options);
  child.stdin.end(options.input);
  return finished;
}

/** Connects an SDK client to a server process, and closes it when the test ends. */
export async function connectClient(args: string[], { cwd, env }: ProcessOptions = {}) {
  const client = new Client({ name: 'test', version: '1.0.0' });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [BIN, ...args], cwd, env: { ...STATE_ENV, ...env } }),
  );
  onTestFinished(() => client.close());
  // After `listTools`, the client validates results against the output schemas.
  await client.listTools();

  const callToolAndParseResult = async (name: string, input: object, isError: boolean) => {
    const result = await client.callTool({ name, arguments: { ...input } });
    const { text } = result.content[0] as { text: string };
    expect(result.isError ?? false, text).toBe(isError);
    if (!isError) expect(result.structuredContent).toEqual(JSON.parse(text));
    return JSON.parse(text);
  };
  return {
    client,
    /** Asserts that the call succeeds, and returns its parsed result. */
    callTool: (name: string, input = {}) => callToolAndParseResult(name, input, false),
    /** Asserts that the call fails, and returns its `error`. */
    callToolExpectingError: async (name: string, input = {}) => (await callToolAndParseResult(name, input, true)).error,
  };
}
