// Drives the built server through an MCP client, as an agent would: it authors a suite, runs it, and runs examples/.
import { mkdtempDisposableSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { startLiveApi } from './live-api.ts';
import { PASSWORD, startShopApi } from './shop-api.ts';

type ToolArguments = Record<string, unknown>;

interface AuthoringResult {
  collectionPath?: string;
  path?: string;
  files?: string[];
}

interface RunResult {
  summary: { ok: boolean; passed: number; total: number; tests: { passed: number } };
  groups: { results: { outcome: string; name: string; error?: string }[] }[];
}

interface ContractResult {
  contract: {
    violations?: { error: string; operation: string; requestCount: number; file: string; line: number }[];
    coverage: { percent: number; operations: { succeeded: number; total: number }; notExercised: string[] };
  };
}

const REPOSITORY_ROOT = join(import.meta.dirname, '../..');
const KENNEL_BIN = join(REPOSITORY_ROOT, 'apps/mcp-server/dist/bin.js');

using temporaryDirectory = mkdtempDisposableSync(join(realpathSync(tmpdir()), 'kennel-demo-'));
const outputPath = temporaryDirectory.path;
await using cleanup = new AsyncDisposableStack();
const shop = cleanup.adopt(await startShopApi(), (api) => api.close());
const live = cleanup.adopt(await startLiveApi(), (api) => api.close());
const client = cleanup.adopt(new Client({ name: 'demo', version: '1.0.0' }), (connection) => connection.close());
await client.connect(
  new StdioClientTransport({
    command: process.execPath,
    args: [KENNEL_BIN, outputPath, join(REPOSITORY_ROOT, 'examples'), '--allow-host', 'localhost'],
    env: { BRUNO_SECRET_password: PASSWORD },
  }),
);

async function callTool<Result>(name: string, toolArguments: ToolArguments): Promise<Result> {
  const { isError, content, structuredContent } = await client.callTool({ name, arguments: toolArguments });
  if (isError) throw new Error(`${name} failed: ${JSON.stringify(content)}`);
  return structuredContent as Result;
}

async function callAuthoringTool(name: string, toolArguments: ToolArguments): Promise<AuthoringResult> {
  const result = await callTool<AuthoringResult>(name, toolArguments);
  console.log(`  ${name.padEnd(22)}${result.files?.join(', ') ?? result.path}`);
  return result;
}

async function runCollection(title: string, toolArguments: ToolArguments): Promise<void> {
  const { summary, groups } = await callTool<RunResult>('run_collection', {
    ...toolArguments,
    includeResponseBody: false,
  });
  console.log(`\n${title}`);
  for (const { outcome, name, error = '' } of groups.flatMap(({ results }) => results))
    console.log(`  ${outcome.padEnd(8)}${name} ${error}`);
  console.log(`  ${summary.passed} of ${summary.total} requests and ${summary.tests.passed} checks passed`);
  if (!summary.ok) process.exitCode = 1;
}

console.log('Author a suite');
const { collectionPath } = await callAuthoringTool('create_collection', {
  name: 'Pets',
  outputPath,
  baseUrl: shop.url,
});
await callAuthoringTool('modify_folder', { collectionPath, auth: { type: 'bearer', config: { token: '{{token}}' } } });
await callAuthoringTool('create_environment', {
  collectionPath,
  name: 'local',
  variables: [{ name: 'password', secret: true }],
});
await callAuthoringTool('create_request', {
  collectionPath,
  folder: 'auth',
  name: 'Log in',
  method: 'POST',
  url: '{{baseUrl}}/login',
  auth: { type: 'none' },
  body: { type: 'json', content: '{ "password": "{{password}}" }' },
  vars: { postResponse: { token: 'res.body.token' } },
  assert: [{ name: 'res.status', value: 'eq 200' }],
});
await callAuthoringTool('create_crud_requests', { collectionPath, entityName: 'pet', baseUrl: '{{baseUrl}}' });

await runCollection('Run it', { collectionPath, environment: 'local' });
await runCollection('Run examples/shop', { collectionPath: 'Shop', variables: { baseUrl: shop.url } });
await runCollection('Run examples/live', {
  collectionPath: 'Live',
  variables: live.variables,
  stream: { maxMessages: 5 },
});

console.log('\nCheck examples/shop against a document that has one deliberate mismatch');
const { contract } = await callTool<ContractResult>('run_collection', {
  collectionPath: 'Shop',
  variables: { baseUrl: shop.url },
  spec: 'shop-openapi.yaml',
});
const { violations = [], coverage } = contract;
for (const { error, operation, requestCount, file, line } of violations)
  console.log(`  violation  ${operation} ${error} (${requestCount} requests, ${file}:${line})`);
const { succeeded, total } = coverage.operations;
console.log(`  coverage   ${coverage.percent}%: ${succeeded} of ${total} operations got a 2xx`);
console.log(`  not run    ${coverage.notExercised.join(', ')}`);
if (violations.length !== 1) process.exitCode = 1;
