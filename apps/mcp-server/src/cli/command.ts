import { findNearestNames, KennelError } from '@kennel/bruno-core';
import parser from 'yargs-parser';
import { VERSION } from '../version.ts';

/** Resolves to the exit code, or to undefined if the process must keep running, as the HTTP server does. */
export type Command = (argv: string[]) => Promise<number | undefined>;

export interface Flag {
  /** `strings` may be repeated; `list` also takes several values after one flag. */
  type: 'boolean' | 'string' | 'number' | 'strings' | 'list';
  help: string;
  /** The placeholder for the value in the help text. */
  value?: string;
  alias?: string;
}

type FlagValueTypes = { boolean: boolean; string: string; number: number; strings: string[]; list: string[] };
export type FlagValues<Flags extends Record<string, Flag>> = {
  [Name in keyof Flags]?: FlagValueTypes[Flags[Name]['type']];
};

export interface CommandDeclaration<Flags extends Record<string, Flag>> {
  /** The help text that precedes the list of flags. */
  usage: string;
  flags: Flags;
  run(flags: FlagValues<Flags>, positionals: string[]): Promise<number | undefined>;
}

const COMMON_FLAGS: Record<string, Flag> = {
  help: { type: 'boolean', alias: 'h', help: 'Show this help' },
  version: { type: 'boolean', help: 'Show the version' },
};

export function createUsageError(
  message: string,
  details: { remedy?: string; candidates?: string[] } = {},
): KennelError {
  return new KennelError('USAGE', message, details);
}

/** Parses with yargs-parser, as `bru` does, so that both accept the same flag syntax. */
export function defineCommand<const Flags extends Record<string, Flag>>({
  usage,
  flags: commandFlags,
  run,
}: CommandDeclaration<Flags>): Command {
  const flags = Object.entries({ ...commandFlags, ...COMMON_FLAGS });
  const getFlagNames = (...types: Flag['type'][]): string[] =>
    flags.filter(([, { type }]) => types.includes(type)).map(([name]) => name);

  return async (argv) => {
    const { _: positionals, ...given } = parser(argv, {
      boolean: getFlagNames('boolean'),
      string: getFlagNames('string', 'strings', 'list', 'number'),
      array: getFlagNames('list'),
      alias: Object.fromEntries(flags.flatMap(([name, { alias }]) => (alias ? [[name, alias]] : []))),
      configuration: { 'parse-positional-numbers': false, 'dot-notation': false },
    });
    if (given.help || given.version) {
      process.stdout.write(given.help ? `${usage}\n\nOptions:\n${flags.map(formatHelpLine).join('')}` : `${VERSION}\n`);
      return 0;
    }

    const acceptedNames = new Set(flags.flatMap(([name, { alias }]) => [name, alias, parser.camelCase(name)]));
    const unknown = Object.keys(given).find((name) => !acceptedNames.has(name));
    if (unknown) {
      const candidates = findNearestNames(unknown, Object.keys(commandFlags)).slice(0, 2).map(formatFlagName);
      throw createUsageError(`Unknown option ${formatFlagName(unknown)}`, { candidates });
    }
    const values = flags.flatMap(([name, flag]) =>
      name in given ? [[name, parseFlagValue(name, flag, given[name])]] : [],
    );
    return run(Object.fromEntries(values), positionals.map(String));
  };
}

function parseFlagValue(name: string, { type }: Flag, parsed: unknown): unknown {
  const values = [parsed].flat();
  if (type === 'strings' || type === 'list') return values.map(String);
  const last = values.at(-1);
  if (type !== 'number') return last;
  if (/^\d+(\.\d+)?$/.test(String(last))) return Number(last);
  throw createUsageError(`${formatFlagName(name)} takes a number, not "${last}"`);
}

function formatFlagName(name: string): string {
  return name.length === 1 ? `-${name}` : `--${name}`;
}

function formatHelpLine([name, { alias, value, help }]: [string, Flag]): string {
  const syntax = `${alias ? `${formatFlagName(alias)}, ` : ''}${formatFlagName(name)}${value ? ` ${value}` : ''}`;
  return `  ${syntax.padEnd(32)} ${help}\n`;
}
