import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { toStandardJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';

serveStdio(() => {
  const server = new McpServer({ name: 'floor', version: '1' });
  const inputSchema = toStandardJsonSchema(v.object({ text: v.string() }));
  server.registerTool('echo', { inputSchema }, ({ text }) => ({ content: [{ type: 'text', text }] }));
  return server;
});
