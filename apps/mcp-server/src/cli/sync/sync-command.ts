import { syncCollection } from '@kennel/bruno-contract';
import { KennelError } from '@kennel/bruno-core';
import { findCollectionRoot, openCollection } from '@kennel/bruno-format';
import { type Command, createUsageError, defineCommand } from '../command.ts';
import { createDownloader } from '../downloader.ts';
import { requireFile } from '../files.ts';
import { readOperatorSecrets, SHARED_FLAGS } from '../shared-flags.ts';
import { formatSyncResult } from './summary.ts';

export const syncCommand: Command = defineCommand({
  usage: `Usage: kennel sync [COLLECTION] [options]

Merges the changes of an OpenAPI document into a collection. Your values, scripts, assertions and names stay.`,
  flags: {
    spec: { type: 'string', value: 'FILE', help: 'A file or URL, which becomes the linked document' },
    check: { type: 'boolean', help: 'Write nothing, and exit with 1 if a sync would change something' },
    prune: { type: 'boolean', help: 'Delete the requests of removed operations' },
    insecure: SHARED_FLAGS.insecure,
    'allow-host': SHARED_FLAGS['allow-host'],
    noproxy: SHARED_FLAGS.noproxy,
  },
  async run({ spec, check = false, prune = false, ...networkFlags }, [path = '.', ...others]) {
    if (others.length > 0) throw createUsageError('Give one collection', { remedy: 'Name a document with --spec.' });
    if (spec === '') throw createUsageError('--spec takes a file or a URL');
    const root = findCollectionRoot(requireFile(path, 'NOT_FOUND'));
    if (!root) throw new KennelError('NOT_A_COLLECTION', `${path} is not in a Bruno collection`);

    await using downloader = createDownloader(networkFlags);
    const result = await syncCollection(await openCollection(root), {
      spec,
      dryRun: check,
      prune,
      directories: [process.cwd()],
      fetch: downloader.fetch,
      secrets: await readOperatorSecrets(undefined),
    });
    process.stdout.write(formatSyncResult(result, { check, prune }));
    return check && result.hasDrift ? 1 : 0;
  },
});
