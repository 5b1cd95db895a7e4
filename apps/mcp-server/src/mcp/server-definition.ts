import type {
  CallToolResult,
  ReadResourceResult,
  Resource,
  ResourceTemplateType,
  Tool,
} from '@modelcontextprotocol/server';
import type { CallContext } from '../context/call.ts';
import type { ServerContext } from '../context/server-context.ts';

export interface ServedTool {
  listing: Tool;
  /** The server converts a thrown error to a result with `isError`. */
  callTool(input: unknown, callTool: CallContext): Promise<CallToolResult>;
}

export interface ServedResources {
  resources: Resource[];
  resourceTemplates: ResourceTemplateType[];
  /** Resolves to undefined for an unknown `uri`. */
  readResource(uri: string, callTool: CallContext): Promise<ReadResourceResult['contents'][number] | undefined>;
}

/** The instructions, tools and resources of a server. Created at startup, and shared by all clients. */
export interface ServerDefinition {
  instructions: string;
  tools: ServedTool[];
  loadResources(): Promise<ServedResources>;
}

export interface ServerSetup {
  definition: ServerDefinition;
  context: ServerContext;
}
