import { resolve } from 'node:path';
import { resolveRealPath } from '@kennel/bruno-format';
import { type Command, createUsageError, defineCommand } from '../command.ts';
import { CLIENTS } from './client-configurations.ts';
import { createServerSetup } from './server-setup.ts';
import { SERVER_FLAGS, type ServerFlags } from './settings.ts';

const PATH_FLAGS = ['collection', 'bru', 'secrets-file', 'secrets-env-file'];

export const setupCommand: Command = defineCommand({
  usage: `Usage: kennel setup CLIENT [DIR...] [options]

Prints the configuration that makes CLIENT start this copy of Kennel with these options. Changes no file.
CLIENT is one of ${Object.keys(CLIENTS).join(', ')}.`,
  flags: SERVER_FLAGS,
  async run(flags, [name = '', ...directories]) {
    const normalizeName = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');
    const [, client] = Object.entries(CLIENTS).find(([known]) => normalizeName(known) === normalizeName(name)) ?? [];
    if (!client)
      throw createUsageError(name ? `Unknown client "${name}"` : 'Name a client', { candidates: Object.keys(CLIENTS) });
    // Validates the flags now, because a startup error would appear only in the client's log.
    const { context } = await createServerSetup(flags, directories);

    // Uses absolute paths, because clients start servers in any directory, and often without the shell's PATH.
    const args = [
      resolveRealPath(process.argv[1] ?? ''),
      ...directories.map((directory) => resolve(directory)),
      ...serializeFlags(flags),
    ];
    process.stderr.write(`${client.instruction}:\n`);
    process.stdout.write(`${await client.formatConfiguration({ command: process.execPath, args }, context)}\n`);
    return 0;
  },
});

function serializeFlags(flags: ServerFlags): string[] {
  const hosts = [...new Set(['localhost', ...(flags['allow-host'] ?? [])])];
  return Object.entries({ ...flags, 'allow-host': hosts }).flatMap(([name, values]) =>
    [values].flat().flatMap((value) => {
      if (typeof value === 'boolean') return value ? [`--${name}`] : [];
      return [`--${name}`, PATH_FLAGS.includes(name) ? resolve(String(value)) : String(value)];
    }),
  );
}
