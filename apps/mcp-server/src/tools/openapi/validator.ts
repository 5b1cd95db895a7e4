import type { ContractValidator } from '@kennel/bruno-contract';
import { KennelError } from '@kennel/bruno-core';
import type { Collection } from '@kennel/bruno-format';
import type { CallContext } from '../../context/call.ts';

interface ContractArguments {
  contract?: boolean;
  spec?: string;
  minCoverage?: number;
  updateBaseline?: boolean;
}

/** Returns undefined, without importing the validator, unless an argument enables contract checks. */
export async function createValidator(
  call: CallContext,
  collection: Collection,
  { contract, spec, minCoverage, updateBaseline }: ContractArguments,
): Promise<ContractValidator | undefined> {
  if (!contract && !spec && !updateBaseline && minCoverage === undefined) return undefined;
  if (updateBaseline && !call.context.settings.hasAuthorTools)
    throw new KennelError('INVALID_ARGUMENTS', 'updateBaseline writes a file, and this server has no author tools');
  const { loadValidator } = await import('./documents.ts');
  // `send_request` can run with no collection, which then has no root.
  return loadValidator(call, collection.root ? collection : undefined, { spec, minCoverage, updateBaseline });
}
