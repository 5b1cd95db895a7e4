import { type ContractValidator, createContractValidator, loadCollectionDocument } from '@kennel/bruno-contract';
import type { Runner } from '@kennel/bruno-engine';
import type { Collection } from '@kennel/bruno-format';
import { createUsageError } from '../command.ts';
import type { RunFlags } from './flags.ts';

export async function createValidator(
  runner: Runner,
  collection: Collection,
  flags: RunFlags,
  signal: AbortSignal,
): Promise<ContractValidator> {
  const { spec, 'min-coverage': minCoverage, 'update-baseline': updateBaseline } = flags;
  if (spec === '') throw createUsageError('--spec takes a file or a URL');
  if (minCoverage !== undefined && minCoverage > 100)
    throw createUsageError('--min-coverage takes a percentage from 0 to 100');
  let download: ReturnType<Runner['createDownloader']> | undefined;
  const document = await loadCollectionDocument(collection, {
    spec,
    directories: [process.cwd()],
    async fetch(url, maxBytes) {
      download ??= runner.createDownloader({ signal });
      return (await download)(url, maxBytes);
    },
  });
  return createContractValidator(document, { collection, minCoverage, updateBaseline });
}
