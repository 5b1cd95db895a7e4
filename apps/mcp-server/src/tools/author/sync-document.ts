import { syncCollection } from '@kennel/bruno-contract';
import type { CallContext } from '../../context/call.ts';
import { maskKnownSecrets } from '../../context/secrets.ts';
import { formatSyncLists } from '../../results/sync.ts';
import { createDocumentOptions } from '../openapi/documents.ts';
import { truncateListByLength } from './truncate-list.ts';
import { createWriteOptions, openForWriting } from './writing.ts';

const MAX_NAME_COUNT = 5;
const MAX_LIST_CHARS = 1500;
/** The length limit for lists that require action from the caller. */
const MAX_FINDING_CHARS = 6000;
const STEP_MESSAGES = { read: 'Reading the document', compare: 'Comparing the requests', write: 'Writing the changes' };
const STEPS = Object.keys(STEP_MESSAGES);

export async function syncServedCollection(
  call: CallContext,
  {
    collectionPath,
    spec,
    dryRun,
    prune,
  }: { collectionPath?: string; spec?: string; dryRun?: boolean; prune?: boolean },
): Promise<{ hasDrift: boolean }> {
  const { context } = call;
  const { collection } = await openForWriting(context, { collectionPath });
  const options = { ...createDocumentOptions(call, collection, spec), ...createWriteOptions(context), dryRun, prune };
  const result = await syncCollection(collection, {
    ...options,
    onStep: (step) => call.reportProgress(STEPS.indexOf(step), STEPS.length, STEP_MESSAGES[step]),
  });
  const lists = Object.entries(formatSyncLists(result, MAX_NAME_COUNT)).map(([name, lines]) => {
    const maxChars = name === 'breakingChanges' || name === 'conflicts' ? MAX_FINDING_CHARS : MAX_LIST_CHARS;
    const key = name === 'obsolete' && prune ? 'deleted' : name;
    return [key, truncateListByLength(lines, maxChars)];
  });
  return maskKnownSecrets(context, collection, {
    hasDrift: result.hasDrift,
    dryRun: dryRun || undefined,
    ...Object.fromEntries(lists),
  });
}
