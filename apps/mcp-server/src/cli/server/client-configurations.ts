import { quote } from 'shlex';
import type { ServerContext } from '../../context/server-context.ts';
import { listProcessVariableNames } from './process-variables.ts';

interface LaunchCommand {
  command: string;
  args: string[];
}

interface Client {
  instruction: string;
  formatConfiguration(launch: LaunchCommand, context: ServerContext): string | Promise<string>;
}

const formatJson = (value: unknown): string => JSON.stringify(value, null, 2);
const formatMcpServers = (kennel: LaunchCommand): string => formatJson({ mcpServers: { kennel } });
// cmd.exe and PowerShell do not support all POSIX quoting, and a Windows path cannot contain a double quote.
const quoteShellWord = process.platform === 'win32' ? (word: string): string => `"${word}"` : quote;

export const CLIENTS: Record<string, Client> = {
  'claude-code': {
    instruction: 'Run this in your project',
    formatConfiguration: ({ command, args }) =>
      `claude mcp add --transport stdio kennel -- ${[command, ...args].map(quoteShellWord).join(' ')}`,
  },
  'claude-desktop': {
    instruction: 'Add this to claude_desktop_config.json (Settings, Developer, Edit Config)',
    formatConfiguration: formatMcpServers,
  },
  cursor: { instruction: 'Add this to .cursor/mcp.json', formatConfiguration: formatMcpServers },
  vscode: {
    instruction: 'Add this to .vscode/mcp.json',
    formatConfiguration: (launch) => formatJson({ servers: { kennel: { type: 'stdio', ...launch } } }),
  },
  codex: {
    instruction: 'Add this to ~/.codex/config.toml',
    // A JSON string is also a TOML string.
    async formatConfiguration({ command, args }, context) {
      // Codex passes a server only the process variables that `env_vars` names.
      const variableNames = await listProcessVariableNames(context);
      return [
        '[mcp_servers.kennel]',
        `command = ${formatJson(command)}`,
        `args = [${args.map(formatJson).join(', ')}]`,
        ...(variableNames.length ? [`env_vars = [${variableNames.map(formatJson).join(', ')}]`] : []),
      ].join('\n');
    },
  },
};
