import { type ErrorData, findNearestNames, toErrorData } from '@kennel/bruno-core';
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  type InputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext as RequestContext,
  ResourceNotFoundError,
  Server,
  UrlElicitationRequiredError,
} from '@modelcontextprotocol/server';
import type { CallContext } from '../context/call.ts';
import { ElicitationRequired } from '../context/host-approvals.ts';
import type { ServerContext } from '../context/server-context.ts';
import { MAX_RESULT_CHARS, stringifyWithinLimit } from '../results/size-limit.ts';
import { VERSION } from '../version.ts';
import type { ServerDefinition } from './server-definition.ts';

/** Creates the server for one client. All clients share the sessions, cached runs and approvals in `context`. */
export function createServer({ instructions, tools, loadResources }: ServerDefinition, context: ServerContext): Server {
  const server = new Server(
    { name: 'kennel', version: VERSION },
    { instructions, capabilities: { tools: {}, resources: {}, prompts: {}, logging: {} } },
  );

  server.setRequestHandler('tools/list', () => ({ tools: tools.map(({ listing }) => listing) }));
  server.setRequestHandler('tools/call', ({ params }, request) => {
    const tool = tools.find(({ listing }) => listing.name === params.name);
    if (!tool) {
      const names = tools.map(({ listing }) => listing.name);
      const nearest = findNearestNames(params.name, names).slice(0, 3).join(', ');
      throw new ProtocolError(
        ProtocolErrorCode.InvalidParams,
        `Unknown tool "${params.name}". The nearest are ${nearest}.`,
      );
    }
    return tool.callTool(params.arguments, createCallContext(server, request, context)).catch(
      createRejectionHandler((error) => ({
        content: [{ type: 'text' as const, text: stringifyWithinLimit({ error }, MAX_RESULT_CHARS) }],
        isError: true,
      })),
    );
  });

  server.setRequestHandler('resources/list', async () => ({ resources: (await loadResources()).resources }));
  server.setRequestHandler('resources/templates/list', async () => ({
    resourceTemplates: (await loadResources()).resourceTemplates,
  }));
  server.setRequestHandler('resources/read', async ({ params: { uri } }, request) =>
    (await loadResources()).readResource(uri, createCallContext(server, request, context)).then(
      (content) => (content ? { contents: [content] } : Promise.reject(new ResourceNotFoundError(uri))),
      createRejectionHandler((error) => {
        throw new ProtocolError(ProtocolErrorCode.InternalError, error.message, error);
      }),
    ),
  );

  server.setRequestHandler('prompts/list', () => ({ prompts: [] }));
  server.setRequestHandler('prompts/get', ({ params }) => {
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown prompt "${params.name}". Kennel has none.`);
  });
  return server;
}

/** Delivers an elicitation to the client, and passes any other error to `reportError`. */
function createRejectionHandler<Result>(
  reportError: (error: ErrorData) => Result,
): (error: unknown) => Promise<Result | InputRequiredResult> {
  return async (error) => {
    if (error instanceof UrlElicitationRequiredError) throw error;
    return error instanceof ElicitationRequired ? error.result : reportError(toErrorData(error));
  };
}

function createCallContext(server: Server, request: RequestContext, context: ServerContext): CallContext {
  const { mcpReq } = request;
  const progressToken = mcpReq._meta?.progressToken;
  const elicitation = getElicitationCapability(server, request);
  const supportsForms = elicitation && (elicitation.form || !elicitation.url);
  return {
    context,
    signal: mcpReq.signal,
    createApprover: supportsForms ? context.approvals.createApproverFactory(request) : () => undefined,
    requestLogin: elicitation?.url && context.logins.createLoginRequester(server, request),
    reportProgress(progress, total, message) {
      if (progressToken === undefined) return;
      // The notification fails if the client has disconnected.
      mcpReq
        .notify({ method: 'notifications/progress', params: { progressToken, progress, total, message } })
        .catch(() => {});
    },
  };
}

/** A stateless client declares its capabilities in each request, and a stateful client in `initialize`. */
function getElicitationCapability(server: Server, { mcpReq }: RequestContext): ClientCapabilities['elicitation'] {
  const declared: ClientCapabilities | undefined = Object(mcpReq.envelope)[CLIENT_CAPABILITIES_META_KEY];
  return (server.getClientCapabilities() ?? declared)?.elicitation;
}
