import { posix } from 'node:path';
import type { Collection, RequestFile } from '../../model/collection.ts';
import { hasChecks } from '../analysis/checks.ts';
import { memoize } from '../framework/memoize.ts';
import type { LintContext, Rule } from '../framework/rule.ts';

type RequestsBySeq = Map<number, RequestFile[]>;

const SAFE_METHOD = /^(get|head|options)$/i;
/** Bounds the comparisons for each request in a folder whose requests all have one `seq`. */
const MAX_COMPARED_REQUESTS = 20;

const getFolderCache = memoize((_: Collection) => new Map<string, RequestsBySeq>());

// `variable-order` reports a tie that makes a request run before its variable is set.
export const duplicateSeq: Rule = {
  name: 'duplicate-seq',
  severity: 'warning',
  contextual: true,
  *request(file, context) {
    const tied = groupRequestsBySeq(context.collection, posix.dirname(file.path)).get(file.model.seq) ?? [];
    for (const earlier of tied.slice(0, MAX_COMPARED_REQUESTS)) {
      if (earlier.path === file.path) return;
      if (!mayAffectResult(earlier, file, context) && !mayAffectResult(file, earlier, context)) continue;
      yield {
        at: ['seq'],
        message: `${posix.basename(earlier.path)} has the same seq, so their file names decide which runs first.`,
        remedy: 'Give each request in the folder its own seq.',
      };
      return;
    }
  },
};

/** Whether `source` mutates server state that `target` may check. */
function mayAffectResult(source: RequestFile, target: RequestFile, context: LintContext): boolean {
  return !SAFE_METHOD.test(String(source.model.request.method)) && hasChecks(target, context);
}

function groupRequestsBySeq(collection: Collection, folder: string): RequestsBySeq {
  return getFolderCache(collection).getOrInsertComputed(folder, () =>
    Map.groupBy(collection.list(folder, { recursive: false }).requests, ({ model }) => model.seq),
  );
}
