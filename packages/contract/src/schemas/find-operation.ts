import { findNearestNames, KennelError } from '@kennel/bruno-core';
import { abbreviateText } from '../describe/text.ts';
import type { ApiSchema, SchemaOperation } from './model.ts';

/** Finds an operation by its key, or by the name of its field or method if that is unique. */
export function findSchemaOperation({ operations }: ApiSchema, name: string): SchemaOperation {
  const matches = operations.filter(({ key, path, operationId }) => [key, path, operationId].includes(name));
  if (matches[0] && matches.length === 1) return matches[0];
  const isAmbiguous = matches.length > 1;
  const names = operations.flatMap(({ key, operationId }) => [key, operationId]);
  throw new KennelError(
    'UNKNOWN_OPERATION',
    `The schema has ${isAmbiguous ? 'more than one' : 'no'} operation "${abbreviateText(name, 200)}".`,
    {
      candidates: isAmbiguous ? matches.map(({ key }) => key) : findNearestNames(name, names),
      remedy: 'Give a name such as "query book" or "shop.Shop/GetItem".',
    },
  );
}
