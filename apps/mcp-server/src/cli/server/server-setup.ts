import { ServerContext } from '../../context/server-context.ts';
import type { ServerSetup } from '../../mcp/server-definition.ts';
import { createToolRegistry } from '../../mcp/tool-registry.ts';
import { TOOLS } from '../../tools/index.ts';
import { createUsageError } from '../command.ts';
import { createServerSettings, type ServerFlags, selectToolsets } from './settings.ts';

/** Creates the definition and context for `flags`: the built-in tools, or one tool for each request. */
export async function createServerSetup(flags: ServerFlags, directories: string[]): Promise<ServerSetup> {
  if (flags.collection !== undefined || flags.bru !== undefined)
    return (await import('./api-setup.ts')).createApiSetup(flags, directories);

  const unsupportedFlag = (['prefix', 'name', 'tags'] as const).find((name) => flags[name] !== undefined);
  if (unsupportedFlag) throw createUsageError(`--${unsupportedFlag} needs --collection or --bru`);
  const toolsets = selectToolsets(flags);
  return {
    definition: createToolRegistry(TOOLS.filter(({ toolset }) => toolsets.includes(toolset))),
    context: new ServerContext({
      ...(await createServerSettings(flags, directories)),
      hasAuthorTools: toolsets.includes('author'),
      hasRunTools: toolsets.includes('run'),
    }),
  };
}
