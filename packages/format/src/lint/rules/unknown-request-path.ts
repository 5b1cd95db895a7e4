import { KennelError } from '@kennel/bruno-core';
import { catchKennelError } from '../../collection/read-file.ts';
import { resolveRequest } from '../../collection/resolve-request.ts';
import type { Collection } from '../../model/collection.ts';
import { findCalls } from '../analysis/scripts.ts';
import { memoize } from '../framework/memoize.ts';
import type { Rule } from '../framework/rule.ts';

/** A failed lookup scans the collection, so each path is resolved once. */
const getLookupCache = memoize((_: Collection) => new Map<string, unknown>());

export const unknownRequestPath: Rule = {
  name: 'unknown-request-path',
  severity: 'warning',
  contextual: true,
  *settings(file, { collection }) {
    for (const { at, segments } of findCalls(file, /^bru\.runRequest$/)) {
      const [path = ''] = segments;
      if (segments.length > 1) continue;
      const target = getLookupCache(collection).getOrInsertComputed(path, () =>
        catchKennelError(() => resolveRequest(collection, path)),
      );
      if (!(target instanceof KennelError && target.code === 'REQUEST_NOT_FOUND')) continue;
      yield {
        at,
        message: `No request has the path "${path}", so bru.runRequest fails.`,
        remedy: "Give the path of a request, relative to the collection's root.",
      };
    }
  },
};
