import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import { findCollectionRoot, resolveRealPath } from '@kennel/bruno-format';
import { escapeTerminalText } from '@kennel/bruno-reporters';
import { createApiDefinition } from '../../api/definition.ts';
import { MAX_NAME_LENGTH } from '../../api/names.ts';
import { ServerContext } from '../../context/server-context.ts';
import type { ServerSetup } from '../../mcp/server-definition.ts';
import { createUsageError } from '../command.ts';
import { requireFile } from '../files.ts';
import { splitCommaList } from '../shared-flags.ts';
import { createServerSettings, type ServerFlags } from './settings.ts';

export async function createApiSetup(flags: ServerFlags, directories: string[]): Promise<ServerSetup> {
  const { collection, bru, name, prefix } = flags;
  if (collection !== undefined && bru !== undefined) throw createUsageError('Give --collection or --bru, not both');
  if (directories.length || flags.toolsets)
    throw createUsageError(`${directories.length ? 'A DIR' : '--toolsets'} does not go with --collection or --bru`);
  if (bru !== undefined && name !== undefined && (name.length > MAX_NAME_LENGTH || !/^[\w.-]+$/.test(name)))
    throw createUsageError(`--name takes up to ${MAX_NAME_LENGTH} letters, digits, "_", "-" and "."`);

  const file = bru === undefined ? undefined : resolveRealPath(requireFile(bru));
  const root = file ? findEnclosingRoot(file) : requireCollectionRoot(collection ?? '');
  const context = new ServerContext(await createServerSettings(flags, [root]));
  const definition = await createApiDefinition(context, {
    root,
    file,
    name,
    prefix,
    tags: splitCommaList(...(flags.tags ?? [])),
    readOnly: flags['read-only'],
    onWarning: (message) => process.stderr.write(`kennel: ${escapeTerminalText(message, '  ')}\n`),
  });
  return { definition, context };
}

function findEnclosingRoot(file: string): string {
  const root = findCollectionRoot(dirname(file));
  if (root) return root;
  throw new KennelError('NOT_A_COLLECTION', `${file} is in no collection`, {
    remedy: 'A parent directory needs a bruno.json or an opencollection.yml.',
  });
}

function requireCollectionRoot(path: string): string {
  const directory = existsSync(path) ? resolveRealPath(path) : undefined;
  const root = directory && findCollectionRoot(directory);
  if (root && root === directory) return root;
  throw new KennelError('NOT_A_COLLECTION', `"${path}" is not the root of a collection`, {
    remedy: '--collection takes the directory with bruno.json or opencollection.yml.',
    candidates: root ? [root] : undefined,
  });
}
