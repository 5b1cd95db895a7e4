import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as V1Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as V1StdioTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as V1HttpTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { onTestFinished } from 'vitest';
import { BIN, STATE_ENV } from './kennel.ts';

export const TOKEN = 'a-token-for-tests';
export const SDK_VERSIONS = ['1.x', '2.x with a handshake', '2.x stateless'];
/** Every combination of SDK version and transport. */
export const CLIENT_VARIANTS = SDK_VERSIONS.flatMap((sdkVersion) =>
  ['stdio', 'HTTP'].map((transport) => ({ sdkVersion, transport })),
);

export async function startHttpServer(args: string[], env: object = { KENNEL_HTTP_TOKEN: TOKEN }) {
  const child = spawn(process.execPath, [BIN, ...args, '--http', '0'], { env: { ...STATE_ENV, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const banner = String((await once(child.stderr, 'data'))[0]);
  return { url: new URL(/http:\S+/.exec(banner)?.[0] ?? banner), banner };
}

/** `onElicit` enables elicitation, with the modes in `elicitation`. `url` connects to a running server instead of starting one. */
export async function connectSdkClient(
  { sdkVersion, transport },
  args: string[],
  { onElicit, elicitation = {}, url, env } = {},
) {
  const isV1 = sdkVersion === '1.x';
  const client = new (isV1 ? V1Client : Client)(
    { name: 'test', version: '1.0.0' },
    {
      capabilities: onElicit ? { elicitation } : {},
      versionNegotiation: { mode: sdkVersion.endsWith('stateless') ? { pin: '2026-07-28' } : 'legacy' },
    },
  );
  if (onElicit)
    client.setRequestHandler(isV1 ? ElicitRequestSchema : 'elicitation/create', ({ params }) => onElicit(params));
  await client.connect(
    transport === 'stdio'
      ? new (isV1 ? V1StdioTransport : StdioClientTransport)({
          command: process.execPath,
          args: [BIN, ...args],
          env: { ...STATE_ENV, ...env },
        })
      : new (isV1 ? V1HttpTransport : StreamableHTTPClientTransport)(url ?? (await startHttpServer(args)).url, {
          requestInit: { headers: { authorization: `Bearer ${TOKEN}` } },
        }),
  );
  onTestFinished(() => client.close());

  const callTool = (name: string, input = {}, options = {}) =>
    client.callTool({ name, arguments: input }, ...(isV1 ? [undefined, options] : [options]));
  const callToolForJson = async (name: string, input = {}, options = {}) =>
    JSON.parse((await callTool(name, input, options)).content[0].text);
  return { client, callTool, callToolForJson };
}

/** Accepts an elicitation with every field set to true. */
export function approveAllFields({ requestedSchema }) {
  return { action: 'accept', content: Object.fromEntries(requestedSchema.required.map((field) => [field, true])) };
}

export function createRpcRequest(id: number, method: string, params = {}) {
  return { jsonrpc: '2.0', id, method, params };
}

export function toJsonLines(...messages: object[]) {
  return messages.map((message) => `${JSON.stringify(message)}\n`).join('');
}

export function createInitializeRequest(protocolVersion = '2025-11-25') {
  return createRpcRequest(0, 'initialize', {
    protocolVersion,
    capabilities: {},
    clientInfo: { name: 'test', version: '1' },
  });
}

export function createStatelessMeta(capabilities = {}) {
  return {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientInfo': { name: 'test', version: '1' },
    'io.modelcontextprotocol/clientCapabilities': capabilities,
  };
}
