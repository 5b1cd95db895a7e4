import { posix } from 'node:path';
import { hasChecks } from '../analysis/checks.ts';
import { memoize } from '../framework/memoize.ts';
import type { LintContext, Rule } from '../framework/rule.ts';

const getFolderCache = memoize((_: LintContext) => new Map<string, boolean>());

// Many collections only document an API, so a request without checks is reported only if it is probably a test.
export const noChecks: Rule = {
  name: 'no-checks',
  severity: 'info',
  contextual: true,
  *request(file, context) {
    const { type, request } = file.model;
    if (type === 'ws-request' || !request.url || hasChecks(file, context)) return;
    if (request.assertions.length === 0 && !isTestFolder(posix.dirname(file.path), context)) return;
    yield {
      at: [],
      message: 'The request checks nothing, so it passes with any response, even an error.',
      remedy: 'Add an assertion, such as res.status eq 200.',
    };
  },
};

/** Whether at least half of the requests directly in `folder` have checks. */
function isTestFolder(folder: string, context: LintContext): boolean {
  return getFolderCache(context).getOrInsertComputed(folder, () => {
    const { requests } = context.collection.list(folder, { recursive: false });
    return requests.filter((file) => hasChecks(file, context)).length * 2 >= requests.length;
  });
}
