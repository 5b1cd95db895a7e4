import { createServer } from '../../mcp/server.ts';
import { serveOverStdio } from '../../mcp/stdio.ts';
import { type Command, createUsageError, defineCommand } from '../command.ts';
import { createServerSetup } from './server-setup.ts';
import { SERVER_FLAGS } from './settings.ts';

const MAX_PORT = 65_535;

export const serveCommand: Command = defineCommand({
  usage: `Usage: kennel [DIR...] [options]      Serve MCP, over stdio unless --http is given
       kennel --collection DIR        Serve each request as a tool of its own
       kennel run [PATH...]           Run a collection, as bru run does
       kennel curl REQUEST            Print a request as a curl command
       kennel login [PATH]            Sign in with a browser for OAuth 2; kennel logout removes the tokens
       kennel merge-reports FILE...   Join the JSON reports of shards
       kennel lint [PATH...]          Find mistakes in a collection
       kennel import FILE             Make a collection from OpenAPI, Postman, HAR, curl and more
       kennel generate SPEC           Write a test suite from an OpenAPI document
       kennel sync [COLLECTION]       Update a collection to its OpenAPI document
       kennel manifest [options]      Print the tools and resources that would be served
       kennel setup CLIENT            Print the configuration for an MCP client

A DIR is a collection, a workspace, or a repository that holds collections.
Each command has its own --help.`,
  flags: {
    http: { type: 'number', value: 'PORT', help: 'Serve Streamable HTTP on 127.0.0.1; 0 takes any free port' },
    ...SERVER_FLAGS,
  },
  async run({ http: port, ...flags }, directories) {
    if (port !== undefined && (!Number.isInteger(port) || port > MAX_PORT))
      throw createUsageError(`--http takes a port from 0 to ${MAX_PORT}`);
    const { definition, context } = await createServerSetup(flags, directories);
    if (port === undefined) {
      await serveOverStdio(() => createServer(definition, context));
      return 0;
    }

    const { serveOverHttp } = await import('../../mcp/http.ts');
    const configuredToken = process.env.KENNEL_HTTP_TOKEN?.trim();
    const token = configuredToken || Buffer.from(crypto.getRandomValues(new Uint8Array(32))).toString('base64url');
    const url = await serveOverHttp(() => createServer(definition, context), port, token);
    process.stderr.write(`Serving MCP at ${url}\n${configuredToken ? '' : `Authorization: Bearer ${token}\n`}`);
    return undefined;
  },
});
