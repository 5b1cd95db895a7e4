import type { Command } from './cli/command.ts';

const COMMANDS: Record<string, () => Promise<Command>> = {
  run: async () => (await import('./cli/run/run-command.ts')).runCommand,
  login: async () => (await import('./cli/login/login-command.ts')).loginCommand,
  logout: async () => (await import('./cli/login/logout-command.ts')).logoutCommand,
  'merge-reports': async () => (await import('./cli/merge-command.ts')).mergeCommand,
  manifest: async () => (await import('./cli/server/manifest-command.ts')).manifestCommand,
  setup: async () => (await import('./cli/server/setup-command.ts')).setupCommand,
  curl: async () => (await import('./cli/curl-command.ts')).curlCommand,
  lint: async () => (await import('./cli/lint/lint-command.ts')).lintCommand,
  sync: async () => (await import('./cli/sync/sync-command.ts')).syncCommand,
  import: async () => (await import('./cli/import-command.ts')).importCommand,
  generate: async () => (await import('./cli/generate/generate-command.ts')).generateCommand,
};

/** Runs the command that `argv[0]` names, or the MCP server if it names none. */
export async function main(argv: string[]): Promise<void> {
  const [name = ''] = argv;
  const loadCommand = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  const command = loadCommand ? await loadCommand() : (await import('./cli/server/serve-command.ts')).serveCommand;

  const exitCode = await command(loadCommand ? argv.slice(1) : argv).catch(async (error: unknown) =>
    (await import('./cli/failure.ts')).reportFailure(error),
  );
  // Waiting for the event loop to empty would also wait for V8 to finish compiling WebAssembly.
  if (exitCode !== undefined) process.stdout.write('', () => process.stderr.write('', () => process.exit(exitCode)));
}
