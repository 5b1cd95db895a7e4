import { existsSync } from 'node:fs';
import { createRunner } from '@kennel/bruno-engine';
import { type Command, createUsageError, defineCommand } from './command.ts';
import { RUN_FLAGS } from './run/flags.ts';
import { createRunnerOptions, createRunOptions } from './run/options.ts';
import { findTargets } from './run/targets.ts';

export const curlCommand: Command = defineCommand({
  usage: `Usage: kennel curl REQUEST [options]

Prints a request as a curl command, with secrets as shell variables. Sends nothing and runs no script.
REQUEST is a file or, inside a collection, Folder/Name or a unique name.`,
  flags: {
    env: RUN_FLAGS.env,
    'env-var': RUN_FLAGS['env-var'],
    'env-file': RUN_FLAGS['env-file'],
    'global-env': RUN_FLAGS['global-env'],
    'global-env-var': RUN_FLAGS['global-env-var'],
    'workspace-path': RUN_FLAGS['workspace-path'],
    'secrets-file': RUN_FLAGS['secrets-file'],
  },
  async run(flags, [request, ...surplus]) {
    if (!request || surplus.length) throw createUsageError('kennel curl takes one request');
    const isPath = existsSync(request);
    const { root, requests } = findTargets(isPath ? [request] : [], false);
    const runner = createRunner(await createRunnerOptions(flags));
    const { command, variables, notes } = await runner
      .exportCurl(root, (isPath && requests[0]) || request, await createRunOptions(flags))
      .finally(() => runner.close());
    for (const [name, description] of Object.entries(variables)) process.stderr.write(`Set ${name}: ${description}.\n`);
    for (const note of notes) process.stderr.write(`Note: ${note}\n`);
    process.stdout.write(`${command}\n`);
    return 0;
  },
});
