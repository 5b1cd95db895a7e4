import type { CallOptions } from '@kennel/bruno-engine';
import * as v from 'valibot';
import { parseArguments } from '../../schema/arguments.ts';
import { client, stream, websocket } from '../../schema/protocol-fields.ts';
import { createUsageError } from '../command.ts';
import { splitCommaList } from '../shared-flags.ts';
import type { RunFlags } from './flags.ts';

/** Validates `--client`, `--stream` and `--websocket` with the schemas of the run tools' arguments. */
export function parseProtocolOptions(flags: RunFlags): CallOptions {
  try {
    const input = {
      client: flags.client,
      stream: parseSettings(flags.stream),
      websocket: parseSettings(flags.websocket),
    };
    return parseArguments(v.strictObject({ client, stream, websocket }), input);
  } catch (error) {
    throw createUsageError((error as Error).message);
  }
}

/** Parses comma-separated `name=value` pairs. A name without a value is `true`. */
function parseSettings(lists: string[] = []): Record<string, unknown> {
  const pairs = (splitCommaList(...lists) ?? []).map((pair) => {
    const [name = '', value = 'true'] = pair.split('=');
    return [name, /^(\d+|true|false)$/.test(value) ? JSON.parse(value.replace(/^0+(?=\d)/, '')) : value];
  });
  return Object.fromEntries(pairs);
}
