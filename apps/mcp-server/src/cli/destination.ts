import { relative } from 'node:path';
import { KennelError } from '@kennel/bruno-core';
import {
  type Dialect,
  findCollectionRoot,
  type ImportDestination,
  openCollection,
  resolveRealPath,
} from '@kennel/bruno-format';
import { createUsageError, type Flag, type FlagValues } from './command.ts';

const DIALECTS = new Map<string, Dialect>([
  ['yaml', 'yml'],
  ['yml', 'yml'],
  ['bru', 'bru'],
]);

/** The flags of a command that writes a collection. */
export const DESTINATION_FLAGS = {
  output: { type: 'string', alias: 'o', value: 'DIR', help: "The collection's parent directory (default: .)" },
  name: { type: 'string', value: 'NAME', help: "The collection's name (default: the source's)" },
  format: { type: 'string', value: 'NAME', help: 'yaml (default) or bru' },
  into: { type: 'string', value: 'DIR', help: 'Add to this collection, or a folder in it, instead' },
} as const satisfies Record<string, Flag>;

export async function resolveDestination({
  output,
  name,
  format,
  into,
}: FlagValues<typeof DESTINATION_FLAGS>): Promise<ImportDestination> {
  if (into === undefined) {
    const dialect = DIALECTS.get(format ?? 'yaml');
    if (!dialect) throw createUsageError(`There is no format "${format}"`, { candidates: ['yaml', 'bru'] });
    return { parent: output ?? '.', name, dialect };
  }
  if ((output ?? name ?? format) !== undefined) {
    throw createUsageError('--output, --name and --format are for a new collection, and do not go with --into');
  }
  const root = findCollectionRoot(into);
  if (!root) throw new KennelError('NOT_A_COLLECTION', `${into} is not in a Bruno collection`);
  const collection = await openCollection(root);
  return { collection, folder: relative(collection.root, resolveRealPath(into)) };
}
