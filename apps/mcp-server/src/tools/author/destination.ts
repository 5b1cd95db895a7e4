import { KennelError } from '@kennel/bruno-core';
import type { ImportDestination } from '@kennel/bruno-format';
import type { ServerContext } from '../../context/server-context.ts';
import { createServedCollection } from './served-collection.ts';
import { createWriteOptions, prepareForWriting } from './writing.ts';

/** Resolves the arguments of a tool that writes a new collection, or adds to a served one. */
export async function resolveDestination(
  context: ServerContext,
  { outputPath, collectionPath, format }: { outputPath?: string; collectionPath?: string; format?: 'yaml' | 'bru' },
): Promise<ImportDestination> {
  const dialect = format === 'yaml' ? 'yml' : format;
  if (outputPath && collectionPath)
    throw new KennelError('INVALID_ARGUMENTS', 'Give outputPath or collectionPath, not both');
  if (outputPath) {
    // The link to the source is relative to the real parent directory.
    const parent = context.collections.confinePath(outputPath);
    return { parent, dialect, create: (_, ...args) => createServedCollection(context, outputPath, ...args) };
  }

  const location = await context.collections.openCollection(collectionPath);
  const { marked, dialect: collectionDialect } = location.collection;
  if (marked && (dialect ?? collectionDialect) === collectionDialect)
    return {
      ...location,
      collection: await prepareForWriting(context, location.collection),
      ...createWriteOptions(context),
    };
  throw new KennelError(
    'INVALID_ARGUMENTS',
    marked ? 'The collection is of the other format' : 'There is no collection to add to',
    {
      remedy: 'Give outputPath to make a new collection.',
    },
  );
}
