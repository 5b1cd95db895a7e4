// Runs the official MCP conformance scenarios against the built server.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type RequestListener, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';

const SUITE_PACKAGE = '@modelcontextprotocol/conformance@0.2.0-alpha.12';
const SPEC_VERSIONS = ['2025-06-18', '2025-11-25', '2026-07-28'];
const KENNEL_BIN = join(import.meta.dirname, '../../apps/mcp-server/dist/bin.js');
const COLLECTION = join(import.meta.dirname, 'fixtures');
const EXPECTED_FAILURES = join(import.meta.dirname, 'not-applicable.yml');

async function startHttpServer(listener: RequestListener): Promise<string> {
  const server = createServer(listener).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

const apiUrl = await startHttpServer(({ url = '' }, response) => response.writeHead(Number(url.slice(1))).end('text'));
const token = crypto.randomUUID();
using kennel = spawn(
  process.execPath,
  [KENNEL_BIN, '--collection', COLLECTION, '--allow-host', 'localhost', '--http', '0'],
  {
    env: { KENNEL_HTTP_TOKEN: token, MCP_VAR_API: apiUrl },
  },
);
const startupMessage = String(await once(kennel.stderr, 'data'));
const endpoint = /http:\S+/.exec(startupMessage)?.[0];
if (!endpoint) throw new Error(`The server printed no endpoint URL: ${startupMessage}`);

// The suite cannot send a bearer token, so a reverse proxy adds the header and forwards everything else unchanged.
const proxyUrl = await startHttpServer((incoming, outgoing) => {
  const headers = [...incoming.rawHeaders, 'authorization', `Bearer ${token}`];
  const upstreamRequest = request(endpoint, { method: incoming.method, headers }, (upstreamResponse) => {
    outgoing.writeHead(upstreamResponse.statusCode ?? 502, upstreamResponse.rawHeaders).flushHeaders();
    upstreamResponse.pipe(outgoing);
  });
  outgoing.on('close', () => upstreamRequest.destroy());
  incoming.pipe(upstreamRequest).on('error', () => outgoing.destroy());
});

for (const version of SPEC_VERSIONS) {
  const selection = ['--suite', 'all', '--spec-version', version, '--expected-failures', EXPECTED_FAILURES];
  const args = ['--yes', SUITE_PACKAGE, 'server', '--url', `${proxyUrl}/mcp`, ...selection, ...process.argv.slice(2)];
  const [exitCode] = await once(spawn('npx', args, { stdio: 'inherit' }), 'exit');
  if (exitCode !== 0) process.exitCode = 1;
}
