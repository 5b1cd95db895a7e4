import type { Collection } from '../model/collection.ts';
import type { RefactorOperation, RefactorOptions, RefactorResult } from './types.ts';

export type * from './types.ts';

/**
 * Applies `operations` in order, all or none. Each operation sees the result of the previous ones. The message of an
 * error starts with the index of the operation that caused it.
 *
 * @example
 * await refactorCollection(collection, [{ type: 'renameVariable', from: 'token', to: 'accessToken' }]);
 */
export async function refactorCollection(
  collection: Collection,
  operations: RefactorOperation[],
  options: RefactorOptions = {},
): Promise<RefactorResult> {
  return (await import('./apply-operations.ts')).applyOperations(collection, operations, options);
}
