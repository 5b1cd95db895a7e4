import type { Collection } from '../../model/collection.ts';
import { findCalls } from '../analysis/scripts.ts';
import { memoize } from '../framework/memoize.ts';
import type { Rule } from '../framework/rule.ts';
import { getAllSubjects } from '../framework/subjects.ts';
import { formatSuggestion } from '../framework/suggestions.ts';

const getRequestNames = memoize(
  (collection: Collection) =>
    new Set(
      getAllSubjects(collection).readable.flatMap(({ kind, file }) =>
        kind === 'request' ? String(file.model.name) : [],
      ),
    ),
);

export const unknownNextRequest: Rule = {
  name: 'unknown-next-request',
  severity: 'error',
  contextual: true,
  *settings(file, { collection }) {
    for (const { at, segments } of findCalls(file, /^bru\.(runner\.)?setNextRequest$/)) {
      const [name = ''] = segments;
      if (segments.length > 1 || getRequestNames(collection).has(name)) continue;
      yield {
        at,
        message: `No request is named "${name}", so the run continues with the next one.`,
        remedy: formatSuggestion(
          name,
          getRequestNames(collection),
          'Give the name of a request, not its path; null ends the run.',
        ),
      };
    }
  },
};
