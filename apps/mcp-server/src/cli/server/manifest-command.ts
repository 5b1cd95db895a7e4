import { type Command, defineCommand } from '../command.ts';
import { createServerSetup } from './server-setup.ts';
import { SERVER_FLAGS } from './settings.ts';

export const manifestCommand: Command = defineCommand({
  usage: `Usage: kennel manifest [DIR...] [options]

Prints, as JSON, the tools and resources that a server with these options would serve. Sends nothing.`,
  flags: SERVER_FLAGS,
  async run(flags, directories) {
    const { definition } = await createServerSetup(flags, directories);
    const { resources, resourceTemplates } = await definition.loadResources();
    const tools = definition.tools.map(({ listing }) => listing);
    const manifest = { instructions: definition.instructions, tools, resources, resourceTemplates };
    process.stdout.write(`${JSON.stringify(manifest, null, 2)}\n`);
    return 0;
  },
});
